//! Fetching the leaderboard that the screen shows, and the games behind its rows.

use leptos::prelude::*;
use melonforge_api::{Backend, Window};
use melonforge_game::Format;
use melonforge_play::online::Failure;
use melonforge_play::{Phase, replay_link};
use wasm_bindgen_futures::spawn_local;

use super::{Leaderboard, Shown};
use crate::browser::time;
use crate::game::{LeaderboardChoice, Picked};
use crate::leaderboard::backends::{device, server, tinywebdb};
use crate::leaderboard::listing::{Listing, Source};
use crate::leaderboard::names::NAME;
use crate::shell::{Event, Server};

/// Places in `State::asked`.
const ROWS: usize = 0;
const REPLAY: usize = 1;

impl Leaderboard {
    pub(super) fn follow_screens(self) {
        let Some(argument) = self.shell.screen_argument(NAME) else {
            return self.is_open.set(false);
        };
        if self.is_on_show() && !std::mem::replace(&mut *self.is_open.write(), true) {
            self.shell.note_player();
            self.show(chosen_in(&argument).unwrap_or_else(|| self.place_of_the_game()));
            self.send_backlog();
            self.sync_player();
        }
    }

    /// Where the game under the screen belongs.
    pub fn place_of_the_game(self) -> Picked {
        let status = self.submissions.game.status.get_untracked();
        let has_daily = !matches!(self.shell.backend(), Backend::TinyWebDb(_));
        let is_daily = has_daily && status.day.is_some() && status.phase != Phase::Start;
        (status.mode, status.format, if is_daily { Window::Daily } else { Window::Recent })
    }

    /// The choice goes in the history, so that a reload keeps it.
    pub fn choose(self, (mode, format, window): Picked) {
        // The daily challenge is an endless game.
        let is_missing = window == Window::Daily && format != Format::Endless;
        let window = if is_missing { Window::Recent } else { window };
        self.shell.open_screen_with(NAME, &[mode.name(), window.name(), format.name()].join(" "));
        self.show((mode, format, window));
    }

    fn show(self, picked: Picked) {
        self.choice.set(LeaderboardChoice::for_skin(self.submissions.game, picked));
        self.reload();
    }

    /// A skin that is put on while the screen is open has a leaderboard of its own.
    pub(super) fn follow_skin(self) {
        let picked = self.choice.read_untracked().picked();
        let wanted = LeaderboardChoice::for_skin(self.submissions.game, picked);
        if self.is_open.get() && wanted != *self.choice.read_untracked() {
            self.show(picked);
        }
    }

    pub(super) fn reload(self) {
        self.shown.set(Shown::Loading);
        self.bookmark.set(None);
        self.refresh();
    }

    /// The rows that are there stay until the new ones come.
    pub(super) fn refresh(self) {
        if !self.is_open.get() {
            return;
        }
        let is_current = self.ask(ROWS);
        spawn_local(async move {
            let show = |shown| {
                let is_wanted = is_current() && self.is_open.get();
                if is_wanted {
                    self.shown.set(shown);
                }
                is_wanted
            };
            if let Err(failure) = self
                .fetch(self.choice.get_untracked(), &|listing| show(Shown::Listed(listing)))
                .await
            {
                show(Shown::Failed(failure));
            }
        });
    }

    /// `show` is called with each state of the rows, and says whether more are wanted.
    pub async fn fetch(
        self,
        choice: LeaderboardChoice,
        show: &dyn Fn(Listing) -> bool,
    ) -> Result<(), Failure> {
        let player = self.shell.stored_player();
        let has_other_skin =
            choice.skin.is_none() && self.submissions.game.skin.read_untracked().is_some();
        let show =
            |it: Listing| show(Listing { substitute: it.substitute || has_other_skin, ..it });
        if let Backend::Server(url) = self.shell.backend() {
            show(server::listing(Server { url, secret: &player.secret }, &choice).await?);
            return Ok(());
        }
        if let Backend::TinyWebDb(account) = self.shell.backend() {
            tinywebdb::read(account, &choice, &player, &show).await?;
        } else {
            let games = self.shell.saves().device_games.get().clone();
            show(device::listing(&games, &choice, &player.name, time::now() as i64));
        }
        Ok(())
    }

    /// Opens the viewer on a row's game, which is `name`'s.
    pub async fn watch_row(self, game: Source, name: &str) -> Result<(), Failure> {
        let is_current = self.ask(REPLAY);
        let link = match game {
            Source::Here(replay) => replay_link::with_name(&replay, name),
            Source::Server(run) => self.shell.fetch_replay(run, name, None).await?,
            Source::Nowhere => return Ok(()),
        };
        // The player may have given up waiting, and be in a game by now.
        if is_current() && self.is_on_show() {
            self.shell.announce(Event::WatchReplay(&link));
        }
        Ok(())
    }

    fn is_on_show(self) -> bool {
        untrack(|| self.shell.is_on_top(NAME))
    }

    /// Gives a test of whether nothing of that kind has been asked for since.
    fn ask(self, kind: usize) -> impl Fn() -> bool {
        self.asked.write()[kind] += 1;
        let number = self.asked.get()[kind];
        move || self.asked.get()[kind] == number
    }
}

fn chosen_in(argument: &str) -> Option<Picked> {
    let [mode, window, format] = argument.split(' ').collect::<Vec<_>>()[..] else { return None };
    let window = Window::ALL.into_iter().find(|it| it.name() == window)?;
    Some((mode.parse().ok()?, Format::SOLO.into_iter().find(|it| it.name() == format)?, window))
}
