//! The sounds of a match, in the scale of the game's own.

use melonforge_game::{Ending, Event};

use crate::browser::audio::Note;
use crate::browser::audio::Wave::{Sine, Triangle};
use crate::game::Cue;
use crate::game::sound::tunes::{note, run};

/// The kinds, each of which takes turns with itself.
const CLOCK: usize = 0;
const STONES: usize = 1;
const STANDING: usize = 2;

/// A number of the countdown, or at 0 the start.
pub fn count(number: u32) -> Cue {
    let notes = match number {
        0 => || {
            [8, 10, 13]
                .map(|step| Note { hold: 0.2, ..note(Triangle, 0.0, step, 0.4, 0.12) })
                .into()
        },
        _ => || vec![Note { hold: 0.08, ..note(Triangle, 0.0, 5, 0.15, 0.22) }],
    };
    Cue::Own(CLOCK, notes)
}

/// One of a sprint's last seconds: a tick, which doubles for the last three.
pub fn second(left: u32) -> Cue {
    let notes = match left {
        ..=3 => || run(Sine, 0.0, 0.09, &[14, 14], 0.07, 0.2),
        _ => || vec![note(Sine, 0.0, 12, 0.07, 0.18)],
    };
    Cue::Own(CLOCK, notes)
}

pub fn lead(is_good: bool) -> Cue {
    let notes = match is_good {
        true => || run(Triangle, 0.0, 0.08, &[7, 8, 12], 0.3, 0.14),
        false => || run(Triangle, 0.0, 0.12, &[6, 3], 0.3, 0.14),
    };
    Cue::Own(STANDING, notes)
}

pub fn draw() -> Cue {
    Cue::Own(STANDING, || run(Triangle, 0.2, 0.22, &[5, 8, 5, 8], 0.5, 0.18))
}

pub fn emote() -> Cue {
    Cue::Own(STANDING, || run(Sine, 0.0, 0.06, &[10, 14], 0.15, 0.12))
}

/// `is_near` if it happened on the board of someone who is listening.
pub(super) fn of(event: Event, is_near: bool) -> Option<Cue> {
    let notes = match (event, is_near) {
        (Event::StonesSent { .. }, true) => {
            || vec![Note { slide: (0.3, 0.25), hold: 0.2, ..note(Sine, 0.05, 13, 0.15, 0.12) }]
        }
        // What the other has sent is heard as a falling whistle, two seconds before it is here.
        (Event::StonesSent { .. }, false) => {
            || vec![Note { slide: (2.5, 0.5), hold: 0.4, ..note(Sine, 0.0, 6, 0.2, 0.09) }]
        }
        (Event::StonesArrived { .. }, true) => {
            || run(Triangle, 0.0, 0.07, &[1, 0, 1, 0], 0.08, 0.26)
        }
        (Event::StonesCancelled { .. }, true) => || run(Sine, 0.05, 0.05, &[13, 15], 0.25, 0.12),
        (Event::StoneFell, true) => {
            || vec![Note { pitch: 110.0, slide: (2.0, 0.1), ..note(Triangle, 0.0, 0, 0.22, 0.3) }]
        }
        (Event::StoneCrumbled { .. }, true) => {
            || run(Triangle, 0.0, 0.03, &[9, 4, 7, 2], 0.04, 0.14)
        }
        (Event::Ended(Ending::Lost), _) => || {
            vec![Note {
                pitch: 130.8,
                slide: (3.0, 0.3),
                hold: 0.2,
                ..note(Triangle, 0.0, 0, 0.3, 0.24)
            }]
        },
        _ => return None,
    };
    Some(Cue::Own(STONES, notes))
}
