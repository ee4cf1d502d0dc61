//! A review's marks as text, which is how they leave its worker and outlast a reload.

use melonforge_game::{Action, Mark};

/// Four numbers for each, with dots between.
pub fn text(marks: &[Mark]) -> String {
    let steps = |x| if let Action::Drop { x } = Action::drop_at(x) { x.into() } else { 0 };
    let numbers =
        marks.iter().flat_map(|it| [it.drop, it.tick, steps(it.played), steps(it.better)]);
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(".")
}

/// It stops at the first that cannot be read.
pub fn parse(text: &str) -> Vec<Mark> {
    let mut numbers = text.split('.').map_while(|number| number.parse::<u32>().ok());
    let place = |steps: u32| Action::Drop { x: steps.try_into().ok()? }.x();
    let mut mark = || {
        let (drop, tick) = (numbers.next()?, numbers.next()?);
        Some(Mark { drop, tick, played: place(numbers.next()?)?, better: place(numbers.next()?)? })
    };
    std::iter::from_fn(&mut mark).collect()
}
