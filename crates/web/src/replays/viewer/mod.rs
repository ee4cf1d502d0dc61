//! Watching a replay, on a board of its own. The player's game waits under it, untouched.

mod screen;

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::{Game, Replay};
use melonforge_play::{Board, Transport, Viewer};
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

use super::names::VIEWER;
use super::text::explain;
use crate::browser::{page, time};
use crate::game::{BoardView, Command, ConsoleTarget, Cue, CurrentGame, Figures, Skin, command_of};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
pub use screen::screen;

/// A replay at a higher speed than this is silent, since it would be a rattle.
const FASTEST_HEARD: u32 = 2;

/// What the screen shows beside the board.
#[derive(Clone, Copy, Default, PartialEq)]
struct Status {
    transport: Transport,
    figures: Figures,
    /// A daily challenge's date, or 0.
    day: u32,
}

/// A handle to the viewer, which has a replay for as long as its screen is open.
#[derive(Clone, Copy)]
pub struct ReplayViewer {
    shell: Shell,
    game: CurrentGame,
    board: BoardView,
    status: Watched<Status>,
    changed: Changes,
    /// With the text of its replay.
    open: Stored<Option<(String, Viewer)>>,
    /// The skin that it was played with, if that has been kept.
    skin: Stored<Option<Rc<Skin>>>,
}

impl ReplayViewer {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let board = BoardView::new(shell, "replay-board", changed);
        let (status, open) = (Watched::default(), Stored::default());
        let viewer = Self { shell, game, board, status, changed, open, skin: Stored::default() };
        let target: &'static Self = Box::leak(Box::new(viewer));
        shell.listen(move |event| match event {
            Event::ScreensChanged => target.follow_screens(),
            Event::SkinChanged => viewer.update_appearance(),
            Event::Hidden => viewer.act(Viewer::pause),
            _ => {}
        });
        page::listen("keydown", move |key: &KeyboardEvent| viewer.obey(key));
        untrack(|| target.follow_screens());
        viewer
    }

    /// The end of the replay that is being watched, if that is `replay` and its end is known.
    pub fn final_game(self, replay: &str) -> Option<Game> {
        let open = self.open.read();
        open.as_ref().filter(|(text, _)| text == replay)?.1.final_game().cloned()
    }

    fn follow_screens(&'static self) {
        let wanted = self.shell.screen_argument(VIEWER);
        if wanted.as_ref() != self.open.read().as_ref().map(|(text, _)| text) {
            self.load(wanted);
        }
        let is_open = self.open.read().is_some();
        self.game.set_console_target(is_open.then_some(self));
        if self.shell.is_on_top(VIEWER) { self.follow_up() } else { self.act(Viewer::pause) }
    }

    fn load(self, text: Option<String>) {
        let load = |text: String| Ok((text.clone(), Viewer::new(text.parse::<Replay>()?)?));
        match text.map(load).transpose() {
            Ok(open) => self.open.set(open),
            Err(error) => self.refuse(error),
        }
        self.board.toasts.clear();
        self.skin.set(None);
        self.update_appearance();
        spawn_local(self.find_skin());
    }

    async fn find_skin(self) {
        let replay = move || self.open.read().as_ref().map(|(text, _)| text.clone());
        let Some(text) = replay() else { return };
        let skin = self.game.played_skin(&text).await;
        if replay() == Some(text) {
            self.skin.set(skin);
            self.update_appearance();
        }
    }

    fn refuse(self, error: melonforge_game::ReplayError) {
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
        for event in events.into_iter().flatten() {
            self.board.toasts.hear(event);
            let heard = Cue::all_of(event).filter(|_| status.transport.speed <= FASTEST_HEARD);
            heard.for_each(|cue| self.game.play_sound(cue));
        }
        self.status.set_if_new(status);
        self.changed.notify();
        self.read(Viewer::fault).flatten().inspect(|&error| self.refuse(error));
    }

    fn update_appearance(self) {
        let skin = self.skin.get().or(self.game.skin.get_untracked());
        self.read(|viewer| self.board.show(&viewer.board().game, skin));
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
        let Some(command) = command_of(key).filter(|_| is_on_show) else { return };
        key.prevent_default();
        self.act(|viewer| match command {
            Command::Steer(way) => viewer.jump(way),
            _ if key.repeat() => {}
            Command::Drop | Command::Pause => viewer.toggle_playback(),
            Command::Speed => viewer.next_speed(),
            Command::Restart => viewer.seek_to(0),
            Command::Undo => {}
        });
    }
}

fn status_of(viewer: &Viewer) -> Status {
    let game = &viewer.board().game;
    let (score, coins, drops) = (game.score(), game.coins(), game.drops());
    let figures = Figures { score, coins, drops, next: game.next().number() };
    Status { transport: viewer.transport(), figures, day: game.origin().day().unwrap_or(0) }
}

impl ConsoleTarget for ReplayViewer {
    fn look(&self, at: &mut dyn FnMut(&Board, BoardView)) {
        self.read(|viewer| at(viewer.board(), self.board));
    }

    fn skip(&self, ticks: u32) {
        self.act(|viewer| viewer.skip(ticks));
    }

    fn paint(&self) {
        self.read(|viewer| self.board.paint(viewer.board()));
    }
}
