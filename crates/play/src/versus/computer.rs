//! The computer as a side of a match: when it thinks, and how its hand moves. The thinking itself is
//! done elsewhere, so that it holds up no frame.

use melonforge_game::board::WIDTH;
use melonforge_game::{Game, Match, MatchReplay, Policy, clamp};

/// It is always the second side.
pub(super) const SIDE: usize = 1;
/// It begins to think this many ticks before a drop is due, which leaves time to answer and to aim.
const LEAD: u32 = 42;
/// In px a tick.
const HAND_SPEED: f32 = 13.0;

pub(super) struct Computer {
    pub policy: Policy,
    /// Where it is pointing.
    pub hand: f32,
    /// How many drops it had made when it last asked.
    asked_after: Option<u32>,
    /// Where that fruit is to go, once that is known.
    target: Option<f32>,
}

/// Where should the computer drop the fruit that it holds at the end of `replay`?
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub policy: Policy,
    pub replay: MatchReplay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub x: f32,
    /// Which drop it is for, from 0.
    pub drop: u32,
}

/// Answers questions. It keeps its own copy of the match, and plays only what is new to it.
#[derive(Default)]
pub struct Thinker(Option<(MatchReplay, Match)>);

impl Computer {
    pub fn new(policy: Policy) -> Self {
        Self { policy, hand: WIDTH / 2.0, asked_after: None, target: None }
    }

    /// True once for each fruit, when it is time to think about it.
    pub fn begins_to_think(&mut self, game: &Game) -> bool {
        let is_due = self.asked_after != Some(game.drops())
            && game.ending().is_none()
            && ticks_to_drop(self.policy, game) <= LEAD;
        if is_due {
            (self.asked_after, self.target) = (Some(game.drops()), None);
        }
        is_due
    }

    /// One that comes after its fruit has dropped by itself is of no use.
    pub fn hear(&mut self, answer: Answer, game: &Game) {
        if answer.drop == game.drops() {
            self.target = answer.x.is_finite().then(|| game.aim(answer.x));
        }
    }

    /// Whether it would be aiming by now, if it knew where.
    pub fn is_at_a_loss(&self, game: &Game) -> bool {
        self.target.is_none() && game.ending().is_none() && ticks_to_drop(self.policy, game) < LEAD
    }

    /// Moves its hand for one tick, and gives where it drops, if it does.
    pub fn move_hand(&mut self, game: &Game) -> Option<f32> {
        let target = self.target.filter(|_| self.asked_after == Some(game.drops()))?;
        self.hand = clamp(target, self.hand - HAND_SPEED, self.hand + HAND_SPEED);
        self.target.take_if(|_| self.hand == target && ticks_to_drop(self.policy, game) == 0)
    }
}

fn ticks_to_drop(policy: Policy, game: &Game) -> u32 {
    let held_for = game.rules().longest_hold.zip(game.hold_left()).map(|(most, left)| most - left);
    policy.drop_interval().saturating_sub(held_for.unwrap_or(0))
}

/// It looks at the board as that will be when the drop is due.
pub(super) fn choose(policy: Policy, game: &Game) -> Answer {
    let (drop, mut trial) = (game.drops(), game.view().trial());
    trial.run(ticks_to_drop(policy, game));
    let mut player = policy.player(game.origin().seed().wrapping_add(drop.into()));
    Answer { x: player.choose(trial.view()), drop }
}

impl Thinker {
    /// `None` if the replay breaks the rules.
    pub fn answer(&mut self, Question { policy, replay }: Question) -> Option<Answer> {
        let known = self.0.take().filter(|(earlier, _)| leads_to(earlier, &replay));
        let mut played = known.map_or_else(|| replay.start().ok(), |(_, played)| Some(played))?;
        while replay.advance(&mut played, &mut |_, _| {}).ok()? {}
        let answer = choose(policy, played.game(SIDE));
        self.0 = Some((replay, played));
        Some(answer)
    }
}

fn leads_to(earlier: &MatchReplay, later: &MatchReplay) -> bool {
    let is_past = |side: usize| {
        let rest = later.inputs[side].strip_prefix(&earlier.inputs[side][..]);
        rest.is_some_and(|rest| rest.iter().all(|input| input.tick >= earlier.last_tick))
    };
    (earlier.seed, earlier.ruleset, &earlier.shapes) == (later.seed, later.ruleset, &later.shapes)
        && earlier.last_tick <= later.last_tick
        && (0..2).all(is_past)
}
