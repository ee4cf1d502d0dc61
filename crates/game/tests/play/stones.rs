//! The stones of `attack`.

use melonforge_game::{
    Autoplayer, Event, Format, Game, Match, Mode, Policy, Rules, Shapes, StoneCount,
};
use proptest::prelude::*;

use crate::boards::*;
use crate::whole_games::assert_inside_and_finite;

fn attack(mode: Mode) -> Rules {
    mode.rules().in_format(Format::Attack)
}

fn sent(events: &[Event]) -> Vec<u32> {
    let count = |event: &Event| match *event {
        Event::StonesSent { count, .. } => Some(count),
        _ => None,
    };
    events.iter().filter_map(count).collect()
}

/// Plays until `go_on` says no or the match is decided. It is given each tick's events, by side.
fn watch(played: &mut Match, seed: u64, mut go_on: impl FnMut(&Match, [&[Event]; 2]) -> bool) {
    let mut players = [seed, !seed].map(|seed| Autoplayer::new(Policy::Greedy, seed));
    while played.outcome().is_none() {
        for (side, player) in players.iter_mut().enumerate() {
            _ = player.due_drop(played.game(side)).map(|x| played.drop_at(side, x).is_ok());
        }
        let mut events = [Vec::new(), Vec::new()];
        played.step(&mut |side, event| events[side].push(event));
        if !go_on(played, [&events[0], &events[1]]) {
            return;
        }
    }
}

fn stones_in(game: &Game) -> u32 {
    game.fruits().filter(|(fruit, _)| fruit.is_stone).count() as u32
}

#[test]
fn larger_pairs_send_more_and_only_in_an_attack() {
    let sent_by = |rules, pair| {
        let mut game = round_game(rules, 1);
        place_pair(&mut game, pair);
        sent(&run(&mut game, 5)).iter().sum::<u32>()
    };
    let by_tier: Vec<_> = (0..11).map(|pair| sent_by(attack(Mode::Classic), pair)).collect();
    assert_eq!(by_tier, [0, 0, 0, 0, 0, 1, 2, 4, 6, 8, 12]);
    assert_eq!(sent_by(Mode::Classic.rules().in_format(Format::Duel), 8), 0);
}

#[test]
fn a_merge_sends_twice_as_many_from_tick_6000_and_three_times_from_12000() {
    let sent_at = |tick: u32| {
        let rules = Rules { longest_hold: None, ..attack(Mode::Classic) };
        let mut game = round_game(rules, 1);
        run(&mut game, tick - 1);
        place_pair(&mut game, 7);
        sent(&run(&mut game, 1))
    };
    assert_eq!([5_999, 6_000, 11_999, 12_000].map(sent_at), [[4], [8], [8], [12]]);
}

#[test]
fn each_link_of_a_chain_sends_one_more() {
    let mut game = round_game(attack(Mode::Classic), 1);
    place_pair(&mut game, 3);
    place(&mut game, 4, 300.0, 642.0);
    assert_eq!(sent(&run(&mut game, 30)), [1], "a pair of tier 4 sends none by itself");
    run(&mut game, 100);
    let at = positions(&game)[0];
    place(&mut game, 5, at.x, at.y - 116.0);
    assert_eq!(sent(&run(&mut game, 30)), [1], "the chain has run out");
}

/// For each stone that reached side 1, how long it waited to fall, or `None` if it was cancelled.
fn waits_of_stones_that_arrive_120_ticks_after_their_merge(seed: u64) -> Vec<Option<u32>> {
    let (mut due, mut arrivals, mut falls) = (Vec::new(), Vec::new(), Vec::new());
    let mut played = new_match(Format::Attack, Mode::Classic, seed);
    watch(&mut played, seed, |played, [left, right]| {
        due.extend(
            sent(left).into_iter().flat_map(|count| vec![played.tick() + 120; count as usize]),
        );
        for event in right {
            match *event {
                Event::StonesArrived { count } => {
                    arrivals.extend(vec![played.tick(); count as usize])
                }
                Event::StonesCancelled { count } => falls.extend(vec![None; count as usize]),
                Event::StoneFell => falls.push(Some(played.tick())),
                _ => {}
            }
        }
        true
    });
    due.retain(|&tick| tick <= played.tick());
    assert_eq!(arrivals, due);
    falls.iter().zip(arrivals).map(|(fell, came)| Some((*fell)? - came)).collect()
}

#[test]
fn stones_arrive_120_ticks_after_their_merge_and_fall_no_sooner_than_300_later() {
    let waits: Vec<_> =
        (1..4).flat_map(waits_of_stones_that_arrive_120_ticks_after_their_merge).collect();
    assert_eq!(waits.iter().flatten().min(), Some(&300));
    assert!(waits.contains(&None), "some were cancelled");
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn stones_balance_merge_with_nothing_crumble_only_at_a_merge_and_stay_in_the_box(
        mode in prop::sample::select(&Mode::ALL[..]), seed: u64,
    ) {
        let (mut crumbled, mut fruit) = ([0, 0], [0, 0]);
        let mut played = new_match(Format::Attack, mode, seed);
        watch(&mut played, seed, |played, events| {
            for side in 0..2 {
                let game = played.game(side);
                let count = |is_it: fn(&Event) -> bool| events[side].iter().filter(|it| is_it(it)).count() as u32;
                let gone = count(|it| matches!(it, Event::StoneCrumbled { .. }));
                let merged = count(|it| matches!(it, Event::Merged { .. })) + 2 * count(|it| matches!(it, Event::Cleared { .. }));
                assert!(gone == 0 || merged > 0);
                (crumbled[side], fruit[side]) = (crumbled[side] + gone, fruit[side] + merged);

                let StoneCount { cancelled, waiting, fallen, .. } = game.stones();
                let crossing: u32 = played.on_their_way_to(side).iter().map(|it| it.count).sum();
                assert_eq!(played.game(1 - side).stones().sent, crossing + waiting + cancelled + fallen);
                assert_eq!(stones_in(game), fallen - crumbled[side]);
                assert_eq!(game.fruits().len() as u32 - stones_in(game), game.drops() - fruit[side]);
                assert_inside_and_finite(game);
            }
            true
        });
        prop_assert!(crumbled[0] + crumbled[1] > 0);
    }

    #[test]
    fn a_pile_with_stones_comes_to_rest_in_12_seconds_and_stays_there(
        mode in prop::sample::select(&Mode::ALL[..]), is_concave: bool, seed: u64,
    ) {
        let shapes = if is_concave { boomerangs() } else { Shapes::built_in(mode) };
        let rules = Rules { longest_hold: None, danger_limit: u32::MAX, ..attack(mode) };
        let mut played = Match::new(rules, seed, shapes);
        watch(&mut played, seed, |played, _| stones_in(played.game(0)) < 4 && played.tick() < 9_000);
        prop_assume!(stones_in(played.game(0)) >= 4);
        let mut quiet = 0;
        while quiet < 720 && played.outcome().is_none() {
            quiet += 1;
            played.step(&mut |_, event| if !matches!(event, Event::Impact { .. }) { quiet = 0 });
        }
        prop_assume!(played.outcome().is_none());
        let before = positions(played.game(0));
        for (index, (_, body)) in played.game(0).fruits().enumerate() {
            prop_assert!(body.velocity().length() <= 1.0);
            prop_assert!(played.game(0).fruits().take(index).all(|(_, other)| body.gap_to(other) >= -0.5));
        }
        (0..600).for_each(|_| played.step(&mut |_, _| {}));
        let after = positions(played.game(0));
        prop_assert!(before.iter().zip(after).all(|(&from, to)| (to - from).length() <= 1.0));
    }
}

#[test]
fn a_player_sees_the_stones_that_wait_and_a_trial_has_none() {
    let mut played = Match::new(attack(Mode::Classic), 1, Shapes::built_in(Mode::Classic));
    let mut arrived = 0;
    watch(&mut played, 1, |played, _| {
        arrived = played.game(0).stones().waiting.max(played.game(1).stones().waiting);
        arrived == 0
    });
    let views = [0, 1].map(|side| played.game(side).view());
    assert!(arrived > 0 && views.iter().any(|view| view.waiting_stones() == arrived));
    assert_eq!(views.map(|view| view.trial().view().waiting_stones()), [0, 0]);
}
