//! The calendar of the leaderboards. Moments are in ms since 1970, and days and months are UTC's.

const HOUR: i64 = 3_600_000;
const DAY: i64 = 24 * HOUR;

/// The date of a moment, in days since 1970.
pub fn day_of(moment: i64) -> u32 {
    (moment / DAY).clamp(0, u32::MAX.into()) as u32
}

/// The month of a moment, in months since January 1970.
pub fn month_of(moment: i64) -> u32 {
    // Years are counted from March 1600, so that a leap day is the last of its year and of its cycle.
    let day = u64::from(day_of(moment)) + 135_080;
    let (cycle, day) = (day / 146_097, day % 146_097);
    let year = (day - day / 1_460 + day / 36_524 - day / 146_096) / 365;
    let day_of_year = day - (365 * year + year / 4 - year / 100);
    let month_from_march = (5 * day_of_year + 2) / 153;
    ((cycle * 400 + year) * 12 + month_from_march + 2 - 370 * 12) as u32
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
}
