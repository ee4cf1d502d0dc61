//! Online matches as the page plays them, whatever the network does.

use melonforge_api::matches::{Closing, Emote, Hold, Phase};
use melonforge_game::{Dice, Format, Outcome, Recording, Report};
use melonforge_play::online_match::{OnlineMatch, Stage, Stop};

use crate::network::{Network, Page};

const NEAR: (u32, u32) = (20, 10);
/// 300 ms each way, give or take 100.
const FAR: (u32, u32) = (200, 200);

/// Plays to the end, where every page must show what the server's replay comes to.
#[track_caller]
fn finish(network: &mut Network) -> Option<usize> {
    let is_over = |page: &Page| {
        let known = page.online.known.as_ref();
        known.is_some_and(|it| {
            it.status().phase == Phase::Over && matches!(it.stage(), Stage::Over(_))
        })
    };
    network.run_until(|it| it.pages.iter().all(is_over));
    let result = network.state.result.clone().unwrap();
    let Ok(Recording::Match(replay)) = result.replay.parse() else { panic!("it is no match") };
    let played = replay.play().unwrap();
    for known in network.pages.iter().map(Page::known) {
        let hashes = [0, 1].map(|seat| known.games().game(known.seat_of(seat)).hash());
        assert_eq!(hashes, [0, 1].map(|seat| played.game(seat).hash()));
        let winner = known.games().outcome().and_then(Outcome::winner);
        assert_eq!(winner.map(|side| known.seat_of(side)), result.winner);
    }
    result.winner
}

fn seconds_left(network: &Network) -> [u32; 2] {
    network.pages[0].known().status().seats.each_ref().map(|it| it.as_ref().unwrap().seconds_left)
}

#[test]
fn over_a_slow_and_uneven_network_no_board_stalls_and_all_agree_on_each_format() {
    for (seed, format) in (1..).zip(Format::VERSUS) {
        let mut network = Network::playing(format, seed, FAR);
        let mut moved_at = [[(0, network.now()); 2]; 2];
        network.run_until(|it| {
            for (page, boards) in it.pages.iter().zip(&mut moved_at) {
                for (side, (tick, at)) in boards.iter_mut().enumerate() {
                    // The own board runs in every frame, and the other at no less than half speed.
                    let frames = ((it.now() - *at) * 0.06).round() as usize;
                    assert!(frames <= 1 + side, "{format}: side {side} stood at tick {tick}");
                    if std::mem::replace(tick, page.tick(side)) != *tick {
                        *at = it.now();
                    }
                }
            }
            it.pages.iter().any(|page| !page.known().is_in_play())
        });
        finish(&mut network);
        assert!(network.drops.iter().all(|drops| drops.len() > 40));
        assert_eq!((seconds_left(&network), &network.closings[..]), ([30, 30], &[][..]));
    }
}

#[test]
fn a_drop_is_on_the_own_board_at_once_and_on_the_other_screen_later() {
    let mut network = Network::playing(Format::Duel, 1, FAR);
    network.pages[1].stride = None;
    network.run(2.0);
    let drops = |network: &Network| {
        [1, 0].map(|page| network.pages[page].known().games().game(1 - page).drops())
    };
    let [before, _] = drops(&network);
    assert!(network.pages[1].online.known.as_mut().unwrap().drop_at(Some(50.0)));
    assert_eq!(drops(&network), [before + 1, before]);
    network.run(1.9);
    assert_eq!(drops(&network), [before + 1; 2]);
}

#[test]
fn an_outage_stops_both_after_two_seconds_and_each_is_told_why() {
    let mut network = Network::playing(Format::Attack, 1, NEAR);
    network.run(5.0);
    network.pages[1].is_cut_off = true;
    network.run(1.5);
    assert_eq!([0, 1].map(|page| network.stop(page)), [None, None]);
    network.run(1.0);
    assert_eq!(
        [0, 1].map(|page| network.stop(page)),
        [Some(Stop::For(1, Hold::Behind)), Some(Stop::Offline)]
    );
    network.run(2.5);
    assert_eq!(network.stop(0), Some(Stop::For(1, Hold::Absent)));
    let made = network.pages[1].known().games().game(0).drops() as usize;
    assert!(made > network.drops[1].len(), "some were made in the dark");

    network.pages[1].is_cut_off = false;
    network.run(0.5);
    assert_eq!([0, 1].map(|page| network.stop(page)), [None, None]);
    assert!(network.drops[1].len() >= made);
    assert_eq!(seconds_left(&network), [30, 27]);
    finish(&mut network);
}

#[test]
fn a_hidden_page_stops_both_at_once_and_forfeits_after_thirty_seconds_in_all() {
    let mut network = Network::playing(Format::Sprint, 1, NEAR);
    for (seconds, left) in [(20.5, 10), (5.0, 5)] {
        network.pages[0].online.wishes.is_hidden = true;
        network.run(0.2);
        let tick = network.pages[1].tick(0);
        network.run(seconds - 0.2);
        assert_eq!(
            (network.stop(1), network.pages[1].tick(0)),
            (Some(Stop::For(1, Hold::Hidden)), tick)
        );
        network.pages[0].online.wishes.is_hidden = false;
        network.run(3.0);
        assert_eq!((network.stop(1), seconds_left(&network)), (None, [left, 30]));
    }
    network.pages[0].online.wishes.is_hidden = true;
    network.run(5.0);
    network.pages[0].online.wishes.is_hidden = false;
    assert_eq!(finish(&mut network), Some(1));
    assert_eq!(network.pages[1].known().games().forfeited(), [false, true]);
}

#[test]
fn a_page_that_runs_at_half_speed_forfeits_and_the_other_loses_no_time() {
    let mut network = Network::playing(Format::Sprint, 1, FAR);
    network.pages.iter_mut().for_each(|page| page.stride = None);
    network.pages[1].slowness = 2;
    assert_eq!(finish(&mut network), Some(0));
    assert_eq!(seconds_left(&network), [30, 0]);
}

#[test]
fn a_reload_goes_on_from_what_is_stored_with_no_countdown_and_catches_up_with_the_clock() {
    let mut network = Network::playing(Format::Attack, 2, NEAR);
    network.run(20.0);
    network.pages[1].reload();
    network.pages[1].is_cut_off = true;
    let stored = network.drops[1].clone();
    network.run(1.5);
    network.pages[1].is_cut_off = false;
    network.run(0.2);
    let known = network.pages[1].known();
    assert_eq!((known.stage(), known.count(), known.status().you), (Stage::Playing, 0, Some(1)));
    network.run(10.0);
    assert!(network.pages[0].tick(0).abs_diff(network.pages[1].tick(0)) < 45);
    assert!(network.drops[1].starts_with(&stored));
    finish(&mut network);
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_gets_it_back_only_when_asked() {
    let mut network = Network::playing(Format::Duel, 1, NEAR);
    network.run(5.0);
    network.open("Bo").stride = Some(33);
    network.run(10.0);
    assert_eq!(network.pages[1].online.connection.ending(), Some(Closing::Replaced));
    assert!(network.pages[2].tick(0) > network.pages[1].tick(0) + 300);

    network.pages[1].online.reconnect();
    network.run(1.0);
    assert_eq!(network.pages.pop().unwrap().online.connection.ending(), Some(Closing::Replaced));
    finish(&mut network);
}

#[test]
fn one_who_comes_late_watches_both_boards_and_cannot_drop() {
    let mut network = Network::playing(Format::Attack, 3, FAR);
    network.run(15.0);
    let watcher = network.open("Cy");
    (watcher.online.wishes.seat, watcher.stride) = (true, Some(10));
    network.run(5.0);
    assert_eq!(network.pages[2].known().status().you, None);
    assert!((0..2).all(|side| network.pages[2].tick(side) + 120 > network.pages[side].tick(0)));
    finish(&mut network);
}

#[test]
fn giving_up_and_asking_for_a_rematch_outlast_a_lost_socket() {
    let mut network = Network::playing(Format::Duel, 1, FAR);
    network.run(5.0);
    network.pages[0].online.wishes.resigns = true;
    network.pages.iter_mut().for_each(|page| page.online.wishes.rematch = true);
    network.frame();
    network.kill_server();
    network.is_server_down = false;
    assert_eq!(finish(&mut network), Some(1));
    network.run(1.0);
    assert!(network.state.rematch(0).is_some());
    assert_eq!([0, 1].map(|page| network.pages[page].known().tally()), [[0, 1], [1, 0]]);
}

#[test]
fn an_emote_is_seen_once_and_not_again_after_a_reload() {
    let mut network = Network::playing(Format::Duel, 1, NEAR);
    network.pages[1].online.show_emote(Emote::Wow);
    network.run(1.0);
    let seen = [0, 1].map(|page| network.pages[page].online.take_emotes());
    assert_eq!(seen, [[(1, Emote::Wow)], [(0, Emote::Wow)]]);
    network.pages[0].reload();
    network.run(1.0);
    assert_eq!(network.pages[0].online.take_emotes(), []);
}

#[test]
fn the_replay_of_a_match_in_play_has_the_servers_sides() {
    let mut network = Network::playing(Format::Attack, 1, NEAR);
    network.run(20.0);
    for known in network.pages.iter().map(Page::known) {
        let Ok(Recording::Match(replay)) = known.replay().unwrap().parse() else { panic!() };
        assert_eq!(
            replay.inputs.each_ref().map(|it| it[5]),
            network.drops.each_ref().map(|it| it[5].input())
        );
        assert!(matches!(Recording::Match(replay).verify(), Ok(Report::Match(it)) if !it.over));
    }
}

#[test]
fn whatever_befalls_a_match_nothing_stored_is_lost_and_all_see_one_result() {
    for seed in 0..9 {
        let (mut dice, format) = (Dice::new(seed, 1), Format::VERSUS[seed as usize % 3]);
        let mut network = Network::playing(format, seed, (dice.roll(300), dice.roll(300)));
        network.open("Cy");
        while network.state.phase() == Phase::Playing {
            let (page, stored) = (dice.roll(3) as usize, network.drops.clone());
            match dice.roll(4) {
                0 => network.pages[page].is_cut_off = true,
                1 => network.pages[page].online.wishes.is_hidden = true,
                2 => network.pages[page].reload(),
                _ => network.kill_server(),
            }
            network.run(f64::from(dice.roll(60)) / 10.0);
            let page = &mut network.pages[page];
            (page.is_cut_off, page.online.wishes.is_hidden, network.is_server_down) =
                (false, false, false);
            network.run(f64::from(dice.roll(120)) / 10.0);
            assert!((0..2).all(|side| network.drops[side].starts_with(&stored[side])));
        }
        finish(&mut network);
    }
}

#[test]
fn what_this_release_cannot_follow_asks_for_an_update() {
    for message in
        [r#"{"closing":"otherRelease"}"#, r#"{"closing":"newReason"}"#, r#"{"status":7}"#]
    {
        let mut online = OnlineMatch::new("ABC234".into());
        assert!(online.connection.is_due(0.0, false));
        online.hear(message, 1.0);
        assert_eq!(online.connection.ending(), Some(Closing::OtherRelease));
        assert!(!online.connection.is_due(60_000.0, false));
    }
}

#[test]
fn a_socket_is_tried_again_at_least_each_second_but_never_by_a_hidden_page() {
    let mut online = OnlineMatch::new("ABC234".into());
    assert!(!online.connection.is_due(0.0, true));
    let mut tries = Vec::new();
    for now in (0..5000).map(f64::from) {
        if online.connection.is_due(now, false) {
            tries.push(now);
            online.lose_socket(now);
        }
    }
    assert_eq!(tries, [0.0, 125.0, 375.0, 875.0, 1875.0, 2875.0, 3875.0, 4875.0]);
}

#[test]
fn a_server_that_is_there_but_stores_nothing_is_not_blamed_on_the_other_player() {
    let mut network = Network::playing(Format::Duel, 1, NEAR);
    network.pages[0].is_cut_off = true;
    for _ in 0..10 {
        network.run(0.5);
        let now = network.now();
        network.pages[0].online.hear(r#""pulse""#, now);
    }
    assert_eq!(network.stop(0), Some(Stop::Offline));
}

#[test]
fn one_who_has_overflowed_may_leave_a_sprint_without_forfeiting() {
    let mut network = Network::playing(Format::Sprint, 1, NEAR);
    network.pages[0].stride = None;
    network.run_until(|it| it.pages[1].known().is_played_on_alone());
    assert!(!network.pages[0].known().is_played_on_alone());
    network.pages.pop();
    assert_eq!(finish(&mut network), Some(1));
    assert_eq!((network.state.forfeited, network.pages[0].tick(0)), ([false; 2], 7200));
}

#[test]
fn a_seat_that_is_refused_for_a_limit_is_not_asked_for_again_and_again() {
    let mut network = Network::new(Format::Duel, 1);
    network.open("Ann");
    network.run(1.0);
    let (now, online) = (network.now(), &mut network.pages[0].online);
    online.wishes.seat = true;
    assert_eq!(online.take_messages(), [r#"{"ready":true}"#]);
    online.hear(r#"{"closing":"tooMany"}"#, now);
    assert!(online.is_refused);
    network.run(2.0);
    assert!(network.pages[0].online.connection.wants_socket());
    assert_eq!(network.state.seats, [None, None]);
}

#[test]
fn a_hidden_player_is_needed_to_start_and_to_play_but_not_once_they_have_overflowed() {
    let is_needed = |network: &Network| network.pages[0].known().needs_player();
    let hide = |network: &mut Network, is_hidden| {
        network.pages[0].online.wishes.is_hidden = is_hidden;
        network.run(1.0);
    };
    let mut network = Network::new(Format::Duel, 1);
    network.delay = NEAR;
    network.open("Ann").online.wishes.seat = true;
    network.run(1.0);
    hide(&mut network, true);
    assert!(!is_needed(&network), "nobody has come yet");
    network.open("Bo").online.wishes.seat = true;
    network.run(1.0);
    assert!(is_needed(&network));

    hide(&mut network, false);
    network.run(5.0);
    hide(&mut network, true);
    assert!(is_needed(&network));

    hide(&mut network, false);
    network.pages[0].stride = Some(0);
    network.run_until(|it| !it.pages[0].known().is_in_play());
    hide(&mut network, true);
    assert_eq!((network.state.phase(), is_needed(&network)), (Phase::Playing, false));
}
