//! An online match's life, as a script of what its sockets do and of the time that passes.
//!
//! The first byte chooses the match, and each four after it are a step. Any bytes are a script, and
//! plays count from where their side stands, so most mutations are still taken by the rules.

mod promises;
mod table;

use melonforge_api::matches::{Command, Drop, Emote, Play};
use melonforge_game::{Format, Mode};

use table::SLOTS;
pub use table::{CODE, Table};

/// Enough for a whole sprint, and for a server to be down until the match is called off.
const MOST_MS: u64 = 150_000;
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy)]
enum Step {
    Connect,
    Disconnect,
    Ready,
    Hide,
    Emote,
    Resign,
    Rematch,
    Play,
    PlayFairly,
    Wait,
    Outage,
    Restart,
    Judge,
}

impl Step {
    const ALL: [Self; 13] = [
        Self::Connect,
        Self::Disconnect,
        Self::Ready,
        Self::Hide,
        Self::Emote,
        Self::Resign,
        Self::Rematch,
        Self::Play,
        Self::PlayFairly,
        Self::Wait,
        Self::Outage,
        Self::Restart,
        Self::Judge,
    ];

    fn by(self, slot: u8, [first, second, third]: [u8; 3]) -> [u8; 4] {
        [self as u8 + slot * Self::ALL.len() as u8, first, second, third]
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let both = |step: Step, values| vec![step.by(0, values), step.by(1, values)];
    let start = [both(Step::Connect, [0; 3]), both(Step::Ready, [1; 3])].concat();
    let opening = [start, vec![Step::PlayFairly.by(0, [6, 9, 7])]].concat();
    let endings = [
        vec![Step::Play.by(0, [40, 39, 100]), Step::Resign.by(1, [0; 3])],
        vec![Step::Connect.by(3, [0; 3]), Step::Hide.by(1, [1; 3]), Step::Wait.by(0, [90, 99, 0])],
        vec![Step::Disconnect.by(0, [0; 3]), Step::Outage.by(0, [130, 250, 0])],
        vec![Step::Play.by(0, [122, 0, 0]), Step::Play.by(0, [3, 0, 0])],
        vec![
            Step::PlayFairly.by(0, [20, 0, 0]),
            Step::Play.by(0, [2, 0, 255]),
            Step::PlayFairly.by(0, [20, 0, 9]),
            Step::Resign.by(1, [0; 3]),
        ],
        vec![Step::PlayFairly.by(0, [125, 250, 37])],
        vec![Step::PlayFairly.by(0, [70, 0, 0])],
    ];
    let afterwards = [vec![Step::Judge.by(0, [0; 3])], both(Step::Rematch, [1; 3])].concat();
    let script = |ending: &[_]| [&opening, ending, &afterwards].concat().concat();
    let scripts = endings.iter().flat_map(|ending| (0..6).map(move |kind| (kind, ending)));
    scripts.map(|(kind, ending)| [vec![kind], script(ending)].concat()).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&kind, script)) = input.split_first() else { return false };
    let (kind, steps) = (usize::from(kind), script.as_chunks::<4>().0);
    if steps.len() > MOST_STEPS {
        return false;
    }
    let mut table = Table::new(Mode::ALL[kind % 2], Format::VERSUS[kind % 3], kind % 12 >= 6);
    for &[choice, first, second, third] in steps {
        let (choice, steps) = (usize::from(choice), Step::ALL.len());
        take(&mut table, Step::ALL[choice % steps], choice / steps % SLOTS, [first, second, third]);
    }
    table.judge();
    true
}

fn take(table: &mut Table, step: Step, slot: usize, values @ [first, second, _]: [u8; 3]) {
    let is_on = first % 2 == 1;
    match step {
        Step::Connect => table.connect(slot),
        Step::Disconnect => table.disconnect(slot),
        Step::Ready => _ = table.say(slot, &Command::Ready(is_on)),
        Step::Hide => _ = table.say(slot, &Command::Hidden(is_on)),
        Step::Emote => _ = table.say(slot, &Command::Emote(Emote::ALL[usize::from(first) % 6])),
        Step::Resign => _ = table.say(slot, &Command::Resign),
        Step::Rematch => _ = table.say(slot, &Command::Rematch(is_on)),
        Step::Play => _ = table.say(slot, &Command::Play(any_play(table, slot, values))),
        Step::PlayFairly => play_fairly(table, values),
        Step::Wait | Step::Outage => {
            for _ in 0..=first {
                if table.state().time < MOST_MS {
                    table.wait(u64::from(second) * 8, matches!(step, Step::Wait));
                }
            }
        }
        Step::Restart => table.restart(),
        Step::Judge => table.judge(),
    }
}

/// It may go backwards, run ahead, or have a drop too soon, too late or in a wall.
fn any_play(table: &Table, slot: usize, [length, place, x]: [u8; 3]) -> Play {
    let from = table.side_at(slot).map_or(0, |side| table.progress().sides[side].tick);
    let tick = |ticks: u8| (from + u32::from(ticks)).saturating_sub(2);
    let drops = (1..u8::MAX).contains(&x).then(|| Drop(tick(place), u16::from(x) * 104));
    Play { tick: tick(length), drops: Vec::from_iter(drops), done: x >= u8::MAX - 1 }
}

/// Both sides keep up with the clock, for long enough to overflow. None of it may be refused.
fn play_fairly(table: &mut Table, [seconds, pause, spread]: [u8; 3]) {
    for _ in 0..seconds {
        if table.state().time >= MOST_MS {
            return;
        }
        table.wait(1000, true);
        for slot in 0..SLOTS {
            if let Some(play) = table.fair_play(slot, pause.into(), spread.into()) {
                assert!(table.say(slot, &Command::Play(play)), "fair play was refused");
            }
        }
    }
}
