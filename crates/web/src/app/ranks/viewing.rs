//! Fetching the board that the sheet shows, and the games behind its rows.

use leptos::prelude::*;
use melonforge_api::{BUILT_IN_SHAPES, Backend, Window};
use melonforge_game::Mode;
use wasm_bindgen_futures::spawn_local;

use super::{Shown, comes_with_page, shapes_of};
use crate::app::{App, Phase, Sheet};
use crate::browser::time;
use crate::ranking::server::Server;
use crate::ranking::{Choice, Failure, Listing, Source, device, tinywebdb};

/// Places in `Ranks::asked`.
const BOARD: usize = 0;
const REPLAY: usize = 1;

impl App {
    /// Opens the sheet on the board that the game on the screen belongs to.
    pub fn open_leaderboard(self) {
        let status = self.status.get_untracked();
        let has_daily = !matches!(self.ranks.backend(), Backend::TinyWebDb(_));
        let is_daily = has_daily && status.day.is_some() && status.phase != Phase::Start;
        self.note_player();
        self.sheet.set(Some(Sheet::Leaderboard));
        self.choose_board(status.mode, if is_daily { Window::Daily } else { Window::Recent });
        self.send_backlog();
        self.sync_player();
    }

    pub fn choose_board(self, mode: Mode, window: Window) {
        let shapes = shapes_of(self.skin.get_untracked().as_ref().map(|skin| &skin.pack), mode);
        self.ranks.choice.set(Choice { mode, window, shapes });
        self.reload_board();
    }

    /// Tries again whatever has failed.
    pub fn retry_leaderboard(self) {
        self.send_backlog();
        if self.ranks.player_retry.is_set() {
            self.sync_player();
        }
        if matches!(*self.ranks.shown.read_untracked(), Shown::Failed(_)) {
            self.reload_board();
        }
    }

    pub(super) fn reload_board(self) {
        self.ranks.shown.set(Shown::Loading);
        self.ranks.bookmark.set_value(None);
        self.refresh_open_board();
    }

    /// The rows that are there stay until the new ones come.
    pub(super) fn refresh_open_board(self) {
        if !self.is_at_leaderboard() {
            return;
        }
        let is_current = self.ask(BOARD);
        spawn_local(async move {
            let show = |shown| {
                if is_current() {
                    self.ranks.shown.set(shown);
                }
                is_current()
            };
            if let Err(failure) = self.fetch_board(&|listing| show(Shown::Listed(listing))).await {
                show(Shown::Failed(failure));
            }
        });
    }

    /// `show` is called with each state of the board, and says whether more are wanted.
    async fn fetch_board(self, show: &dyn Fn(Listing) -> bool) -> Result<(), Failure> {
        let (mut choice, player) = (self.ranks.choice.get_untracked(), self.player());
        if let Backend::Server(url) = self.ranks.backend() {
            show(Server { url, secret: &player.secret }.listing(&choice).await?);
            return Ok(());
        }
        let substitute = !comes_with_page(&choice);
        if substitute {
            choice.shapes = BUILT_IN_SHAPES.into();
        }
        let show = |listing| show(Listing { substitute, ..listing });
        if let Backend::TinyWebDb(account) = self.ranks.backend() {
            tinywebdb::read(account, &choice, &player, &show).await?;
        } else {
            let games = self.saves.write_value().own_boards.get().clone();
            show(device::listing(&games, &choice, &player.name, time::now() as i64));
        }
        Ok(())
    }

    /// Opens the viewer on a row's game.
    pub async fn watch_row(self, game: Source) -> Result<(), Failure> {
        let is_current = self.ask(REPLAY);
        let replay = match (game, self.ranks.backend()) {
            (Source::Here(replay), _) => replay,
            (Source::Server(run), Backend::Server(url)) => {
                Server { url, secret: &self.player().secret }.replay(run).await?.replay
            }
            _ => return Ok(()),
        };
        // The player may have given up waiting, and be in a game by now.
        if is_current() && self.is_at_leaderboard() {
            self.watch(&replay);
        }
        Ok(())
    }

    fn is_at_leaderboard(self) -> bool {
        self.sheet.get_untracked() == Some(Sheet::Leaderboard)
    }

    /// Gives a test of whether nothing of that kind has been asked for since.
    fn ask(self, kind: usize) -> impl Fn() -> bool {
        self.ranks.asked.write_value()[kind] += 1;
        let number = self.ranks.asked.get_value()[kind];
        move || self.ranks.asked.get_value()[kind] == number
    }
}
