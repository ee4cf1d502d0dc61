//! The calendar of the leaderboards. Moments are in ms since 1970, and days and months are UTC's.
//! A daily challenge goes by its player's own date, so it is open while that date is current anywhere.

use chrono::{Datelike, NaiveDate};

const HOUR: i64 = 3_600_000;
/// The length of a day.
pub const DAY: i64 = 24 * HOUR;
/// A date begins this long before UTC's in the first time zone, and ends this long after it in the last.
const EARLIEST_ZONE: i64 = 14 * HOUR;
const LATEST_ZONE: i64 = 12 * HOUR;
/// For a game that was begun just before midnight.
const GRACE: i64 = HOUR;

/// The date of a moment, in days since 1970.
pub fn day_of(moment: i64) -> u32 {
    (moment / DAY).clamp(0, u32::MAX.into()) as u32
}

/// The date that `text` names, as days since 1970 or as `YYYY-MM-DD`. There is none before 1970.
pub fn day_named(text: &str) -> Option<u32> {
    let from_date = || text.parse::<NaiveDate>().ok()?.to_epoch_days().try_into().ok();
    text.parse().ok().or_else(from_date)
}

/// The month of a moment, in months since January 1970.
pub fn month_of(moment: i64) -> u32 {
    let date = i32::try_from(day_of(moment)).ok().and_then(NaiveDate::from_epoch_days);
    let date = date.unwrap_or(NaiveDate::MAX);
    (date.year() - 1970) as u32 * 12 + date.month0()
}

/// When a day's challenge stops ranking runs: an hour after that date has ended everywhere. Until then
/// its replays are secret, since their drops would be good in anyone's game.
pub fn daily_deadline(day: u32) -> i64 {
    (i64::from(day) + 1) * DAY + LATEST_ZONE + GRACE
}

/// The latest date whose deadline has passed at `moment`.
pub fn last_closed_day(moment: i64) -> u32 {
    day_of(moment.saturating_sub(daily_deadline(0)))
}

/// Whether a run of that day's challenge is ranked if it arrives at `moment`.
pub fn daily_is_open(day: u32, moment: i64) -> bool {
    day <= day_of(moment.saturating_add(EARLIEST_ZONE)) && moment < daily_deadline(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 30 January 2027, and its first moment in UTC.
    const DATE: u32 = 20_848;
    const MIDNIGHT: i64 = 1_801_267_200_000;

    #[test]
    fn a_daily_is_open_from_the_first_midnight_until_an_hour_after_the_last() {
        let (opens, closes) = (MIDNIGHT - 14 * HOUR, MIDNIGHT + 37 * HOUR);
        let edges = [opens - 1, opens, closes - 1, closes];
        assert_eq!(edges.map(|at| daily_is_open(DATE, at)), [false, true, true, false]);
        assert_eq!(daily_deadline(DATE), closes);
    }

    #[test]
    fn the_last_closed_day_turns_at_each_deadline() {
        let closes = MIDNIGHT + 37 * HOUR;
        let edges = [closes - 1, closes, closes + DAY - 1, closes + DAY];
        assert_eq!(edges.map(last_closed_day), [DATE - 1, DATE, DATE, DATE + 1]);
    }

    #[test]
    fn no_date_or_moment_overflows_the_window() {
        for (day, moment) in [(0, i64::MAX), (u32::MAX, i64::MAX), (u32::MAX, i64::MIN)] {
            assert!(!daily_is_open(day, moment));
        }
        assert_eq!([i64::MIN, i64::MAX].map(last_closed_day), [0, u32::MAX]);
    }

    #[test]
    fn a_day_is_named_by_its_number_or_its_date() {
        let names = ["20848", "2027-01-30", "0", "1970-01-01"];
        assert_eq!(names.map(day_named), [DATE, DATE, 0, 0].map(Some));
        for text in ["", "today", "-1", "1.5", "4294967296", "2027-02-29", "1969-12-31"] {
            assert_eq!(day_named(text), None, "{text}");
        }
    }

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
