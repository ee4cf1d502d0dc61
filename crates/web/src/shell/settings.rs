//! The language and the sound switch.

use leptos::prelude::*;

use super::{Event, Shell};
use crate::browser::page;
use crate::ui::language::Language;

impl Shell {
    /// Takes up the stored settings. The language is the browser's until one is chosen.
    pub fn apply_settings(self) {
        let settings = self.saves().settings.get().clone();
        let tags = settings.language.map_or_else(page::preferred_languages, |code| vec![code]);
        set_language(Language::best_of(&tags));
        self.set_muted(settings.muted);
    }

    pub(super) fn switch_language(self) {
        let language = untrack(Language::current).other();
        set_language(language);
        let code = language.code();
        self.saves().settings.change(&mut |settings| settings.language = Some(code.into()));
        self.report_trouble();
    }

    pub(super) fn toggle_mute(self) {
        let muted = !self.muted.get_untracked();
        self.saves().settings.change(&mut |settings| settings.muted = muted);
        self.set_muted(muted);
        self.report_trouble();
    }

    fn set_muted(self, muted: bool) {
        self.muted.set(muted);
        self.announce(Event::MuteChanged);
    }
}

fn set_language(language: Language) {
    language.make_current();
    page::set_language(language.tag());
}
