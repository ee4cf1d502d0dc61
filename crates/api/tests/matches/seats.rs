//! Who plays, when a match starts, and what its players may say besides their play.

use melonforge_api::matches::{Closing, Command, Emote, Hold, MatchState, Phase, rematch_code};
use melonforge_game::Recording;

use crate::table::*;

fn names(table: &Table) -> [String; 2] {
    table.seats().map(|seat| seat.map(|seat| seat.name).unwrap_or_default())
}

fn seed_shown(table: &Table) -> u64 {
    let setup = table.seen_by(&table.clients[ANN]).unwrap().setup;
    let Ok(Recording::Match(setup)) = setup.parse() else { panic!("{setup}") };
    setup.seed
}

fn reserved() -> Table {
    let mut table = Table::waiting();
    let players = table.clients.clone().map(|client| (client.player, client.name));
    table.state = MatchState::reserved(table.state.ruleset, EXPIRY, players);
    table
}

#[test]
fn the_first_two_to_be_ready_play_and_only_then_is_there_a_seed() {
    let (mut table, cy) = (Table::waiting(), client("Cy", 3));
    table.state.connect(&cy);
    table.say(ANN, Command::Ready(true));
    table.say(ANN, Command::Ready(true));
    table.state.start_if_ready(0, || panic!("nobody is there to play Ann"));
    assert_eq!((names(&table), seed_shown(&table)), (["Ann".into(), "".into()], 0));

    table.say(BO, Command::Ready(true));
    table.state.obey(&cy, &Command::Ready(true)).unwrap();
    table.start();
    table.state.start_if_ready(0, || panic!("it has a seed"));
    assert_eq!((table.state.phase(), seed_shown(&table)), (Phase::Playing, SEED));
    let sides =
        [&table.clients[ANN], &table.clients[BO], &cy].map(|it| table.seen_by(it).unwrap().you);
    assert_eq!(sides, [Some(0), Some(1), None]);
}

#[test]
fn a_seat_can_be_given_up_only_before_the_start() {
    let mut table = Table::waiting();
    table.say(ANN, Command::Ready(true));
    table.say(ANN, Command::Ready(false));
    table.say(BO, Command::Ready(true));
    assert_eq!(names(&table), ["Bo", ""]);
    let mut table = table.started();
    table.say(ANN, Command::Ready(false));
    assert_eq!(names(&table), ["Bo", "Ann"]);
}

#[test]
fn it_starts_only_while_both_are_there_and_looking() {
    let mut table = reserved();
    let mut after = |change: fn(&mut Table)| {
        change(&mut table);
        table.start();
        (table.state.phase(), table.holds()[BO])
    };
    assert_eq!(after(|it| it.come_back(ANN)), (Phase::Waiting, Some(Hold::Absent)));
    let hide = |table: &mut Table| {
        table.come_back(BO);
        table.say(BO, Command::Hidden(true));
    };
    assert_eq!(after(hide), (Phase::Waiting, Some(Hold::Hidden)));
    assert_eq!(after(|it| it.say(BO, Command::Hidden(false))), (Phase::Playing, None));
}

#[test]
fn an_invitation_that_has_run_out_is_unknown_and_never_starts() {
    let mut table = Table::waiting();
    [ANN, BO].into_iter().for_each(|side| table.say(side, Command::Ready(true)));
    let expires_in = |table: &Table, now| {
        table.state.status(CODE, "", &table.clients[ANN], now).map(|status| status.expires_in)
    };
    let left = [0, EXPIRY - 1, EXPIRY].map(|now| expires_in(&table, now));
    assert_eq!(left, [Ok(600), Ok(1), Err(Closing::UnknownMatch)]);
    table.state.start_if_ready(EXPIRY, || panic!("it has run out"));
    table.start();
    assert_eq!(expires_in(&table, EXPIRY), Ok(0));
}

#[test]
fn a_reserved_match_takes_no_stranger_and_is_called_off_by_either_player() {
    let mut table = reserved();
    table.state.obey(&client("Cy", 3), &Command::Ready(true)).unwrap();
    table.state.obey(&client("Cy", 3), &Command::Ready(false)).unwrap();
    assert_eq!(names(&table), ["Ann", "Bo"]);
    table.come_back(BO);
    table.say(BO, Command::Ready(false));
    assert!(table.state.has_expired(0));
}

#[test]
fn a_second_socket_takes_the_seat_over_and_the_first_has_no_more_say() {
    let mut table = Table::playing();
    let first = table.clients[ANN].clone();
    table.come_back(ANN);
    assert_eq!(table.seen_by(&first), Err(Closing::Replaced));
    let before = table.state.clone();
    for command in [play(9, &[0]), Command::Resign, Command::Hidden(true), Command::Ready(true)] {
        assert_eq!(table.state.obey(&first, &command), Ok(None));
    }
    table.state.disconnect(first.socket);
    assert_eq!(table.state, before);
}

#[test]
fn a_name_changes_only_before_the_start() {
    let mut table = Table::waiting();
    table.say(ANN, Command::Ready(true));
    table.clients[ANN].name = "Anna".into();
    table.come_back(ANN);
    assert_eq!(names(&table)[ANN], "Anna");
    let mut table = table.started();
    table.clients[ANN].name = "Annie".into();
    table.come_back(ANN);
    assert_eq!(names(&table)[ANN], "Anna");
}

#[test]
fn a_player_has_one_emote_a_second_and_a_watcher_has_none() {
    let mut table = Table::playing();
    let mut after = |wait, emote| {
        table.pass(wait, &[]);
        table.say(BO, Command::Emote(emote));
        table.state.obey(&client("Cy", 3), &Command::Emote(Emote::Oops)).unwrap();
        table.seats().map(|seat| seat.unwrap().emote)
    };
    assert_eq!(after(0, Emote::Hello), [None, Some((1, Emote::Hello))]);
    assert_eq!(after(900, Emote::Wow), [None, Some((1, Emote::Hello))]);
    assert_eq!(after(100, Emote::Hello), [None, Some((2, Emote::Hello))]);
}

#[test]
fn a_result_is_taken_once_and_only_from_a_decided_match() {
    let mut table = Table::playing();
    table.judge();
    assert_eq!(table.state.phase(), Phase::Playing);
    let mut table = Table::over();
    assert_eq!((table.state.result.clone().unwrap().winner, table.state.tally), (Some(BO), [0, 1]));
    table.state.seats.iter_mut().flatten().for_each(|seat| assert!(seat.owed.take().is_some()));
    let paid = table.state.clone();
    table.judge();
    assert_eq!(table.state, paid);
}

#[test]
fn loot_is_shown_to_its_owner_alone() {
    let mut table = Table::over();
    table.state.seats[ANN].as_mut().unwrap().loot = Some("null".into());
    let shown = |to| table.seen_by(&table.clients[to]).unwrap().seats[ANN].clone().unwrap().loot;
    assert_eq!([shown(ANN), shown(BO)], [Some("null".into()), None]);
}

#[test]
fn a_rematch_needs_both_to_ask_after_the_result_and_to_stay() {
    let mut early = Table::playing();
    [ANN, BO].into_iter().for_each(|side| early.say(side, Command::Rematch(true)));
    assert_eq!(early.state.rematch(EXPIRY), None);

    let mut table = Table::over();
    table.say(ANN, Command::Rematch(true));
    table.leave(ANN);
    table.say(BO, Command::Rematch(true));
    assert_eq!((table.state.rematch(EXPIRY), table.holds()), (None, [Some(Hold::Absent), None]));
    table.come_back(ANN);
    table.say(ANN, Command::Rematch(true));
    let next = table.state.rematch(EXPIRY).unwrap();
    assert_eq!((next.phase(), next.tally, next.seed), (Phase::Waiting, [0, 1], None));
    assert_eq!(table.clients.each_ref().map(|it| next.side_of(it.player)), [Some(0), Some(1)]);

    let code = |table: &Table| table.seen_by(&table.clients[ANN]).unwrap().rematch;
    assert_eq!(code(&table), None);
    table.state.has_rematch = true;
    assert_eq!(code(&table), Some(rematch_code(CODE)));
}
