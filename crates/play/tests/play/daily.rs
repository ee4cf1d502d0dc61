//! The player's own date, and their streak.

use melonforge_api::career::Daily;
use melonforge_api::time::{DAY, daily_is_open};
use melonforge_game::Mode;
use melonforge_play::daily::{LocalTime, dates_played, longest_streak, streak};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MONDAY: u32 = 20_822;
const LOS_ANGELES: i32 = -480;
const SYDNEY: i32 = 660;

fn played(days: &[(u32, i32)]) -> Vec<Daily> {
    let daily = |&(day, zone): &(u32, i32)| Daily {
        day: MONDAY + day,
        mode: Mode::Classic,
        score: 1,
        tier: 1,
        zones: [zone; 2],
    };
    days.iter().map(daily).collect()
}

fn at(day: u32, minute: i64, zone: i32) -> LocalTime {
    LocalTime { moment: i64::from(MONDAY + day) * DAY + (minute - i64::from(zone)) * 60_000, zone }
}

#[test]
fn a_streak_lasts_until_a_whole_date_has_been_missed() {
    let dailies = played(&[(0, 480), (1, 480), (2, 480)]);
    let streaks = [at(2, 0, 480), at(3, 1439, 480), at(4, 0, 480)].map(|now| streak(&dailies, now));
    assert_eq!(streaks, [3, 3, 0]);
    let dailies = played(&[(0, 0), (1, 0), (2, 0), (4, 0)]);
    assert_eq!((streak(&dailies, at(4, 600, 0)), longest_streak(&dailies)), (1, 3));
}

#[test]
fn both_modes_of_one_date_are_one_day() {
    let mut dailies = played(&[(0, 0), (0, 0), (1, 0)]);
    (dailies[1].mode, dailies[2].mode) = (Mode::Tumble, Mode::Tumble);
    assert_eq!((streak(&dailies, at(1, 0, 0)), dates_played(&dailies)), (2, 2));
}

#[test]
fn a_date_that_a_flight_leaves_out_breaks_nothing_but_a_second_one_does() {
    let before = played(&[(0, LOS_ANGELES), (1, LOS_ANGELES)]);
    assert_eq!([3, 4].map(|day| streak(&before, at(day, 400, SYDNEY))), [2, 0]);
    let after = played(&[(0, LOS_ANGELES), (1, LOS_ANGELES), (3, SYDNEY)]);
    assert_eq!(streak(&after, at(4, 400, SYDNEY)), 3);
}

#[test]
fn flying_back_into_yesterday_keeps_the_streak_and_excuses_no_date() {
    let dailies = played(&[(1, SYDNEY), (2, SYDNEY)]);
    assert_eq!([1, 3, 4].map(|day| streak(&dailies, at(day, 600, LOS_ANGELES))), [2, 2, 0]);
}

#[test]
fn summer_time_neither_breaks_a_streak_nor_excuses_a_date() {
    assert_eq!(streak(&played(&[(0, 60), (1, 120), (2, 60)]), at(3, 0, 60)), 3);
    assert_eq!(streak(&played(&[(0, 60), (2, 120)]), at(2, 0, 120)), 1);
}

#[test]
fn a_game_played_under_a_wrong_clock_leaves_the_streak_as_it_was() {
    let dailies = played(&[(0, 0), (1, 0), (400, 0)]);
    assert_eq!([2, 3].map(|day| streak(&dailies, at(day, 0, 0))), [2, 0]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_zones_date_is_ranked_from_its_first_minute_to_an_hour_past_its_last(zone in -720..=840, minute in 0..1440i64) {
        let now = at(0, minute, zone);
        prop_assert_eq!(now.day(), MONDAY);
        prop_assert!(daily_is_open(MONDAY, now.moment) && daily_is_open(MONDAY, now.moment + 60 * 60_000));
    }

    #[test]
    fn playing_every_date_in_any_zones_is_one_streak(zones in prop::collection::vec(-720..=840, 1..40), last in -720..=840) {
        let days: Vec<_> = (0..).zip(zones).collect();
        prop_assert_eq!(streak(&played(&days), at(days.len() as u32, 0, last)) as usize, days.len());
    }
}
