//! The screens that lie over the game. Each is an entry of the browser's history, so Back closes the
//! top one and a reload keeps it. `melonforge_play::navigation` decides how.

use leptos::prelude::*;
use melonforge_play::navigation::{Entry, Navigation, Screen, Step};
use melonforge_play::saves::record;
use web_sys::KeyboardEvent;

use super::{Event, Part, Shell, text};
use crate::browser::{address, history, page};
use crate::ui::{Phrase, words};

#[derive(Clone, Copy)]
pub struct ScreenKind {
    pub name: &'static str,
    /// The part that has its view.
    pub part: Part,
    /// What is said until that has loaded, and if it cannot be.
    pub opening: Phrase,
    pub failed: Phrase,
    pub closes_at_escape: bool,
}

impl ScreenKind {
    pub fn new(name: &'static str, part: Part) -> Self {
        Self {
            name,
            part,
            opening: words::LOADING,
            failed: text::PART_FAILED,
            closes_at_escape: true,
        }
    }
}

fn stored_entry() -> Option<Entry> {
    record::parse(&history::state()?).ok()
}

pub(super) fn stored_navigation() -> Navigation {
    Navigation::new(stored_entry(), history::is_reload())
}

impl Shell {
    pub fn add_screen(self, kind: ScreenKind) {
        self.added.write().screens.push(kind);
    }

    /// Puts a screen in the place of the game's own start screen, for as long as the page lives.
    pub fn replace_start_screen(self, kind: ScreenKind) {
        self.added.write().start_screen = Some(kind);
    }

    /// Waits until that one is there, or has failed to load.
    pub async fn load_start_screen(self) {
        let kind = self.added.read().start_screen;
        if let Some(kind) = kind {
            kind.part.load_now().await;
        }
    }

    pub fn open_screen(self, name: &str) {
        self.open_screen_with(name, "");
    }

    /// One that is open already comes to the top, and takes the new argument.
    pub fn open_screen_with(self, name: &str, argument: &str) {
        self.push(name, argument, false);
    }

    /// The same, in answer to an [`Event::Link`], which then stays in the address.
    pub fn open_linked_screen(self, name: &str, argument: &str) {
        self.push(name, argument, true);
    }

    fn push(self, name: &str, argument: &str, is_link: bool) {
        let screen = Screen { name: name.into(), argument: argument.into(), is_link };
        self.navigation.write().open(screen);
        self.follow_up();
    }

    /// Closes a screen, and those over it.
    pub fn close_screen(self, name: &str) {
        self.navigation.write().close(name);
        self.follow_up();
    }

    pub fn close_all_screens(self) {
        if untrack(|| self.is_covered()) {
            self.navigation.write().close_all();
            self.follow_up();
        }
    }

    /// Whether any screen lies over the game. Reactive.
    pub fn is_covered(self) -> bool {
        self.top_screen().is_some()
    }

    /// Reactive.
    pub fn is_on_top(self, name: &str) -> bool {
        self.top_screen().is_some_and(|(_, top)| top.name == name)
    }

    /// The top one last.
    pub fn open_screens(self) -> Vec<Screen> {
        self.navigation.read().screens().into()
    }

    /// The argument of a screen that is open, be it on top or not.
    pub fn screen_argument(self, name: &str) -> Option<String> {
        let navigation = self.navigation.read();
        let screen = navigation.screens().iter().find(|screen| screen.name == name);
        screen.map(|screen| screen.argument.clone())
    }

    /// With its place among the kinds. Reactive.
    pub(super) fn top_screen(self) -> Option<(usize, ScreenKind)> {
        self.screens_changed.track();
        let navigation = self.navigation.read();
        let name = &navigation.screens().last()?.name;
        self.added.read().screens.iter().copied().enumerate().find(|(_, kind)| kind.name == name)
    }

    /// The replay of the game whose game-over card this entry of the history had.
    pub fn finished_game(self) -> Option<String> {
        self.navigation.read().finished().map(String::from)
    }

    pub fn set_finished_game(self, replay: Option<String>) {
        self.navigation.write().set_finished(replay);
        self.update_history();
    }

    /// Waits until the top screen is there, or has failed to load.
    pub async fn screen_loaded(self) {
        if let Some((_, kind)) = untrack(|| self.top_screen()) {
            kind.part.settled().await;
        }
    }

    pub(super) fn follow_history(self) {
        let arrive = move |is_new: bool| {
            let fragment = address::fragment();
            let link = fragment.strip_prefix('#').and_then(|link| link.split_once('='));
            if let Some((name, argument)) = link.filter(|_| is_new) {
                self.announce(Event::Link { name, argument });
            }
            self.follow_up();
        };
        arrive(stored_entry().is_none());
        page::listen("popstate", move |_: &web_sys::Event| {
            let entry = stored_entry();
            let is_new = entry.is_none();
            self.navigation.write().arrive(entry);
            arrive(is_new);
        });
        page::listen("keydown", move |key: &KeyboardEvent| self.close_at_escape(key));
    }

    fn close_at_escape(self, key: &KeyboardEvent) {
        let is_free =
            !page::is_taken(key) || page::is_from(key, ".sheet *") && !page::is_composing(key);
        if let Some((_, top)) = untrack(|| self.top_screen())
            && key.key() == "Escape"
            && top.closes_at_escape
            && is_free
            && !key.repeat()
        {
            key.prevent_default();
            self.close_screen(top.name);
        }
    }

    fn follow_up(self) {
        match untrack(|| self.top_screen()) {
            Some((_, kind)) => {
                kind.part.load();
                self.prefetch();
            }
            // Another release may have left a screen in the history that this one does not have.
            None => self.navigation.write().close_all(),
        }
        self.update_history();
        self.screens_changed.notify();
        self.announce(Event::ScreensChanged);
    }

    fn update_history(self) {
        let mut navigation = self.navigation.write();
        while let Some(step) = navigation.next_step() {
            let done = match step {
                Step::Push(entry) => history::push(&record::text(&entry), &entry.fragment()),
                Step::Replace(entry) => history::replace(&record::text(&entry), &entry.fragment()),
                Step::Back(entries) => history::go_back(entries),
            };
            if done.is_err() {
                navigation.detach();
            }
        }
    }
}
