//! When the clock runs, and who pays for the time that it stands.

use melonforge_api::matches::{Command, Hold, Play};

use crate::table::*;

const NOBODY: [bool; 2] = [false; 2];

/// Passes time until someone forfeits, and gives the whole seconds that it took.
fn seconds_to_forfeit(table: &mut Table, playing: &[usize]) -> u64 {
    let started = table.state.time;
    while table.state.forfeited == NOBODY {
        assert!(table.state.time < 1_000_000, "nobody ever forfeits");
        table.pass(100, playing);
    }
    (table.state.time - started) / 1000
}

#[test]
fn after_the_countdown_the_clock_keeps_real_time_at_no_cost() {
    let mut table = Table::waiting();
    table.pass(5000, &[]);
    let mut table = table.started();
    table.pass(2100, &[]);
    assert_eq!(table.progress().clock, 0);
    table.pass(60_000, &[ANN, BO]);
    table.state.advance_to(0);
    assert_eq!(table.progress().clock, 3600);
    assert_eq!((table.holds(), table.seconds_left()), ([None; 2], [30; 2]));
}

#[test]
fn one_who_stalls_or_leaves_stops_the_clock_after_two_seconds_and_forfeits_thirty_later() {
    for hold in [Hold::Behind, Hold::Absent] {
        let mut table = Table::playing();
        if hold == Hold::Absent {
            table.leave(BO);
        }
        table.pass(12_000, &[ANN]);
        assert_eq!(table.progress().clock, 120);
        assert_eq!((table.holds(), table.seconds_left()), ([None, Some(hold)], [30, 20]));
        assert_eq!(seconds_to_forfeit(&mut table, &[ANN]), 20);
        assert_eq!(table.state.forfeited, [false, true]);
    }
}

#[test]
fn hiding_the_page_stops_the_clock_at_once() {
    let mut table = Table::playing();
    table.pass(1000, &[ANN, BO]);
    table.say(ANN, Command::Hidden(true));
    table.pass(100, &[BO]);
    assert_eq!((table.progress().clock, table.holds()), (60, [Some(Hold::Hidden), None]));
    assert_eq!(seconds_to_forfeit(&mut table, &[BO]), 30);
    assert_eq!(table.state.forfeited, [true, false]);
}

#[test]
fn every_kind_of_hold_comes_out_of_the_same_thirty_seconds() {
    let mut table = Table::playing();
    table.say(BO, Command::Hidden(true));
    table.pass(10_000, &[ANN]);
    table.come_back(BO);
    table.pass(5000, &[ANN, BO]);
    table.leave(BO);
    table.pass(12_000, &[ANN]);
    table.come_back(BO);
    table.say(BO, play(table.progress().clock, &[]));
    table.pass(5000, &[ANN, BO]);
    assert_eq!(table.seconds_left(), [30, 10]);
    assert_eq!(seconds_to_forfeit(&mut table, &[ANN]), 12);
}

#[test]
fn one_who_runs_at_half_speed_forfeits_after_about_a_minute() {
    let (mut table, mut tenths) = (Table::playing(), 0);
    while table.state.forfeited == NOBODY && tenths < 1000 {
        table.pass(100, &[ANN]);
        tenths += 1;
        table.say(BO, play(3 * tenths, &[]));
    }
    assert_eq!((table.state.forfeited, tenths / 10), ([false, true], 64));
}

#[test]
fn one_who_is_done_may_leave_and_cannot_resign() {
    let mut table = Table::playing();
    table.say(BO, Command::Play(Play { done: true, ..Play::default() }));
    table.say(BO, Command::Resign);
    table.say(BO, Command::Hidden(true));
    table.leave(BO);
    table.pass(60_000, &[ANN]);
    assert_eq!((table.progress().clock, table.holds()), (3600, [None; 2]));
    assert_eq!(table.state.forfeited, NOBODY);
}

#[test]
fn two_who_leave_at_about_the_same_time_have_both_forfeited() {
    for (gap, forfeited) in [(0, [true; 2]), (4000, [true; 2]), (5000, [true, false])] {
        let mut table = Table::playing();
        table.leave(ANN);
        table.pass(gap, &[BO]);
        table.leave(BO);
        seconds_to_forfeit(&mut table, &[]);
        assert_eq!(table.state.forfeited, forfeited, "{gap}");
    }
}

#[test]
fn one_who_has_little_time_left_but_is_there_does_not_forfeit_with_the_other() {
    let mut table = Table::playing();
    table.say(ANN, Command::Hidden(true));
    table.pass(29_000, &[BO]);
    table.say(ANN, Command::Hidden(false));
    seconds_to_forfeit(&mut table, &[ANN]);
    assert_eq!(table.state.forfeited, [false, true]);
}

#[test]
fn time_in_which_no_server_wrote_counts_against_nobody() {
    let mut table = Table::playing();
    table.pass(2000, &[ANN]);
    table.leave(BO);
    (0..50).for_each(|_| table.step(1501));
    assert_eq!(table.seconds_left(), [30; 2]);
    table.step(1500);
    assert_eq!(table.seconds_left(), [30, 29]);
}

#[test]
fn time_in_which_one_players_server_is_down_counts_against_neither() {
    let mut table = Table::playing();
    table.pass(2000, &[ANN]);
    table.is_up[BO] = false;
    table.pass(1600, &[ANN]);
    table.say(ANN, Command::Hidden(true));
    table.pass(100_000, &[]);
    assert_eq!(table.holds(), [Some(Hold::Hidden), Some(Hold::ServerDown)]);
    table.come_back(BO);
    assert_eq!((table.seconds_left(), table.state.forfeited), ([30; 2], NOBODY));
}

#[test]
fn after_two_minutes_without_a_players_server_it_is_called_off_as_a_draw() {
    let mut table = Table::playing();
    table.is_up[BO] = false;
    assert_eq!(seconds_to_forfeit(&mut table, &[ANN]), 120);
    table.judge();
    assert_eq!((table.state.result.unwrap().winner, table.state.tally), (None, [0; 2]));
}

#[test]
fn a_server_that_is_alone_counts_those_who_do_not_come_back_to_it_as_absent() {
    let mut table = Table::playing();
    table.is_up[BO] = false;
    table.pass(8000, &[ANN]);
    table.state.disconnect_silent(8000);
    assert_eq!(table.holds(), [None, Some(Hold::ServerDown)]);
    table.pass(100, &[ANN]);
    table.state.disconnect_silent(8000);
    assert_eq!((table.holds(), table.seconds_left()), ([None, Some(Hold::Absent)], [30; 2]));
}
