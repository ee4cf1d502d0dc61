//! The calendar of the leaderboards. Moments are in ms since 1970, and days and months are UTC's.

use chrono::{Datelike, NaiveDate};

const HOUR: i64 = 3_600_000;
/// The length of a day.
pub const DAY: i64 = 24 * HOUR;

/// The date of a moment, in days since 1970.
pub fn day_of(moment: i64) -> u32 {
    (moment / DAY).clamp(0, u32::MAX.into()) as u32
}

/// The month of a moment, in months since January 1970.
pub fn month_of(moment: i64) -> u32 {
    let date = i32::try_from(day_of(moment)).ok().and_then(NaiveDate::from_epoch_days);
    let date = date.unwrap_or(NaiveDate::MAX);
    (date.year() - 1970) as u32 * 12 + date.month0()
}

/// When a day's challenge stops ranking runs: an hour after the day ends. Until then its replays are
/// secret, since their drops would be good in anyone's game.
pub fn daily_deadline(day: u32) -> i64 {
    (i64::from(day) + 1) * DAY + HOUR
}

/// Whether a run of that day's challenge is ranked if it arrives at `moment`.
pub fn daily_is_open(day: u32, moment: i64) -> bool {
    day <= day_of(moment) && moment < daily_deadline(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_turn_at_midnight_for_five_centuries() {
        let mut start = 0;
        for month in 0..500 * 12 {
            let year = 1970 + month / 12;
            let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let lengths = [31, 28 + i64::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
            let end = start + lengths[month as usize % 12] * DAY;
            assert_eq!([start, end - 1].map(month_of), [month; 2]);
            start = end;
        }
    }

    #[test]
    fn a_moment_outside_the_calendar_is_in_its_first_or_last_month() {
        assert_eq!([i64::MIN, -1].map(month_of), [0; 2]);
        assert!(month_of(i64::MAX) > month_of(100_000 * 365 * DAY));
    }
}
