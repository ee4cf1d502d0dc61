//! The music, half a beat at a time. As the pile rises it quickens, turns to the minor, and gains a heartbeat.
//!
//! Its tunes keep to C major pentatonic, as the effects do, so that no merge can clash with it.

use melonforge_game::{Dice, Game, clamp};

use crate::story::pile_height;

const STEPS_PER_BAR: u32 = 8;
const BARS_PER_PHRASE: u32 = 4;
/// Beats a minute, at ease and at the line.
const TEMPO: [f32; 2] = [72.0, 108.0];
/// A pile is no worry up to this share of the way to the line.
const SAFE_HEIGHT: f32 = 0.5;
/// The share of a change in the danger that each step takes up, so that one bounce changes nothing.
const FOLLOWING: f32 = 0.22;
/// From these, the harmony is minor and fuller; and the heartbeat takes the bass's place.
const UNEASY: f32 = 0.45;
const ALARMED: f32 = 0.78;

/// Each a root and the three notes over it, as MIDI numbers. Then the chord that it becomes when uneasy.
const CHORDS: [([u8; 4], usize); 6] = [
    ([48, 55, 60, 64], 1), // C
    ([45, 52, 57, 60], 5), // A minor
    ([41, 53, 57, 60], 4), // F
    ([43, 50, 55, 62], 5), // G, with no third
    ([50, 53, 57, 62], 4), // D minor
    ([40, 52, 55, 62], 5), // E minor seventh
];

/// Four bars: their chords, and their tune with a character for each half beat. Digits count up the
/// scale from middle C, and a dot leaves the last note to ring.
const PHRASES: [([usize; 4], &str); 8] = [
    ([0, 1, 2, 3], "3.5.6.7. 6...5.4. 5..4..2. 3......."),
    ([0, 1, 3, 0], "3.5.6.7. 9...7.6. 8..6..3. 5......."),
    ([2, 0, 4, 3], "..9.8.9. 7...5... ..6.5.4. 3...6..."),
    ([2, 0, 3, 0], "..9.8.9. 7...8.7. 6..3..6. 5......."),
    ([1, 5, 2, 0], "4..5..7. 8...7... 9..7..5. 7......."),
    ([1, 4, 3, 3], "4..5..7. 6...4... 3.4.6.8. 6......."),
    ([0, 2, 0, 3], "........ ........ ........ ....3.4."),
    ([1, 2, 4, 3], "7....... ....5... 6....... ........"),
];
/// Pairs of phrases that ask and answer, or that leave the ear a rest. Dice pick the next.
const SECTIONS: [[usize; 2]; 6] = [[0, 1], [2, 3], [4, 5], [7, 6], [4, 3], [6, 7]];
const SCALE: [u8; 10] = [60, 62, 64, 67, 69, 72, 74, 76, 79, 81];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Tune,
    Chord,
    Bass,
    Heartbeat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub voice: Voice,
    /// A MIDI number: 60 is middle C.
    pub pitch: u8,
    /// From 0 to 1, of its voice's loudest.
    pub strength: f32,
}

/// What begins to sound at one half beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub tones: Vec<Tone>,
    /// Until the next.
    pub seconds: f32,
}

pub struct Music {
    dice: Dice,
    step: u32,
    section: usize,
    /// As the music has followed it, and as it was when the bar began.
    danger: f32,
    bar_danger: f32,
}

/// How worried the music should be, from 0 to 1.
pub fn danger(game: &Game) -> f32 {
    clamp((pile_height(game) - SAFE_HEIGHT) / (1.0 - SAFE_HEIGHT) + game.danger(), 0.0, 1.0)
}

impl Music {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, 0), step: 0, section: 0, danger: 0.0, bar_danger: 0.0 }
    }

    /// After a silence, it starts again at the beginning of its bar.
    pub fn resume(&mut self, danger: f32) {
        (self.step, self.danger) = (self.step - self.step % STEPS_PER_BAR, danger);
    }

    pub fn next_step(&mut self, danger: f32) -> Step {
        self.danger += (danger - self.danger) * FOLLOWING;
        let (bar, beat) = (self.step / STEPS_PER_BAR, self.step % STEPS_PER_BAR);
        if beat == 0 {
            self.bar_danger = self.danger;
        }
        let (chords, tune) = PHRASES[SECTIONS[self.section][(bar / BARS_PER_PHRASE) as usize]];
        let bar = (bar % BARS_PER_PHRASE) as usize;
        let (chord, minor) = CHORDS[chords[bar]];
        let chord = if self.bar_danger >= UNEASY { CHORDS[minor].0 } else { chord };
        let written = tune.as_bytes()[bar * (STEPS_PER_BAR as usize + 1) + beat as usize];
        let tones =
            [self.tune(written, beat), self.harmony(chord, beat), self.bass(chord[0], beat)];
        self.move_on();
        let tempo = TEMPO[0] + (TEMPO[1] - TEMPO[0]) * self.danger;
        Step { tones: tones.into_iter().flatten().collect(), seconds: 30.0 / tempo }
    }

    fn move_on(&mut self) {
        self.step = (self.step + 1) % (2 * BARS_PER_PHRASE * STEPS_PER_BAR);
        if self.step == 0 {
            let others = SECTIONS.len() as u32 - 1;
            self.section = (self.section + 1 + self.dice.roll(others) as usize) % SECTIONS.len();
        }
    }

    fn tune(&mut self, written: u8, beat: u32) -> Option<Tone> {
        let pitch = *SCALE.get(usize::from(written.checked_sub(b'0')?))?;
        Some(self.tone(Voice::Tune, pitch, if beat == 0 { 1.0 } else { 0.85 }))
    }

    /// A broken chord. At ease it leaves out notes, and other ones each time.
    fn harmony(&mut self, chord: [u8; 4], beat: u32) -> Option<Tone> {
        let pitch = chord[[1, 1, 2, 3, 2, 3, 2, 1][beat as usize]];
        let is_played = match beat {
            0 => false,
            2 | 4 => true,
            _ => self.bar_danger >= UNEASY || self.dice.roll(3) == 0,
        };
        is_played
            .then(|| self.tone(Voice::Chord, pitch, if beat.is_multiple_of(2) { 1.0 } else { 0.7 }))
    }

    fn bass(&mut self, root: u8, beat: u32) -> Option<Tone> {
        let (voice, strength) = match beat {
            0 | 4 if self.danger >= ALARMED => (Voice::Heartbeat, 1.0),
            1 | 5 if self.danger >= ALARMED => (Voice::Heartbeat, 0.65),
            0 => (Voice::Bass, 1.0),
            4 if self.bar_danger >= UNEASY => (Voice::Bass, 0.7),
            _ => return None,
        };
        Some(self.tone(voice, root, strength))
    }

    /// No two notes are struck quite alike.
    fn tone(&mut self, voice: Voice, pitch: u8, strength: f32) -> Tone {
        Tone { voice, pitch, strength: strength * (1.0 - self.dice.roll(20) as f32 / 100.0) }
    }
}
