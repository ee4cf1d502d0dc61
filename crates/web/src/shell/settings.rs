//! What the player has chosen, and putting that into effect.

use melonforge_play::saves::Settings;

use super::{Event, Shell, text};
use crate::browser::{loader, page};
use crate::ui::language::Language;

impl Shell {
    /// Takes up the stored settings. The language and the look are the browser's until they are chosen.
    pub fn apply_settings(self) {
        let settings = self.saves().settings.get().clone();
        let tags =
            settings.language.clone().map_or_else(page::preferred_languages, |code| vec![code]);
        let language = Language::best_of(&tags);
        language.make_current();
        page::set_language(language.tag());
        loader::set_look(settings.look.as_deref().unwrap_or_default());
        self.settings.set(settings);
        self.announce(Event::SettingsChanged);
    }

    /// Another tab may have changed them.
    pub(super) fn follow_stored_settings(self) {
        if *self.saves().settings.get() != *self.settings.read_untracked() {
            self.apply_settings();
        }
    }

    pub fn change_settings(self, change: &mut dyn FnMut(&mut Settings)) {
        self.saves().settings.change(change);
        self.apply_settings();
        self.report_trouble();
    }

    pub fn choose_language(self, language: Language) {
        self.change_settings(&mut |settings| settings.language = Some(language.code().into()));
    }

    /// What is printed on the key of a slot. Reactive.
    pub fn key_label(self, slot: usize) -> String {
        let label = self.settings.read().keys.label(slot);
        if label == " " { text::SPACE.get().into() } else { label }
    }

    pub(super) fn toggle_mute(self) {
        let muted = !self.settings.read_untracked().muted;
        self.change_settings(&mut |settings| settings.muted = muted);
    }
}
