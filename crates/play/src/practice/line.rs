//! A line of play: where a replay was taken over, and what has been done since.

use std::fmt;

use melonforge_game::{Action, Input};

/// It prints as numbers with dots between, and holds no `~`.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub side: usize,
    /// The replay's inputs count up to this tick, and not at it.
    pub start: u32,
    pub inputs: Vec<Input>,
    /// The tick that the game has been played to.
    pub end: u32,
}

impl Line {
    pub fn new(side: usize, start: u32) -> Self {
        Self { side, start, inputs: Vec::new(), end: 0 }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> = text.split('.').map(|it| it.parse().ok()).collect();
        let [side @ 0..=1, start, end, ref rest @ ..] = numbers?[..] else { return None };
        let input = |pair: &[u32]| {
            let action = match *pair.get(1)? {
                0 => Action::Revive,
                x => Action::Drop { x: x.try_into().ok()? },
            };
            Some(Input { tick: pair[0], action })
        };
        let inputs = rest.chunks(2).map(input).collect::<Option<_>>()?;
        Some(Self { side: side as usize, start, inputs, end })
    }

    /// As it was just before its last drop, which may be one of the replay's `recorded` ones.
    pub fn undone(&self, recorded: &[Input]) -> Option<Self> {
        let is_drop = |input: &Input| input.action != Action::Revive;
        if let Some(last) = self.inputs.iter().rposition(is_drop) {
            let (inputs, end) = (self.inputs[..last].to_vec(), self.inputs[last].tick);
            return Some(Self { inputs, end, ..*self });
        }
        let last = recorded.iter().rfind(|input| input.tick < self.start && is_drop(input))?;
        Some(Self::new(self.side, last.tick))
    }

    /// The tick to which the game runs once `made` inputs have been made.
    pub(super) fn tick_after(&self, made: usize) -> u32 {
        self.inputs.get(made).map_or(self.end, |input| input.tick)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.side, self.start, self.end)?;
        self.inputs.iter().try_for_each(|input| {
            // No fruit can be dropped at 0, which is inside the wall.
            let x = if let Action::Drop { x } = input.action { x } else { 0 };
            write!(formatter, ".{}.{x}", input.tick)
        })
    }
}
