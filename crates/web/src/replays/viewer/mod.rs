//! Watching a replay, on boards of its own. The player's game waits under it, untouched.

mod screen;
mod study;
mod whose;

use leptos::prelude::*;
use melonforge_game::{Games, Outcome, ReplayError};
use melonforge_play::keys::Command;
use melonforge_play::{Board, Scoreboard, Transport, Viewer};
use wasm_bindgen::JsValue;

use web_sys::KeyboardEvent;

use super::link::Link;
use super::names::VIEWER;
use super::text::explain;
use crate::browser::{page, time};
use crate::game::arena::Arena;
use crate::game::{BoardView, ConsoleTarget, Cue, CurrentGame, Figures, SkinLookup, command_of};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
pub use screen::{screen, seeking};

/// A replay at a higher speed than this is silent, since it would be a rattle.
const FASTEST_HEARD: u32 = 2;

/// What the screen shows beside the boards.
#[derive(Clone, Copy, Default, PartialEq)]
struct Status {
    transport: Transport,
    figures: Figures,
    /// A daily challenge's date, or 0.
    day: u32,
    /// Each side's last score and who has won, once that is known.
    end: Option<([u32; 2], Option<Outcome>)>,
    is_forfeit: bool,
}

/// A handle to the viewer, which has a replay for as long as its screen is open.
#[derive(Clone, Copy)]
pub struct ReplayViewer {
    shell: Shell,
    game: CurrentGame,
    /// One game is shown on the first of its boards.
    arena: Arena,
    link: Watched<Option<Link>>,
    status: Watched<Status>,
    changed: Changes,
    /// With the screen's argument.
    open: Stored<Option<(String, Viewer)>>,
    skin: SkinLookup,
}

impl ReplayViewer {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let arena = Arena::new(game, ["replay-board", "second-replay-board"], changed);
        let ((link, status, open), skin) = (Default::default(), SkinLookup::new(game));
        let viewer = Self { shell, game, arena, link, status, changed, open, skin };
        game.add_console_target(VIEWER, Box::leak(Box::new(viewer)));
        shell.listen(move |event| match event {
            Event::ScreensChanged => viewer.follow_screens(),
            Event::SkinChanged => viewer.update_appearance(),
            Event::Hidden => viewer.act(Viewer::pause),
            _ => {}
        });
        page::listen("keydown", move |key: &KeyboardEvent| viewer.obey(key));
        untrack(|| viewer.follow_screens());
        viewer
    }

    /// The end of the replay that is being watched, if that is `replay` and its end is known.
    pub fn final_games(self, replay: &str) -> Option<Games> {
        self.text().filter(|text| text == replay)?;
        self.read(|viewer| viewer.final_games().cloned())?
    }

    fn text(self) -> Option<String> {
        self.link.read_untracked().as_ref().map(|link| link.text.clone())
    }

    /// Reactive.
    fn has_two_boards(self) -> bool {
        self.link.read().as_ref().is_some_and(Link::has_two_boards)
    }

    fn board(self) -> BoardView {
        self.arena.boards[0]
    }

    fn follow_screens(self) {
        let wanted = self.shell.screen_argument(VIEWER);
        if wanted.as_ref() != self.open.read().as_ref().map(|(argument, _)| argument) {
            self.open.set(None);
            self.link.set(None);
            self.skin.clear();
            wanted.and_then(|it| self.load(it).err()).inspect(|&error| self.refuse(error));
        }
        if self.shell.is_on_top(VIEWER) { self.follow_up() } else { self.act(Viewer::pause) }
    }

    fn load(self, argument: String) -> Result<(), ReplayError> {
        let link = Link::read(self.shell, &argument)?;
        let viewer = Viewer::new(link.recording.clone())?;
        self.arena.begin([0, 1].map(|side| link.player(side)), viewer.games(), None);
        let show = Box::new(move || self.update_appearance());
        self.skin.search(vec![link.text.clone()], viewer.games().game(0).clone(), show);
        self.open.set(Some((argument, viewer)));
        self.link.set(Some(link));

        self.update_appearance();

        Ok(())
    }

    fn refuse(self, error: ReplayError) {
        self.shell.close_screen(VIEWER);
        self.shell.notify(explain(error));
    }

    fn read<T>(self, look: impl FnOnce(&Viewer) -> T) -> Option<T> {
        self.open.read().as_ref().map(|(_, viewer)| look(viewer))
    }

    /// Changes the viewer, then answers its events and brings the screen up to date.
    fn act(self, change: impl FnOnce(&mut Viewer)) {
        if let Some((_, viewer)) = &mut *self.open.write() {
            change(viewer);
        }
        self.follow_up();
    }

    fn follow_up(self) {
        let Some(status) = self.read(status_of) else { return };
        let events = self.open.write().as_mut().map(|(_, viewer)| viewer.take_events());
        let is_audible = status.transport.speed <= FASTEST_HEARD;
        for (side, event) in events.into_iter().flatten() {
            self.arena.hear(side, event, is_audible);
            // The arena leaves the end to whoever knows the result.
            if is_audible && matches!(event, melonforge_game::Event::Ended(_)) {
                self.game.play_sound(Cue::End);
            }
        }
        let scoreboard = self.read(scoreboard_of).flatten();
        scoreboard.inspect(|&it| self.arena.follow(it, is_audible && status.transport.playing));
        self.status.set_if_new(status);
        self.changed.notify();
        self.read(Viewer::fault).flatten().inspect(|&error| self.refuse(error));
    }

    fn update_appearance(self) {
        self.read(|viewer| self.arena.show(viewer.games(), self.skin.skin()));
    }

    /// Acting counts as a change, which is what asks for the frame after this one.
    fn frame(self, now_ms: f64) {
        if self.read(Viewer::is_moving) == Some(true) {
            self.act(|viewer| viewer.run_until(now_ms, &time::now));
        }
        self.paint();
    }

    fn obey(self, key: &KeyboardEvent) {
        let is_on_show = untrack(|| self.shell.is_on_top(VIEWER));
        let Some(command) = command_of(self.shell, key).filter(|_| is_on_show) else { return };
        key.prevent_default();
        self.act(|viewer| match command {
            Command::Steer(way) => viewer.jump(way),
            _ if key.repeat() => {}
            Command::Drop | Command::Pause => viewer.toggle_playback(),
            Command::Speed => viewer.next_speed(),
            Command::Restart => viewer.seek_to(0),
            Command::Undo | Command::Hint => {}
        });
    }
}

fn status_of(viewer: &Viewer) -> Status {
    let game = viewer.board(0).game;
    let end_of = |games: &Games| ([0, 1].map(|side| games.game(side).score()), games.outcome());
    Status {
        transport: viewer.transport(),
        figures: Figures::of(game),
        day: game.origin().day().unwrap_or(0),
        end: viewer.final_games().map(end_of),
        is_forfeit: viewer.final_games().is_some_and(|games| games.forfeited().contains(&true)),
    }
}

/// If it has two boards.
fn scoreboard_of(viewer: &Viewer) -> Option<Scoreboard> {
    (viewer.games().sides() == 2).then(|| Scoreboard::of(viewer.games(), None))
}

impl ConsoleTarget for ReplayViewer {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView)) {
        self.read(|viewer| at(viewer.board(0), self.board()));
    }

    fn skip(&self, ticks: u32) {
        self.act(|viewer| viewer.skip(ticks));
    }

    fn paint(&self) {
        self.read(|viewer| match viewer.games() {
            Games::Game(_) => self.board().paint(viewer.board(0)),
            games => self.arena.paint([viewer.board(0), viewer.board(1)], games),
        });
    }

    fn drop_at(&self, _: Option<f32>) -> bool {
        false
    }

    fn replay(&self) -> Option<String> {
        match self.read(|viewer| viewer.games().sides())? {
            1 => {
                self.read(|viewer| viewer.board(0).game.replay())?.map(|replay| replay.to_string())
            }
            _ => self.text(),
        }
    }

    fn describe_match(&self) -> JsValue {
        let describe = |viewer: &Viewer| {
            let (games, is_waiting) = (viewer.games(), !viewer.transport().playing);
            (games.sides() == 2).then(|| Arena::describe(games, games.outcome(), is_waiting, None))
        };
        self.read(describe).flatten().unwrap_or(JsValue::NULL)
    }
}
