//! The match on its screen: opening it from storage, running it, and keeping it.

use std::ops::Deref;

use leptos::prelude::*;
use melonforge_game::{Outcome, Recording};
use melonforge_play::saves::KeptMatch;
use melonforge_play::{Board, MatchPhase, Scoreboard, Steering, Versus};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::computer::Computer;
use super::controls::{Controls, Playable};
use super::names::MATCH;
use super::{result, text};
use crate::browser::{page, random, storage, time};
use crate::game::arena::Arena;
use crate::game::{BoardView, ConsoleTarget, CurrentGame, SkinLookup};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Phrase, Stored, Watched};

/// A handle, which has a match for as long as its screen is open.
#[derive(Clone, Copy)]
pub struct CurrentMatch(&'static State);

pub struct State {
    pub shell: Shell,
    pub game: CurrentGame,
    pub arena: Arena,
    pub phase: Watched<MatchPhase>,
    /// Of the countdown, or 0.
    pub count: Watched<u32>,
    /// Fires after every change, for whatever must be redrawn.
    pub changed: Changes,
    open: Stored<Option<Versus>>,
    /// How many have been opened, so that what was begun for one is not finished for the next.
    opened: Stored<u32>,
    skin: SkinLookup,
    computer: Computer,
}

impl Deref for CurrentMatch {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl CurrentMatch {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let current = Self(Box::leak(Box::new(State {
            shell,
            game,
            arena: Arena::new(game, ["first-board", "second-board"], changed),
            phase: Watched::new(MatchPhase::Loading),
            count: Watched::default(),
            changed,
            open: Stored::default(),
            opened: Stored::default(),
            skin: SkinLookup::new(game),
            computer: Computer::default(),
        })));
        let target: &'static Self = Box::leak(Box::new(current));
        game.add_console_target(MATCH, target);
        Controls { shell, screen: MATCH, arena: current.arena, target }.attach();
        shell.listen(move |event| match event {
            Event::ScreensChanged => current.follow_screens(),
            Event::SkinChanged => current.update_appearance(),
            Event::Hidden => current.act(Versus::pause),
            // Another tab has played it on, so it is theirs until Resume is pressed here.
            Event::StorageChanged if current.is_stale() => current.act(Versus::pause),
            _ => {}
        });
        untrack(|| current.follow_screens());
        current
    }

    pub fn read<T>(self, look: impl FnOnce(&Versus) -> T) -> Option<T> {
        self.open.read().as_ref().map(look)
    }

    /// Changes the match, then answers its events and brings storage and the screen up to date.
    pub fn act<T: Default>(self, change: impl FnOnce(&mut Versus) -> T) -> T {
        let outcome = self.open.write().as_mut().map(change);
        self.follow_up();
        outcome.unwrap_or_default()
    }

    pub fn is_on_show(self) -> bool {
        untrack(|| self.shell.is_on_top(MATCH))
    }

    /// Goes on from where it was last played, be that here or in another tab.
    pub fn resume(self) {
        match self.is_stale() {
            true => self.load(self.shell.screen_argument(MATCH), true),
            false => self.act(Versus::resume),
        }
    }

    pub fn toggle_pause(self) {
        match self.phase.get_untracked() {
            MatchPhase::Paused => self.resume(),
            _ => self.act(Versus::pause),
        }
    }

    /// If another tab has begun the rematch already, that one is taken over.
    pub fn rematch(self) {
        let next = self.read(|versus| versus.rematch(random::nonce())).flatten();
        next.filter(|_| !self.is_stale()).inspect(|next| self.shell.saves().matches.keep(next));
        self.load(self.shell.screen_argument(MATCH), true);
    }

    /// Acting counts as a change, which is what asks for the frame after this one.
    pub fn frame(self, now_ms: f64) {
        if self.read(Versus::is_moving) == Some(true) {
            self.act(|versus| versus.run_until(now_ms));
            self.let_computer_think();
        }
        ConsoleTarget::paint(&self);
    }

    fn is_stale(self) -> bool {
        self.read(|versus| versus.is_stale(&mut self.shell.saves())) == Some(true)
    }

    fn follow_screens(self) {
        let wanted = self.shell.screen_argument(MATCH);
        if wanted != self.read(|versus| versus.kept().id.clone()) {
            self.act(Versus::pause);
            self.load(wanted, false);
        }
        if self.is_on_show() { self.changed.notify() } else { self.act(Versus::pause) }
    }

    fn load(self, id: Option<String>, plays_on: bool) {
        *self.opened.write() += 1;
        self.open.set(None);
        self.skin.clear();
        let Some(id) = id else { return self.computer.rest() };
        let kept = self.shell.saves().matches.find(&id);
        match kept.ok_or(text::NOT_KEPT).and_then(|kept| self.open_kept(kept)) {
            Ok(()) => self.catch_up(self.opened.get(), plays_on),
            Err(why) => self.refuse(why),
        }
    }

    fn open_kept(self, kept: KeptMatch) -> Result<(), Phrase> {
        let versus = Versus::open(kept).map_err(|_| text::UNREADABLE)?;
        let you = (!versus.is_here(1)).then_some(0);
        self.arena.begin(versus.players().clone(), versus.games(), you);
        self.find_skin(&versus);
        self.open.set(Some(versus));
        self.update_appearance();
        Ok(())
    }

    /// Plays it up to where it was left, in turns between which the page answers.
    fn catch_up(self, number: u32, plays_on: bool) {
        if self.opened.get() != number {
            return;
        }
        match self.act(|versus| Some(versus.catch_up(&time::now))) {
            Some(Ok(true)) => page::after(0, move || self.catch_up(number, plays_on)),
            Some(Err(_)) => self.refuse(text::UNREADABLE),
            _ if !self.is_on_show() || page::is_hidden() => self.act(Versus::pause),
            _ if plays_on => self.act(Versus::resume),
            _ => {}
        }
    }

    /// A match keeps the skin that it began with. A challenge begins with its ghost's.
    fn find_skin(self, versus: &Versus) {
        let id = versus.kept().id.clone();
        let mut names = vec![id.clone()];
        if let Some(Recording::Challenge(challenge)) = versus.recording() {
            names.push(challenge.ghost.recording().to_string());
        }
        let show_and_keep = move || {
            self.update_appearance();
            self.game.keep_played_skin(id, self.arena.boards[0]);
        };
        self.skin.search(names, versus.games().game(0).clone(), Box::new(show_and_keep));
    }

    fn refuse(self, why: Phrase) {
        self.open.set(None);
        self.shell.close_screen(MATCH);
        self.shell.notify(why);
    }

    fn update_appearance(self) {
        self.read(|versus| self.arena.show(versus.games(), self.skin.skin()));
    }

    fn follow_up(self) {
        let mut open = self.open.write();
        let Some(versus) = open.as_mut() else { return };
        let has_ended = versus.save(&mut self.shell.saves(), time::now() as i64);
        versus.take_events().into_iter().for_each(|(side, it)| self.arena.hear(side, it, true));
        let phase = versus.phase();
        if phase != MatchPhase::Loading {
            let scoreboard = Scoreboard::of(versus.games(), versus.target());
            self.arena.follow(scoreboard, phase == MatchPhase::Playing);
        }
        self.arena.tally.set_if_new(versus.kept().tally);
        self.phase.set_if_new(phase);
        self.count.set_if_new(versus.count());
        if let (true, MatchPhase::Over(outcome)) = (has_ended, phase) {
            self.finish(outcome, versus);
        }
        drop(open);
        self.shell.report_trouble();
        self.changed.notify();
    }

    fn finish(self, outcome: Outcome, versus: &Versus) {
        self.game.play_sound(result::sound(self.arena, outcome));
        self.game.keep_played_skin(versus.kept().replay.clone(), self.arena.boards[0]);
        storage::ask_to_persist();
        self.shell.announce(Event::MatchKept);
    }

    fn let_computer_think(self) {
        let mut open = self.open.write();
        let Some(versus) = open.as_mut() else { return };
        if self.computer.has_failed() {
            versus.think_here();
        } else if let Some(question) =
            self.computer.is_free().then(|| versus.take_question()).flatten()
        {
            let (number, answer) = (self.opened.get(), self.computer.ask(question));
            spawn_local(async move {
                if let Some(answer) = answer.await.filter(|_| self.opened.get() == number) {
                    self.act(|versus| versus.hear(answer));
                } else if self.open.read().is_none() {
                    // The match was left while the worker was busy.
                    self.computer.rest();
                }
            });
        }
    }
}

impl Playable for CurrentMatch {
    fn is_playing(&self) -> bool {
        self.phase.get_untracked() == MatchPhase::Playing
    }

    fn steer(&self, side: usize, steering: Steering) {
        self.act(|versus| versus.steer(side, steering));
    }

    fn release(&self, side: usize, x: Option<f32>) -> bool {
        self.act(|versus| versus.drop_at(side, x))
    }

    fn interrupt(&self, is_escape: bool) {
        match self.phase.get_untracked() {
            MatchPhase::Over(_) | MatchPhase::Loading if is_escape => {
                self.shell.close_screen(MATCH)
            }
            _ => self.toggle_pause(),
        }
    }

    fn go_on(&self) {
        if self.phase.get_untracked() == MatchPhase::Paused {
            self.resume();
        }
    }
}

impl ConsoleTarget for CurrentMatch {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView)) {
        self.read(|versus| at(versus.board(0), self.arena.boards[0]));
    }

    fn skip(&self, ticks: u32) {
        self.act(|versus| versus.skip(ticks));
    }

    fn paint(&self) {
        if self.is_on_show() && self.phase.get_untracked() != MatchPhase::Loading {
            self.read(|it| self.arena.paint([it.board(0), it.board(1)], it.games()));
        }
    }

    fn drop_at(&self, x: Option<f32>) -> bool {
        self.release(0, x)
    }

    fn replay(&self) -> Option<String> {
        self.read(Versus::recording)?.map(|recording| recording.to_string())
    }

    fn describe_match(&self) -> JsValue {
        let describe = |versus: &Versus| {
            let outcome =
                if let MatchPhase::Over(outcome) = versus.phase() { Some(outcome) } else { None };
            let is_waiting = versus.phase() != MatchPhase::Playing || versus.count() > 0;
            Arena::describe(versus.games(), outcome, is_waiting, Some(0))
        };
        self.read(describe).unwrap_or(JsValue::NULL)
    }
}
