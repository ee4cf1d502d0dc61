//! Review: the drops of a replay that cost most, and the computer's choice beside each.

mod screen;

use leptos::prelude::*;
use melonforge_game::{Mark, Recording, ReplayError};
use melonforge_play::practice::{Comparison, Line, Seeker, marks};
use wasm_bindgen_futures::spawn_local;

use super::coach::{Coach, Progress};
use super::names::{REVIEW, VIEWER};
use super::text;
use crate::browser::time;
use crate::game::{BoardView, Cue, CurrentGame, SkinLookup};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
pub use screen::screen;

/// The review of one side of one replay.
#[derive(Clone, PartialEq)]
pub struct Findings {
    pub replay: String,
    pub side: usize,
    /// How far it has got, until it is done.
    pub percent: Option<u32>,
    pub marks: Vec<Mark>,
}

/// The mark that is on the screen.
struct Shown {
    seeker: Seeker,
    mark: Mark,
    /// There is none until the seeker has come to it.
    comparison: Option<Comparison>,
}

/// A handle, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Reviewer(&'static State);

pub struct State {
    shell: Shell,
    game: CurrentGame,
    /// The latest.
    pub findings: Watched<Option<Findings>>,
    /// The place among its marks of the one that was last on the screen.
    pub chosen: Watched<Option<usize>>,
    boards: [BoardView; 2],
    /// The points of each drop, and how far the seeker has got.
    figures: Watched<([u32; 2], Option<u32>)>,
    shown: Stored<Option<Shown>>,
    skin: SkinLookup,
    changed: Changes,
    /// Counts reviews, so that one which is no longer wanted stops.
    reviews: Stored<u32>,
}

impl std::ops::Deref for Reviewer {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Reviewer {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let boards = ["played-board", "better-board"].map(|id| BoardView::new(shell, id, changed));
        let (findings, chosen, figures, shown, reviews) = Default::default();
        let skin = SkinLookup::new(game);
        let state =
            State { shell, game, findings, chosen, boards, figures, shown, skin, changed, reviews };
        let reviewer = Self(Box::leak(Box::new(state)));
        shell.listen(move |event| match event {
            Event::ScreensChanged => reviewer.follow_screens(),
            Event::SkinChanged => reviewer.update_appearance(),
            _ => {}
        });
        untrack(|| reviewer.follow_screens());
        reviewer
    }

    /// Starts to look for the marks.
    pub fn begin(self, replay: String, side: usize) {
        *self.reviews.write() += 1;
        self.chosen.set(None);
        let findings = Findings { replay, side, percent: Some(0), marks: Vec::new() };
        self.findings.set(Some(findings.clone()));
        let number = self.reviews.get();
        spawn_local(async move {
            if self.find(findings, number).await.is_none() && self.reviews.get() == number {
                self.findings.set(None);
                self.shell.notify(text::COACH_FAILED);
            }
        });
    }

    async fn find(self, findings: Findings, number: u32) -> Option<()> {
        let coach = Coach::start().await?;
        loop {
            let progress = coach.review(&findings.replay, findings.side).await;
            let (percent, marks) = match progress.filter(|_| self.reviews.get() == number)? {
                Progress::Percent(percent) => (Some(percent), Vec::new()),
                Progress::Done(text) => (None, marks::parse(&text)),
            };
            if percent.is_none() && marks.is_empty() {
                self.shell.notify(text::NOTHING_BETTER);
            }
            self.findings.set(Some(Findings { percent, marks, ..findings.clone() }));
            if percent.is_none() {
                return Some(());
            }
        }
    }

    /// Opens the screen on one of the marks.
    pub fn show(self, place: usize) {
        let Some(Findings { replay, side, marks, .. }) = self.findings.get_untracked() else {
            return;
        };
        self.shell
            .open_screen_with(REVIEW, &format!("{side}{place}{}~{replay}", marks::text(&marks)));
    }

    fn follow_screens(self) {
        let is_under_way =
            self.findings.read_untracked().as_ref().is_some_and(|it| it.percent.is_some());
        if is_under_way && self.shell.screen_argument(VIEWER).is_none() {
            *self.reviews.write() += 1;
            self.findings.set(None);
        }
        match self.shell.screen_argument(REVIEW) {
            // Practice, over it, changes the screens at every drop.
            Some(_) if !self.shell.is_on_top(REVIEW) => {}
            Some(argument) if self.load(&argument).is_none() => self.refuse(ReplayError::Malformed),
            Some(_) => {}
            None => {
                self.shown.set(None);
                self.skin.clear();
            }
        }
    }

    /// The argument has a digit for the side and one for the mark, and then all the marks, so that a reload need not find them again.
    fn load(self, argument: &str) -> Option<()> {
        let (numbers, replay) = argument.split_once('~')?;
        let digit = |at: usize| numbers.get(at..=at)?.parse::<usize>().ok();
        let (side, place, marks) = (digit(0)?, digit(1)?, marks::parse(numbers.get(2..)?));
        let (mark, recording) = (*marks.get(place)?, replay.parse::<Recording>().ok()?);
        self.findings.set_if_new(Some(Findings {
            replay: replay.into(),
            side,
            percent: None,
            marks,
        }));
        self.chosen.set(Some(place));
        let (line, before) = (Line::new(side, mark.tick), self.shown.write().take());
        let known = before.map(|it| it.seeker).filter(|it| it.recording == recording);
        let is_new = known.is_none();
        let mut seeker = known.or_else(|| Seeker::new(recording, line.clone()).ok())?;
        seeker.go_to(line);
        if is_new {
            let show = Box::new(move || self.update_appearance());
            self.skin.search(vec![replay.into()], seeker.game().clone(), show);
        }
        self.shown.set(Some(Shown { seeker, mark, comparison: None }));
        self.update_appearance();
        Some(())
    }

    fn update_appearance(self) {
        if let Some(Shown { seeker, .. }) = &*self.shown.read() {
            self.boards.iter().for_each(|board| board.show(seeker.game(), self.skin.skin()));
        }
        self.changed.notify();
    }

    fn refuse(self, error: ReplayError) {
        self.shell.close_screen(REVIEW);
        self.shell.notify(text::explain(error));
    }

    fn frame(self, now_ms: f64) {
        let outcome = self.shown.write().as_mut().map(|shown| self.move_on(shown, now_ms));
        outcome.and_then(Result::err).inspect(|&error| self.refuse(error));
    }

    fn move_on(self, shown: &mut Shown, now_ms: f64) -> Result<(), ReplayError> {
        let Some(comparison) = &mut shown.comparison else {
            let (percent, places) =
                (shown.seeker.play_turn(&time::now)?, [shown.mark.played, shown.mark.better]);
            shown.comparison =
                percent.is_none().then(|| Comparison::new(shown.seeker.game().clone(), places));
            self.figures.set_if_new(([0, 0], percent));
            self.changed.notify();
            return Ok(());
        };
        if comparison.is_moving() {
            comparison.run_until(now_ms);
            let heard = comparison.take_events().into_iter().filter(|(side, _)| *side == 1);
            heard
                .flat_map(|(_, event)| Cue::all_of(event))
                .for_each(|cue| self.game.play_sound(cue));
            self.figures.set_if_new((comparison.gains(), None));
            self.changed.notify();
        }
        (0..2).for_each(|side| self.boards[side].paint(comparison.board(side)));
        Ok(())
    }

    fn play_again(self) {
        if let Some(Shown { comparison, .. }) = &mut *self.shown.write() {
            *comparison = None;
        }
        self.changed.notify();
    }
}
