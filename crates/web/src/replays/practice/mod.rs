//! Practice: a game that is taken over from a replay. It lives in its screen's argument and nowhere else.

mod controls;
mod screen;

use leptos::prelude::*;
use melonforge_game::{Ending, Recording, ReplayError};
use melonforge_play::Steering;
use melonforge_play::practice::{Line, Practice};
use wasm_bindgen_futures::spawn_local;

use super::coach::Coach;
use super::names::PRACTICE;
use super::text;
use crate::browser::time;
use crate::game::{BoardView, Cue, CurrentGame, Figures, SkinLookup};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
pub use screen::{beam, screen};

/// Takes `replay` over.
pub fn open(shell: Shell, replay: &str, line: &Line) {
    shell.open_screen_with(PRACTICE, &argument(replay, line));
}

fn argument(replay: &str, line: &Line) -> String {
    format!("{line}~{replay}")
}

/// What the screen shows beside the board.
#[derive(Clone, Copy, Default, PartialEq)]
struct Status {
    figures: Figures,
    seeking: Option<u32>,
    ending: Option<Ending>,
    can_revive: bool,
    can_undo: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hint {
    #[default]
    None,
    Thinking,
    At(f32),
}

/// A handle, which has a game for as long as its screen is open.
#[derive(Clone, Copy)]
pub struct PracticeGame(&'static State);

pub struct State {
    shell: Shell,
    game: CurrentGame,
    board: BoardView,
    status: Watched<Status>,
    hint: Watched<Hint>,
    changed: Changes,
    /// With the replay that it was taken from.
    open: Stored<Option<(String, Practice)>>,
    /// The screen's, as it was last read or written.
    argument: Stored<Option<String>>,
    skin: SkinLookup,
    /// It is taken out while it thinks.
    coach: Stored<Option<Coach>>,
}

impl std::ops::Deref for PracticeGame {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl PracticeGame {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let board = BoardView::new(shell, "practice-board", changed);
        let ((status, hint, open, argument, coach), skin) =
            (Default::default(), SkinLookup::new(game));
        let state =
            State { shell, game, board, status, hint, changed, open, argument, skin, coach };
        let practice = Self(Box::leak(Box::new(state)));
        shell.listen(move |event| match event {
            Event::ScreensChanged => practice.follow_screens(),
            Event::SkinChanged => practice.update_appearance(),
            _ => {}
        });
        controls::attach(practice);
        untrack(|| practice.follow_screens());
        practice
    }

    fn follow_screens(self) {
        let wanted = self.shell.screen_argument(PRACTICE);
        if wanted != self.argument.get() {
            self.argument.set(wanted.clone());
            self.open.set(None);
            self.skin.clear();
            self.coach.set(None);
            self.hint.set(Hint::None);
            wanted.and_then(|it| self.load(&it).err()).inspect(|&error| self.refuse(error));
        }
    }

    fn load(self, argument: &str) -> Result<(), ReplayError> {
        let (line, replay) = argument.split_once('~').ok_or(ReplayError::Malformed)?;
        let line = Line::parse(line).ok_or(ReplayError::Malformed)?;
        let practice = Practice::new(replay.parse::<Recording>()?, line)?;
        let show = Box::new(move || self.update_appearance());
        self.skin.search(vec![replay.into()], practice.game().clone(), show);
        self.open.set(Some((replay.into(), practice)));
        self.board.toasts.clear();
        self.update_appearance();
        self.follow_up();
        Ok(())
    }

    fn refuse(self, error: ReplayError) {
        self.shell.close_screen(PRACTICE);
        self.shell.notify(text::explain(error));
    }

    fn update_appearance(self) {
        self.read(|it| self.board.show(it.game(), self.skin.skin()));
        self.changed.notify();
    }

    fn read<T>(self, look: impl FnOnce(&Practice) -> T) -> Option<T> {
        self.open.read().as_ref().map(|(_, practice)| look(practice))
    }

    /// Changes the game, then answers its events and brings the screen up to date.
    fn act<T>(self, change: impl FnOnce(&mut Practice) -> T) -> Option<T> {
        let outcome = self.open.write().as_mut().map(|(_, practice)| change(practice));
        self.follow_up();
        outcome
    }

    fn follow_up(self) {
        let events = self.open.write().as_mut().map(|(_, practice)| practice.take_events());
        for event in events.into_iter().flatten() {
            self.board.toasts.hear(event);
            Cue::all_of(event).for_each(|cue| self.game.play_sound(cue));
        }
        self.read(status_of).inspect(|&status| self.status.set_if_new(status));
        self.changed.notify();
    }

    /// The same for a change of the line of play, which goes in the history so that a reload keeps it.
    fn make_move(self, change: impl FnOnce(&mut Practice) -> bool) -> bool {
        let is_made = self.act(change) == Some(true);
        let written = self.open.read().as_ref().map(|(replay, it)| argument(replay, it.line()));
        if let Some(written) = written.filter(|_| is_made) {
            self.hint.set(Hint::None);
            self.argument.set(Some(written.clone()));
            self.shell.open_screen_with(PRACTICE, &written);
        }
        is_made
    }

    fn undo(self) {
        self.make_move(|practice| practice.can_undo() && practice.undo(&time::now).is_ok());
    }

    fn frame(self, now_ms: f64) {
        if self.read(Practice::is_moving) == Some(true) {
            let outcome = self.act(|practice| practice.run_until(now_ms, &time::now));
            outcome.and_then(Result::err).inspect(|&error| self.refuse(error));
        }
        self.read(|practice| self.board.paint(practice.board()));
    }

    /// It moves the aim too, so that the key which drops takes the advice.
    fn ask_hint(self) {
        let Status { seeking: None, ending: None, .. } = self.status.get_untracked() else {
            return;
        };
        let question =
            self.open.read().as_ref().map(|(replay, it)| (replay.clone(), it.line_so_far()));
        let Some((replay, line)) = question.filter(|_| self.hint.get_untracked() != Hint::Thinking)
        else {
            return;
        };
        let asked_at = self.argument.get();
        self.hint.set(Hint::Thinking);
        spawn_local(async move {
            let advice = self.think(&replay, &line).await;
            if self.argument.get() == asked_at {
                self.hint.set(advice.map_or(Hint::None, Hint::At));
                match advice {
                    Some(x) => _ = self.act(|practice| practice.steer(Steering::PointAt(x))),
                    None => self.shell.notify(text::COACH_FAILED),
                }
            }
        });
    }

    async fn think(self, replay: &str, line: &Line) -> Option<f32> {
        let idle = self.coach.write().take();
        let coach = match idle {
            Some(coach) => coach,
            None => Coach::start().await?,
        };
        let x = coach.hint(replay, line).await?;
        self.coach.set(self.read(|_| coach));
        Some(x)
    }
}

fn status_of(practice: &Practice) -> Status {
    let (game, seeking) = (practice.game(), practice.seeking());
    Status {
        figures: Figures::of(game),
        seeking,
        ending: game.ending().filter(|_| seeking.is_none()),
        can_revive: game.can_revive(),
        can_undo: practice.can_undo(),
    }
}
