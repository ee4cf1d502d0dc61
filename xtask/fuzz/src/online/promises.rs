//! What must hold of an online match, whatever its sockets do.

use melonforge_api::matches::{Drop, MatchState, Phase, Update};
use melonforge_game::{Contestant, DELAY, Game, Input, Match, MatchSummary, Recording};

use crate::replay::check_board;

pub fn can_be_stored(state: &MatchState, drops: &[Vec<Drop>; 2]) {
    let text = serde_json::to_string(state).expect("it is plain data");
    assert_eq!(serde_json::from_str(&text).ok().as_ref(), Some(state));
    if let [Some(first), Some(second)] = &state.seats {
        assert_ne!(first.player, second.player, "a player has one seat");
        assert_eq!([first, second].map(|it| it.drops as usize), drops.each_ref().map(Vec::len));
    } else {
        assert_eq!(state.phase(), Phase::Waiting);
    }
    let progress = state.progress(Default::default());
    for (side, other) in progress.sides.iter().zip(progress.sides.iter().rev()) {
        assert!(side.tick <= progress.clock + DELAY, "a side is too far past the clock");
        assert!(other.done || side.tick <= other.tick + DELAY, "a side is too far ahead");
        assert!(side.done || progress.clock <= side.tick + DELAY, "the clock has not waited");
    }
}

pub fn can_be_sent(update: &Update) {
    let text = serde_json::to_string(update).expect("it is plain data");
    assert_eq!(serde_json::from_str(&text).ok().as_ref(), Some(update));
    if let Update::Status(status) = update {
        assert!(status.setup.parse::<Recording>().is_ok());
        let mut others = (0..2).filter(|&side| status.you != Some(side));
        assert!(others.all(|side| status.seats[side].iter().all(|seat| seat.loot.is_none())));
    }
}

pub fn nothing_is_taken_back(before: &MatchState, after: &MatchState) {
    if before.phase() == Phase::Waiting {
        return;
    }
    assert_eq!(before.setup(None), after.setup(None), "the seed and the players are fixed");
    let [then, now] = [before, after].map(|state| state.progress(Default::default()));
    assert!(then.clock <= now.clock);
    for (side, (then, now)) in then.sides.iter().zip(&now.sides).enumerate() {
        assert!(then == now || before.is_playing(side) && then.tick <= now.tick);
    }
    assert!(before.forfeited == [false; 2] || before.forfeited == after.forfeited);
    if before.phase() == Phase::Over {
        assert_eq!((&before.result, before.tally), (&after.result, after.tally));
    }
}

pub fn only_the_socket_is_lost(mut before: MatchState, after: &MatchState, socket: u64) {
    before.disconnect(socket);
    assert_eq!(&before, after, "a refused command has changed the match");
}

pub fn the_drops_were_made(played: &Match, drops: &[Vec<Drop>; 2]) {
    let players = [0, 1].map(|_| Contestant::Person(String::new()));
    let replay = played.replay(players).expect("it was only played");
    for (side, (made, taken)) in replay.inputs.iter().zip(drops).enumerate() {
        let game = played.game(side);
        let is_played = |tick: &u32| *tick < game.tick().min(played.tick());
        let made = made.iter().map(|input| input.tick).filter(is_played);
        assert!(made.eq(taken.iter().map(|drop| drop.0).filter(is_played)), "a drop was not made");
        check_board(game);
    }
}

pub fn the_result_is_proved(state: &MatchState, judged: &MatchSummary) {
    let Some(result) = &state.result else {
        let sides = state.progress(Default::default()).sides;
        let has_stopped = state.forfeited.contains(&true) || sides.iter().all(|side| side.done);
        return assert!(!has_stopped, "nobody can play on, yet there is no result");
    };
    let Ok(Recording::Match(replay)) = result.replay.parse() else { panic!("it cannot be read") };
    let mut played = replay.start().expect("the result's replay can be started");
    while replay.advance(&mut played, &mut |_, _| {}).expect("the result's replay is legal") {
        (0..2).for_each(|side| the_cooldown_is_the_games(played.game(side), &replay.inputs[side]));
    }
    let summary = played.summary();
    assert_eq!((summary.winner, summary.scores), (result.winner, result.scores));
    assert_eq!(&summary, judged);
}

/// The server takes drops with no board to try them on, so its test must agree with a board at every tick.
fn the_cooldown_is_the_games(game: &Game, inputs: &[Input]) {
    let last = inputs.iter().map(|input| input.tick).rfind(|&tick| tick < game.tick());
    let is_allowed = game.rules().allows_drop_at(game.tick(), last);
    assert!(game.ending().is_some() || is_allowed == (game.cooldown() == 0));
}
