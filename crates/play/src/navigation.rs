//! Which screens are open over the game, kept in step with the browser's history.
//!
//! Screens open and close at once. The history follows by [steps](Navigation::next_step), since going
//! back takes a browser a while, and nothing else may be asked of it meanwhile.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    pub name: String,
    /// What it is showing, such as a replay or a tab.
    pub argument: String,
    /// Whether a link opened it, which then stays in the address as `#name=argument`.
    pub is_link: bool,
}

/// What one entry of the browser's history holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// The top one last.
    screens: Vec<Screen>,
    /// How many entries this one comes after the page's first.
    position: u32,
    /// The position at which each screen opened. A link adds an entry even if it opens no screen.
    opened_at: Vec<u32>,
    /// The replay of the game whose game-over card is under the screens.
    finished: Option<String>,
}

impl Entry {
    /// The end of this entry's address, with its `#`.
    pub fn fragment(&self) -> String {
        let link = self.screens.last().filter(|screen| screen.is_link);
        link.map(|link| ["#", &link.name, "=", &link.argument].concat()).unwrap_or_default()
    }
}

/// What the browser is to do next.
#[derive(Debug, PartialEq)]
pub enum Step {
    Push(Entry),
    Replace(Entry),
    /// So many entries. It is done when [`Navigation::arrive`] is called.
    Back(u32),
}

pub struct Navigation {
    screens: Vec<Screen>,
    finished: Option<String>,
    /// The entry that the browser is at.
    current: Entry,
    state: State,
}

/// How that entry stands.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Stored,
    /// It is the page's first, and holds nothing yet.
    Unstored,
    /// A link has made it, so it holds nothing yet, and can take the screen that the link opens.
    MadeByLink,
    GoingBack,
    /// The browser has refused a step, so that going back could leave the page.
    Detached,
}

impl Navigation {
    /// `stored` is the entry that the page was loaded at. A reload at the game-over card itself asks
    /// for the start screen, but the card is kept for one who returns to it.
    pub fn new(stored: Option<Entry>, is_reload: bool) -> Self {
        // The first entry is stored at once, so that coming back to it is not taken for a link.
        let (is_new, current) = (stored.is_none(), stored.unwrap_or_default());
        let screens = current.screens.clone();
        let finished = current.finished.clone().filter(|_| !is_reload || !screens.is_empty());
        let state = if is_new { State::Unstored } else { State::Stored };
        Self { screens, finished, current, state }
    }

    /// The top one last.
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub fn finished(&self) -> Option<&str> {
        self.finished.as_deref()
    }

    pub fn set_finished(&mut self, replay: Option<String>) {
        self.finished = replay;
    }

    /// A screen is open at most once, so a double tap is one. One that is open comes to the top.
    pub fn open(&mut self, screen: Screen) {
        self.close(&screen.name);
        self.screens.push(screen);
    }

    /// Closes a screen, and those over it.
    pub fn close(&mut self, name: &str) {
        let place = self.screens.iter().position(|screen| screen.name == name);
        self.screens.truncate(place.unwrap_or(usize::MAX));
    }

    pub fn close_all(&mut self) {
        self.screens.clear();
    }

    /// Takes the news that the browser is at another entry. One that a link has made holds nothing.
    pub fn arrive(&mut self, entry: Option<Entry>) {
        match (entry, self.state) {
            (_, State::Detached) => {}
            (Some(entry), state) => {
                if state != State::GoingBack {
                    self.screens = entry.screens.clone();
                }
                (self.current, self.state) = (entry, State::Stored);
            }
            (None, _) => {
                self.current.position = self.current.position.saturating_add(1);
                self.state = State::MadeByLink;
            }
        }
    }

    /// Leaves the history alone from now on, after the browser has refused a step.
    pub fn detach(&mut self) {
        self.state = State::Detached;
    }

    /// What brings the history nearer to the screens, until nothing is left to do for now.
    pub fn next_step(&mut self) -> Option<Step> {
        if matches!(self.state, State::GoingBack | State::Detached) {
            return None;
        }
        let pairs = self.current.screens.iter().zip(&self.screens);
        let kept = pairs.take_while(|(stored, open)| stored.name == open.name).count();
        if let Some(&opened_at) = self.current.opened_at.get(kept) {
            self.state = State::GoingBack;
            let since = self.current.position.saturating_sub(opened_at);
            return Some(Step::Back(since.saturating_add(1)));
        }
        let state = std::mem::replace(&mut self.state, State::Stored);
        let mut entry = self.entry_with(kept);
        let is_up_to_date = state == State::Stored && entry == self.current;
        if kept < self.screens.len() && (is_up_to_date || state == State::MadeByLink) {
            entry = self.entry_with(kept + 1);
            entry.position = entry.position.saturating_add(is_up_to_date.into());
            entry.opened_at.push(entry.position);
        } else if is_up_to_date {
            return None;
        }
        self.current = entry.clone();
        Some(if is_up_to_date { Step::Push(entry) } else { Step::Replace(entry) })
    }

    /// The current entry, with the first `count` of the screens as they are now.
    fn entry_with(&self, count: usize) -> Entry {
        let (screens, finished) = (self.screens[..count].to_vec(), self.finished.clone());
        Entry { screens, finished, ..self.current.clone() }
    }
}
