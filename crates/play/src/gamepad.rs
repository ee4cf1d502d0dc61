//! A gamepad's buttons and stick as what they mean, and which control of a screen lies in a direction.

use crate::aim::{Steering, Way};

/// A stick that is pushed less than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// One that is pushed further moves through a menu.
const MENU_PUSH: f32 = 0.6;
/// A direction that is held repeats after this many ms, and then this often.
const REPEAT_MS: [f64; 2] = [400.0, 130.0];

/// Places in the browsers' standard layout.
const BOTTOM_FACE: usize = 0;
const RIGHT_FACE: usize = 1;
const START: usize = 9;
const CROSS: [(usize, Heading); 4] =
    [(12, Heading::Up), (13, Heading::Down), (14, Heading::Left), (15, Heading::Right)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

/// A push to one side gives both `Steer` and `Move`. A board heeds the first, and a menu the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadInput {
    Steer(Steering),
    Move(Heading),
    Confirm,
    Back,
    Pause,
    /// A pad has gone. Its player cannot pause, so a board that is in play does.
    Unplugged,
}

/// How a pad stands at one moment.
#[derive(Clone, Default)]
pub struct Reading {
    pub buttons: Vec<bool>,
    /// Right and down, from -1 to 1.
    pub stick: [f32; 2],
}

#[derive(Default)]
pub struct Gamepad {
    before: Option<Reading>,
    /// The way in which it is held, and when that next repeats.
    held: Option<(Heading, f64)>,
}

impl Reading {
    fn is_down(&self, button: usize) -> bool {
        self.buttons.get(button) == Some(&true)
    }

    fn tilt(&self) -> f32 {
        let [x, _] = self.stick;
        x.signum() * ((x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    }

    fn heading(&self) -> Option<Heading> {
        let [x, y] = self.stick;
        let pushed = match x.abs() > y.abs() {
            _ if x.abs().max(y.abs()) < MENU_PUSH => None,
            true => Some(if x < 0.0 { Heading::Left } else { Heading::Right }),
            false => Some(if y < 0.0 { Heading::Up } else { Heading::Down }),
        };
        CROSS.into_iter().find(|&(button, _)| self.is_down(button)).map(|(_, it)| it).or(pushed)
    }
}

impl Gamepad {
    /// What has been done since the last reading. The press that woke the pad does nothing.
    pub fn read(&mut self, now: Reading, now_ms: f64) -> Vec<PadInput> {
        let before = self.before.replace(now.clone()).unwrap_or_else(|| {
            self.repeat(now.heading(), now_ms);
            Reading { stick: [0.0; 2], ..now.clone() }
        });
        let mut inputs = Vec::new();
        for (button, way) in [(CROSS[2].0, Way::Left), (CROSS[3].0, Way::Right)] {
            let steering = if now.is_down(button) { Steering::Press } else { Steering::Release };
            let has_changed = now.is_down(button) != before.is_down(button);
            inputs.extend(has_changed.then_some(PadInput::Steer(steering(way))));
        }
        // A stick says where it is for as long as it is pushed, since a pause lets go of it.
        if now.tilt() != 0.0 || before.tilt() != 0.0 {
            inputs.push(PadInput::Steer(Steering::Tilt(now.tilt())));
        }
        inputs.extend(self.repeat(now.heading(), now_ms).map(PadInput::Move));
        let presses = [
            (BOTTOM_FACE, PadInput::Confirm),
            (RIGHT_FACE, PadInput::Back),
            (START, PadInput::Pause),
        ];
        let is_new =
            |&(button, _): &(usize, PadInput)| now.is_down(button) && !before.is_down(button);
        inputs.extend(presses.into_iter().filter(is_new).map(|(_, input)| input));
        inputs
    }

    fn repeat(&mut self, heading: Option<Heading>, now_ms: f64) -> Option<Heading> {
        let due = self.held.filter(|&(held, _)| Some(held) == heading).map(|(_, due)| due);
        if due.is_some_and(|due| now_ms < due) {
            return None;
        }
        self.held = heading.map(|it| (it, now_ms + REPEAT_MS[usize::from(due.is_some())]));
        heading
    }
}

/// A control's left, top, right and bottom.
pub type Bounds = [f64; 4];

/// The place among `others` of the one that a move from `from` leads to: the nearest that lies that
/// way, with those straight ahead preferred.
pub fn nearest(from: Bounds, heading: Heading, others: &[Bounds]) -> Option<usize> {
    // Turned so that the move is towards rising numbers: back and front edge, then the two sides.
    let turned = |[left, top, right, bottom]: Bounds| match heading {
        Heading::Right => [left, right, top, bottom],
        Heading::Left => [-right, -left, top, bottom],
        Heading::Down => [top, bottom, left, right],
        Heading::Up => [-bottom, -top, left, right],
    };
    let [back, front, low, high] = turned(from);
    let cost = |(place, &other): (usize, &Bounds)| {
        let [near, far, other_low, other_high] = turned(other);
        let aside = (other_low - high).max(low - other_high).max(0.0);
        let off_centre = (other_low + other_high - low - high).abs();
        let is_ahead = near > (back + front) / 2.0 && far > front;
        is_ahead.then_some((place, (near - front).max(0.0) + 4.0 * aside + off_centre / 50.0))
    };
    others
        .iter()
        .enumerate()
        .filter_map(cost)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(place, _)| place)
}
