//! The daily challenge's state: the player's results, the time, and what the server knows of other players.

use leptos::prelude::*;
use melonforge_api::time::last_closed_day;
use melonforge_api::{Code, Leaderboard, Row, Window, career};
use melonforge_game::{Format, Mode};
use melonforge_play::TimeLeft;
use melonforge_play::daily::{self, LocalTime};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;
use wasm_bindgen_futures::spawn_local;

use super::text;
use crate::browser::{page, time};
use crate::game::{CurrentGame, LeaderboardChoice};
use crate::shell::{Event, Server, Shell};
use crate::ui::{Changes, Watched, live};

/// A handle, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Daily {
    pub shell: Shell,
    pub game: CurrentGame,
    results: Watched<Vec<career::Daily>>,
    /// Fires as the minute turns.
    clock: Changes,
    /// Fires when the server may have something else to say.
    news: Changes,
}

/// Who won the last date that has closed.
#[derive(Clone)]
pub struct Winner {
    pub day: u32,
    pub row: Row,
}

impl Daily {
    pub fn open(shell: Shell, game: CurrentGame) -> Self {
        let (results, clock, news) = (Watched::default(), Changes::new(), Changes::new());
        let daily = Self { shell, game, results, clock, news };
        let read_results = move || results.set_if_new(shell.saves().career().dailies);
        shell.listen(move |event| match event {
            Event::CareerChanged | Event::PlayerChanged => read_results(),
            Event::GameAccepted { .. } => news.notify(),
            // The page may have slept through a midnight, or a flight.
            Event::MayBeOnline => [clock, news].into_iter().for_each(Changes::notify),
            _ => {}
        });
        read_results();
        daily.tick();
        daily
    }

    fn tick(self) {
        self.clock.notify();
        let minute = time::MINUTE as i64;
        page::after((minute - (time::now() as i64).rem_euclid(minute)) as i32, move || self.tick());
    }

    /// Reactive, as are the next three.
    pub fn now(self) -> LocalTime {
        self.clock.track();
        time::local_now()
    }

    pub fn result(self, day: u32, mode: Mode) -> Option<career::Daily> {
        daily::result(&self.results.read(), day, mode)
    }

    pub fn streak(self) -> u32 {
        daily::streak(&self.results.read(), self.now())
    }

    pub fn next_in(self) -> String {
        let left = match TimeLeft::of(time::next_midnight() as i64 - self.now().moment) {
            TimeLeft::Hours(hours) => text::HOURS.fill(&[&hours]),
            TimeLeft::Minutes(minutes) => text::MINUTES.fill(&[&minutes]),
            TimeLeft::Days(_) | TimeLeft::None => text::MINUTES.fill(&[&0]),
        };
        text::NEXT_IN.fill(&[&left])
    }

    /// One date's leaderboard, for as long as the view lasts. It is `None` until a server has given it.
    pub fn follow_leaderboard(
        self,
        mode: Memo<u32>,
        day: Memo<u32>,
    ) -> RwSignal<Option<Leaderboard>> {
        let leaderboard = RwSignal::new(None);
        let mut shown = None;
        live::effect(move || {
            self.news.track();
            self.game.skin.track();
            let wanted = (mode.get(), day.get());
            if shown.replace(wanted) != Some(wanted) {
                leaderboard.set(None);
            }
            spawn_local(async move {
                let reply = self.fetch_leaderboard(Mode::ALL[wanted.0 as usize], wanted.1).await;
                let is_wanted =
                    mode.try_get_untracked().zip(day.try_get_untracked()) == Some(wanted);
                // A server that does not know `day` sends today's, with no count.
                if let Some(reply) = reply.ok().filter(|it| is_wanted && it.players.is_some()) {
                    leaderboard.try_set(Some(reply));
                }
            });
        });
        leaderboard
    }

    /// The same for the winner, which the function gives reactively.
    pub fn follow_winner(
        self,
        mode: Memo<u32>,
    ) -> impl Fn() -> Option<Winner> + Copy + Send + Sync {
        let day = live::steady(move || last_closed_day(self.now().moment));
        let leaderboard = self.follow_leaderboard(mode, day);
        move || {
            Some(Winner { day: day.get(), row: leaderboard.read().as_ref()?.rows.first()?.clone() })
        }
    }

    async fn fetch_leaderboard(self, mode: Mode, day: u32) -> Result<Leaderboard, Failure> {
        let today = LeaderboardChoice::for_skin(self.game, (mode, Format::Endless, Window::Daily));
        let path = LeaderboardChoice { day, ..today }.path();
        Server::parse(self.shell.call_server("GET", &path, None, Patience::QUICK).await)
    }

    pub fn watch(self, Winner { row, .. }: Winner) {
        let place = self.shell.open_screens();
        spawn_local(async move {
            match self.shell.fetch_replay(row.run_id, &row.name, None).await {
                // The player may have given up waiting, and be in a game by now.
                _ if place != self.shell.open_screens() || untrack(|| self.game.is_playing()) => {}
                Ok(link) => self.shell.announce(Event::WatchReplay(&link)),
                Err(Failure::Problem(_, Code::DailyWithheld)) => {
                    self.shell.notify(text::STILL_OPEN)
                }
                Err(_) => self.shell.notify(text::WATCH_FAILED),
            }
        });
    }
}
