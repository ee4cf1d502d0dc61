//! Which stretches of play are taken, and playing a match from them.

use melonforge_api::matches::{Closing, Command, Drop, Play, Plays, play_on};
use melonforge_game::{Format, Match, Mode, Policy};

use crate::table::*;

/// Ten seconds in, where Ann has just dropped at tick 610 and run to 620, and Bo has run to 600.
fn under_way() -> Table {
    let mut table = Table::playing();
    table.pass(10_000, &[ANN, BO]);
    table.say(ANN, play(620, &[610]));
    table
}

fn drop_at(x: u16) -> Command {
    Command::Play(Play { tick: 700, drops: vec![Drop(650, x)], done: false })
}

#[test]
fn play_is_taken_up_to_each_limit() {
    for command in [play(620, &[]), play(720, &[]), play(640, &[640]), play(720, &[640, 670, 720])]
    {
        let mut table = under_way();
        assert_eq!(table.state.obey(&table.clients[ANN], &command), Ok(Some(ANN)), "{command:?}");
    }
}

#[test]
fn play_past_a_limit_changes_nothing_but_that_its_socket_has_gone() {
    use Closing::{IllegalPlay, TooFarAhead};
    for (command, why) in [
        (play(721, &[]), TooFarAhead),
        (play(u32::MAX, &[]), TooFarAhead),
        (play(619, &[]), IllegalPlay),
        (play(620, &[610]), IllegalPlay),
        (play(700, &[639]), IllegalPlay),
        (play(700, &[701]), IllegalPlay),
        (play(700, &[640, 640]), IllegalPlay),
        (play(700, &[640, 669]), IllegalPlay),
        (play(700, &[690, 650]), IllegalPlay),
        (drop_at(0), IllegalPlay),
        (drop_at(u16::MAX), IllegalPlay),
    ] {
        let (mut table, mut left) = (under_way(), under_way());
        assert_eq!(table.state.obey(&table.clients[ANN], &command), Err(why), "{command:?}");
        assert_eq!(table.state.obey(&table.clients[ANN], &play(700, &[650])), Ok(None));
        left.leave(ANN);
        assert_eq!(table.state, left.state, "{command:?}");
    }
}

#[test]
fn a_drop_may_not_be_put_into_ticks_that_were_reported_without_it() {
    let mut table = under_way();
    let refused = table.state.obey(&table.clients[BO], &play(650, &[599]));
    assert_eq!(refused, Err(Closing::IllegalPlay));
}

#[test]
fn one_may_be_two_seconds_past_the_other_and_further_once_that_one_is_done() {
    let mut table = under_way();
    table.pass(2000, &[]);
    let attempt = |table: &Table| table.state.clone().obey(&table.clients[ANN], &play(721, &[]));
    assert_eq!(attempt(&table), Err(Closing::TooFarAhead));
    table.say(BO, Command::Play(Play { tick: 600, drops: Vec::new(), done: true }));
    assert_eq!(attempt(&table), Ok(Some(ANN)));
}

#[test]
fn play_is_refused_before_the_start_and_ignored_after_a_forfeit() {
    let mut table = Table::waiting();
    table.say(ANN, Command::Ready(true));
    assert_eq!(table.state.obey(&table.clients[ANN], &play(0, &[])), Err(Closing::IllegalPlay));
    let mut table = under_way();
    table.say(BO, Command::Resign);
    let resigned = table.state.clone();
    table.say(ANN, play(700, &[650]));
    table.say(ANN, Command::Resign);
    assert_eq!((&table.state, table.state.forfeited), (&resigned, [false, true]));
}

#[test]
fn a_sprint_is_done_at_its_last_tick_and_has_none_after_it() {
    let mut table = Table::playing();
    table.pass(119_900, &[ANN, BO]);
    assert_eq!(table.state.obey(&table.clients[BO], &play(7201, &[])), Err(Closing::IllegalPlay));
    table.say(ANN, play(7200, &[]));
    assert_eq!(table.progress().sides.map(|side| side.done), [true, false]);
}

/// A whole match, its empty boards, and its drops as they would be sent.
fn recorded() -> (Match, Match, [Vec<Drop>; 2]) {
    let setup = Table::open(Mode::Classic, Format::Attack).started().state.setup(None);
    let mut whole = setup.start().unwrap();
    Policy::play_match(&mut whole, [Policy::Blind, Policy::Random]);
    let inputs = whole.replay(setup.players.clone()).unwrap().inputs;
    let drops = inputs.map(|inputs| inputs.into_iter().filter_map(Drop::of).collect());
    (whole, setup.start().unwrap(), drops)
}

#[test]
fn a_match_that_comes_in_uneven_stretches_ends_as_it_did_whole() {
    let ((whole, mut played, mut drops), mut plays) = (recorded(), Plays::default());
    for turn in 0..whole.tick() {
        let side = turn as usize % 2;
        let tick = plays.known_to[side] + [170, 45][side];
        let due = drops[side].partition_point(|drop| drop.0 <= tick);
        plays.add(side, &Play { tick, drops: drops[side].drain(..due).collect(), done: false });
        assert!(play_on(&mut played, &plays, u64::MAX));
        assert!(played.game(side).tick() <= tick);
    }
    assert_eq!(played.summary(), whole.summary());
}

#[test]
fn those_who_are_done_are_played_to_the_end_unless_that_is_too_much_work() {
    let ((whole, mut played, drops), mut plays) = (recorded(), Plays::default());
    for (side, drops) in drops.into_iter().enumerate() {
        plays.add(side, &Play { tick: 0, drops, done: true });
    }
    assert!(!play_on(&mut played, &plays, whole.game(0).work() / 2));
    assert_eq!(played.outcome(), None);
    assert!(play_on(&mut played, &plays, u64::MAX));
    assert_eq!(played.summary(), whole.summary());
}
