//! The daily challenge as one player meets it: which date is theirs, and their streak.

use melonforge_api::career::Daily;
use melonforge_api::time::day_of;
use melonforge_game::Mode;

/// A link to today's challenge ends in `#`, this, `=` and a mode.
pub const LINK_NAME: &str = "daily";

/// Summer time moves a clock by at most this many minutes. A larger move is a journey.
const SUMMER_TIME: i32 = 60;

/// A moment on the player's own clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LocalTime {
    /// In ms since 1970.
    pub moment: i64,
    /// How many minutes that clock is ahead of UTC.
    pub zone: i32,
}

impl LocalTime {
    /// The date that it shows, in days since 1970.
    pub fn day(self) -> u32 {
        day_of(self.moment + i64::from(self.zone) * 60_000)
    }
}

/// The best try at a date's challenge in `mode`.
pub fn result(dailies: &[Daily], day: u32, mode: Mode) -> Option<Daily> {
    dailies.iter().copied().find(|daily| (daily.day, daily.mode) == (day, mode))
}

/// How many dates in a row have been played, in either mode, unless the latest date that has ended was missed.
///
/// It is worked out anew each time, so a clock that was wrong for a while leaves no mark on it.
pub fn streak(dailies: &[Daily], now: LocalTime) -> u32 {
    // Who has flown west may have played a date that is still to come. Any later one came of a wrong clock.
    let dates = dates(dailies).into_iter().filter(|date| date.day <= now.day() + 2);
    let today = Date { day: now.day(), zones: [now.zone; 2] };
    let alive = runs(dates).into_iter().filter(|(last, _)| last.leads_to(today));
    alive.map(|(_, length)| length).max().unwrap_or(0)
}

pub fn longest_streak(dailies: &[Daily]) -> u32 {
    runs(dates(dailies).into_iter()).into_iter().map(|(_, length)| length).max().unwrap_or(0)
}

/// How many dates have been played.
pub fn dates_played(dailies: &[Daily]) -> usize {
    dates(dailies).len()
}

/// A date that was played, with the least and the most that the clock was ahead of UTC at the time.
#[derive(Clone, Copy)]
struct Date {
    day: u32,
    zones: [i32; 2],
}

impl Date {
    /// A journey that puts the clock forward cuts a date short, or across the date line leaves it out.
    fn leads_to(self, next: Self) -> bool {
        let has_travelled = next.zones[1].saturating_sub(self.zones[0]) > SUMMER_TIME;
        next.day.saturating_sub(self.day) <= 1 + u32::from(has_travelled)
    }
}

/// `dailies` are oldest first.
fn dates(dailies: &[Daily]) -> Vec<Date> {
    let mut dates: Vec<Date> = Vec::new();
    for &Daily { day, zones, .. } in dailies {
        let [least, most] = dates.pop_if(|last| last.day == day).map_or(zones, |same| same.zones);
        dates.push(Date { day, zones: [least.min(zones[0]), most.max(zones[1])] });
    }
    dates
}

/// The last date and the length of each streak.
fn runs(dates: impl Iterator<Item = Date>) -> Vec<(Date, u32)> {
    let mut runs: Vec<(Date, u32)> = Vec::new();
    for date in dates {
        let before = runs.pop_if(|(last, _)| last.leads_to(date)).map_or(0, |(_, length)| length);
        runs.push((date, before + 1));
    }
    runs
}
