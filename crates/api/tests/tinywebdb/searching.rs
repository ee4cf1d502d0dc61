//! Finding the latest games among thousands.

use melonforge_game::Mode;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::service::{MINUTE, NOW, Order, Service, replay};

const ORDERS: [Order; 3] = [Order::AsWritten, Order::Reversed, Order::Shuffled];
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// A game of each of these ages in ms, the oldest written first.
fn with_games(ages: &[i64]) -> Service {
    let mut service = Service::default();
    for (&age, game) in ages.iter().rev().zip(1..) {
        service.write("a", 1 + game % 7, NOW - age, &replay(Mode::Tumble, game.into()));
    }
    service
}

/// The ages on the leaderboard, youngest first, and how many requests it took.
fn read(service: &mut Service, order: Order, now: i64) -> (Vec<i64>, u64) {
    service.order = order;
    let listing = service.read_at(Mode::Tumble, now).unwrap();
    assert!(listing.lines.is_sorted_by(|above, below| above.entry.score >= below.entry.score));
    let mut ages: Vec<_> = listing.lines.iter().map(|line| NOW - line.entry.at).collect();
    ages.sort();
    (ages, service.requests.take())
}

#[test]
fn a_small_leaderboard_takes_one_request() {
    let ages: Vec<_> = (0..99).map(|row| row * 9 * DAY).collect();
    assert_eq!(read(&mut with_games(&ages), Order::Shuffled, NOW), (ages[..20].to_vec(), 1));
}

#[test]
fn a_live_leaderboard_of_thousands_takes_few_requests_in_any_order_and_with_any_clock() {
    for (gap, most) in [(1000, 25), (MINUTE, 7), (20 * MINUTE, 3), (6 * HOUR, 2)] {
        let ages: Vec<_> = (0..3000).map(|row| row * gap).collect();
        let mut service = with_games(&ages);
        for order in ORDERS {
            for error in [-45, 0, 10] {
                let (found, requests) = read(&mut service, order, NOW + error * MINUTE);
                assert_eq!(found, ages[..20]);
                assert!(requests <= most, "{gap} {order:?} {error}: {requests}");
            }
        }
    }
}

#[test]
fn thousands_of_rows_with_no_replays_are_not_all_read() {
    let (mut service, ages) =
        (Service::default(), Vec::from_iter((0..5000).map(|row| row * MINUTE)));
    for age in ages.iter().rev() {
        service.write_json(NOW - age, &json!({"n": "old", "s": 1, "t": NOW - age}));
    }
    for order in ORDERS {
        let (found, requests) = read(&mut service, order, NOW);
        assert!(found == ages[..20] && requests <= 20, "{order:?}: {requests}");
        let other = service.read(Mode::Classic);
        assert!(other.lines.is_empty() && other.is_partial && service.requests.take() <= 30);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 24, ..ProptestConfig::default() })]

    #[test]
    fn the_leaderboard_is_the_latest_twenty_whatever_the_bursts_and_lulls(
        bursts in prop::collection::vec((0..34u32, 10..24u32, 1..300usize), 0..6),
    ) {
        let (mut ages, mut age) = (Vec::new(), 0);
        for (lull, gap, count) in bursts {
            age += 1 << lull;
            ages.extend((0..count).map(|_| { age += 1 << gap; age }));
        }
        let mut service = with_games(&ages);
        for order in ORDERS {
            prop_assert_eq!(&read(&mut service, order, NOW).0[..], &ages[..ages.len().min(20)]);
        }
    }
}
