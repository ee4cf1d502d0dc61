//! Plays the music while a board is in play, a little ahead of the speaker's clock.

use leptos::prelude::*;
use melonforge_game::Game;
use melonforge_play::music::{self, Music};
use melonforge_play::saves::Settings;

use super::voices;
use crate::browser::audio::Speaker;
use crate::browser::{page, random};
use crate::game::CurrentGame;
use crate::shell::{Event, Shell};
use crate::ui::{Stored, live};

const LOOK_EVERY_MS: i32 = 150;
/// Notes are handed over this many seconds early, so that a busy page leaves no gap.
const AHEAD: f64 = 0.45;
/// It stops after this many looks at a board that should be moving and is not, as when a match is paused.
const PATIENCE: u32 = 5;
/// This many steps are played when the volume is changed with no board in play.
const SAMPLE_STEPS: u32 = 9;

#[derive(Clone, Copy)]
struct Player {
    shell: Shell,
    game: CurrentGame,
    state: Stored<State>,
}

struct State {
    music: Music,
    is_looking: bool,
    /// The speaker's time of the next step.
    due: f64,
    volume: u32,
    sample_left: u32,
    /// The tick that the board on show was last seen at, and how many times.
    seen: (u32, u32),
}

pub fn start(shell: Shell, game: CurrentGame, is_for_sample: bool) {
    let (music, volume) =
        (Music::new(random::nonce()), shell.settings.read_untracked().music_volume());
    let sample_left = if is_for_sample { SAMPLE_STEPS } else { 0 };
    let state = State { music, is_looking: false, due: 0.0, volume, sample_left, seen: (0, 0) };
    let player = Player { shell, game, state: Stored::new(state) };
    shell.listen(move |event| match event {
        Event::FruitDropped => player.play(),
        Event::SettingsChanged => player.follow_volume(),
        _ => {}
    });
    live::effect(move || {
        game.phase.track();
        untrack(|| player.play());
    });
}

impl Player {
    fn follow_volume(self) {
        let volume = self.shell.settings.read_untracked().music_volume();
        if std::mem::replace(&mut self.state.write().volume, volume) != volume {
            self.state.write().sample_left = SAMPLE_STEPS;
        }
        self.play();
    }

    fn play(self) {
        self.state.write().seen.1 = 0;
        if !std::mem::replace(&mut self.state.write().is_looking, true) {
            self.state.write().due = 0.0;
            // A drop is announced from inside its game, which cannot be looked at until that is done.
            page::after(0, move || untrack(|| self.look()));
        }
    }

    fn look(self) {
        let (danger, mut state) = (self.danger(), self.state.write());
        let played = self.game.with_speaker(|speaker| state.hand_over(speaker, danger));
        // Nothing tells of a match or a replay that goes on after a pause.
        let may_go_on = state.volume > 0 && self.game.target_on_show().is_some();
        state.is_looking = played.is_some_and(|has_more| has_more || may_go_on);
        match state.is_looking {
            true => page::after(LOOK_EVERY_MS, move || untrack(|| self.look())),
            false => state.sample_left = 0,
        }
    }

    /// That of the board in play, if there is one.
    fn danger(self) -> Option<f32> {
        if !self.shell.is_covered() {
            return self.game.is_playing().then(|| self.game.read(|it| music::danger(it.game())));
        }
        let mut danger = None;
        self.game.target_on_show()?.look(&mut |board, _| {
            danger = self.state.write().is_in_play(board.game).then(|| music::danger(board.game));
        });
        danger
    }
}

impl State {
    fn is_in_play(&mut self, game: &Game) -> bool {
        let is_stopped = self.seen.0 == game.tick() && !game.is_waiting();
        self.seen = (game.tick(), if is_stopped { self.seen.1 + 1 } else { 0 });
        game.ending().is_none() && self.seen.1 < PATIENCE
    }

    /// False if there is no more to play.
    fn hand_over(&mut self, speaker: &Speaker, danger: Option<f32>) -> bool {
        let now = speaker.now();
        // It has been silent, or the speaker is a new one, with a clock of its own.
        if self.due <= now || self.due > now + 2.0 {
            self.due = now + 0.1;
            self.music.resume(danger.unwrap_or(0.0));
        }
        let is_wanted =
            |state: &Self| state.volume > 0 && (danger.is_some() || state.sample_left > 0);
        while is_wanted(self) && self.due < now + AHEAD {
            let (step, gain) =
                (self.music.next_step(danger.unwrap_or(0.0)), Settings::gain(self.volume));
            let notes = step.tones.into_iter().flat_map(|tone| voices::notes(tone, gain));
            notes.for_each(|note| _ = speaker.play(note, self.due));
            self.due += f64::from(step.seconds);
            self.sample_left = self.sample_left.saturating_sub(1);
        }
        is_wanted(self)
    }
}
