//! The profile's state.

use melonforge_api::career::Career;
use melonforge_play::Event::{Finished, Reopened};
use melonforge_play::online::Failure;
use melonforge_play::saves::CareerReader;
use melonforge_play::story::Story;

use crate::game::CurrentGame;
use crate::shell::{Event, Retry, Shell};
use crate::ui::{Stored, Watched};

/// A handle, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Profile(&'static State);

pub struct State {
    pub shell: Shell,
    pub game: CurrentGame,
    /// The present player's.
    pub career: Watched<Career>,
    /// That of the game last on the card, with its replay.
    pub story: Watched<Option<(String, Story)>>,
    /// Why the server does not have the career as it is here.
    pub failure: Watched<Option<Failure>>,
    pub is_counting: Stored<bool>,
    /// How many times the server has been wanted since it was last called. It is 0 while no call is under way.
    pub syncs_wanted: Stored<u32>,
    pub retry: Retry,
    /// The server's copy, as it was last given.
    pub last_reply: Stored<Option<Career>>,
    reader: Stored<CareerReader>,
}

impl std::ops::Deref for Profile {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Profile {
    pub fn open(shell: Shell, game: CurrentGame) -> Self {
        let (career, story, failure, is_counting, syncs_wanted, retry, last_reply, reader) =
            Default::default();
        let state = State {
            shell,
            game,
            career,
            story,
            failure,
            is_counting,
            syncs_wanted,
            retry,
            last_reply,
            reader,
        };
        let profile = Self(Box::leak(Box::new(state)));
        shell.listen(move |event| match event {
            Event::Game(Finished(_) | Reopened(_))
            | Event::MatchKept
            | Event::PlayerChanged
            | Event::Restored => {
                profile.catch_up();
            }
            // Another device may have played meanwhile.
            Event::MayBeOnline => profile.sync(),
            Event::StorageChanged => profile.read_career(),
            _ => {}
        });
        profile.catch_up();
        profile
    }

    /// Takes up what is stored, and tells of any change in that.
    pub fn read_career(self) {
        let career = self.reader.write().read_if_changed(&mut self.shell.saves());
        self.shell.report_trouble();
        if let Some(career) = career.filter(|it| *it != *self.career.read_untracked()) {
            self.career.set(career);
            self.shell.announce(Event::CareerChanged);
        }
    }
}
