//! Joining careers, in any order and any number of times.

use melonforge_api::career::{
    Career, Daily, DeviceCounts, LATEST_SCORES, OPPONENTS_EACH, Opponent, Results, Score, Totals,
};
use melonforge_game::Mode;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn win_against(number: usize) -> Results {
    Results { opponent: Opponent::Person(number.to_string()), matches: [1, 0, 0] }
}

fn mode() -> impl Strategy<Value = Mode> {
    prop_oneof![Just(Mode::Classic), Just(Mode::Tumble)]
}

fn device() -> impl Strategy<Value = DeviceCounts> {
    (0..4u8, 0..3u32, 0..3u32, vec(0..3usize, 0..3)).prop_map(|(name, counted, points, beaten)| {
        let totals = Totals { points, ..Totals::default() };
        let opponents = beaten.into_iter().map(win_against).collect();
        DeviceCounts { device: name.to_string(), counted, totals, opponents }
    })
}

fn score() -> impl Strategy<Value = Score> {
    (0..20u32, 0..3u32, mode(), 0..3u32).prop_map(|(minute, number, mode, score)| Score {
        minute,
        number,
        mode,
        score,
    })
}

fn daily() -> impl Strategy<Value = Daily> {
    (0..4u32, mode(), 0..3u32, 0..3u8, [-2..2, -2..2])
        .prop_map(|(day, mode, score, tier, zones)| Daily { day, mode, score, tier, zones })
}

/// Its lists are in no order, and their values are so few that many come twice.
fn career() -> impl Strategy<Value = Career> {
    (vec(device(), 0..6), vec(score(), 0..150), vec(daily(), 0..10)).prop_map(
        |(devices, scores, dailies)| Career { devices, scores, dailies, ..Career::default() },
    )
}

fn joined(ours: &Career, theirs: &Career) -> Career {
    let mut both = ours.clone();
    both.join(theirs.clone());
    both
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(100) })]

    #[test]
    fn joining_is_commutative(a in career(), b in career()) {
        prop_assert_eq!(joined(&a, &b), joined(&b, &a));
    }

    #[test]
    fn joining_is_associative(a in career(), b in career(), c in career()) {
        prop_assert_eq!(joined(&joined(&a, &b), &c), joined(&a, &joined(&b, &c)));
    }

    #[test]
    fn joining_is_idempotent(a in career(), b in career()) {
        let both = joined(&a, &b);
        for again in [&a, &b, &both] {
            prop_assert_eq!(&joined(&both, again), &both);
        }
    }

    #[test]
    fn joining_keeps_the_latest_counts_and_scores_and_the_best_dailies(a in career(), b in career()) {
        let both = joined(&a, &b);
        for given in a.devices.iter().chain(&b.devices) {
            let kept: Vec<_> = both.devices.iter().filter(|it| it.device == given.device).collect();
            prop_assert!(kept.len() == 1 && kept[0].counted >= given.counted);
        }
        let is_full = both.scores.len() == LATEST_SCORES;
        for given in a.scores.iter().chain(&b.scores) {
            prop_assert!(both.scores.contains(given) || is_full && given.minute <= both.scores[0].minute);
        }
        prop_assert!(both.scores.len() <= LATEST_SCORES && both.scores.is_sorted_by_key(|it| it.minute));
        for given in a.dailies.iter().chain(&b.dailies) {
            let is_same = |it: &&Daily| (it.day, it.mode) == (given.day, given.mode);
            let kept: Vec<_> = both.dailies.iter().filter(is_same).collect();
            prop_assert!(kept.len() == 1 && kept[0].score >= given.score);
            prop_assert!(kept[0].zones[0] <= given.zones[0] && kept[0].zones[1] >= given.zones[1]);
        }
    }
}

#[test]
fn opponents_after_the_hundredth_are_counted_together_and_the_first_hundred_still_apart() {
    let mut counts = DeviceCounts::default();
    let wins = |counts: &DeviceCounts, opponent: Opponent| {
        counts.opponents.iter().find(|it| it.opponent == opponent).map(|it| it.matches[0])
    };
    (1..=OPPONENTS_EACH).for_each(|number| counts.add_match(win_against(number)));
    assert_eq!(wins(&counts, Opponent::Others), None);

    [101, 102, 101, 100].into_iter().for_each(|number| counts.add_match(win_against(number)));
    let opponents = [win_against(100).opponent, win_against(101).opponent, Opponent::Others];
    assert_eq!(opponents.map(|it| wins(&counts, it)), [Some(2), None, Some(3)]);
    assert_eq!((counts.counted, counts.opponents.len()), (104, 101));
}
