//! What the feature's parts share.

use std::rc::Rc;

use melonforge_api::groups::Group;
use melonforge_play::online::Failure;
use melonforge_skin::Pack;

use crate::game::CurrentGame;
use crate::shell::Shell;
use crate::ui::{Changes, Stored, Waiters, Watched};

/// A handle, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Groups(&'static State);

pub struct State {
    pub shell: Shell,
    pub game: CurrentGame,
    /// A skin that the studio has sent for a new group or round, with its id, until the form has taken it.
    pub handed_skin: Stored<Option<(String, Rc<Pack>)>>,

    /// Woken when a form has read the player's skins.
    pub skins_read: Waiters,
    /// On a group's page, that group as it was last seen.
    pub group: Watched<Option<Rc<Group>>>,
    /// Why the last fetch failed.
    pub failure: Watched<Option<Failure>>,
    /// Its compact skin, which is empty for the built-in fruit.
    pub skin: Stored<Rc<Vec<u8>>>,
    pub fetching: Stored<Fetching>,
    /// Set once the player has left it, after which this page must not put it back on their list.
    pub has_left: Stored<bool>,
    /// The round whose podium this page has shown.
    pub podium_seen: Watched<Option<u32>>,
    /// How many ms the server's clock is ahead of this device's.
    pub clock_lead: Stored<i64>,
    /// Fires as time passes.
    pub clock: Changes,
}

/// Whether the group is being fetched. One fetch goes at a time, so that a slow one undoes no later one.
#[derive(Clone, Copy, PartialEq)]
pub enum Fetching {
    Idle,
    UnderWay,
    /// Another is wanted after it.
    Outdated,
}

impl std::ops::Deref for Groups {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Groups {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        Self(Box::leak(Box::new(State {
            shell,
            game,
            handed_skin: Stored::default(),
            skins_read: Waiters::default(),
            group: Watched::default(),
            failure: Watched::default(),
            skin: Stored::default(),
            // None begins until the lobby has read the browser's copy.
            fetching: Stored::new(Fetching::UnderWay),
            has_left: Stored::default(),
            podium_seen: Watched::default(),
            clock_lead: Stored::default(),
            clock: Changes::new(),
        })))
    }

    /// Empty while the group is not known. Reactive.
    pub fn title(self) -> String {
        self.group.read().as_ref().map(|group| group.title.clone()).unwrap_or_default()
    }
}
