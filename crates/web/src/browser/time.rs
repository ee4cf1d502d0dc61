//! The clock and the calendar. Moments are in ms since 1970.

use js_sys::{Date, JSON};
use melonforge_play::daily::LocalTime;

pub const MINUTE: f64 = 60_000.0;
const DAY: f64 = 24.0 * 60.0 * MINUTE;

pub fn now() -> f64 {
    Date::now()
}

/// A moment on this device's own clock.
pub fn local(moment: f64) -> LocalTime {
    LocalTime {
        moment: moment as i64,
        zone: -Date::new(&moment.into()).get_timezone_offset() as i32,
    }
}

pub fn local_now() -> LocalTime {
    local(now())
}

/// When that clock next shows another date. With summer time, a date may last 23 or 25 hours.
pub fn next_midnight() -> f64 {
    let date = Date::new(&now().into());
    let (year, month, day) = (date.get_full_year(), date.get_month(), date.get_date());
    Date::new_with_year_month_day(year, month as i32, day as i32 + 1).get_time()
}

fn start_of(day: u32) -> f64 {
    f64::from(day) * DAY
}

/// A date, in days since 1970, as the language with the BCP 47 `tag` writes it.
pub fn date(day: u32, tag: &str) -> String {
    written(start_of(day), tag, r#"{"month":"short","day":"numeric","timeZone":"UTC"}"#)
}

/// Its month and year.
pub fn month(day: u32, tag: &str) -> String {
    written(start_of(day), tag, r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#)
}

/// One letter for its day of the week.
pub fn weekday(day: u32, tag: &str) -> String {
    written(start_of(day), tag, r#"{"weekday":"narrow","timeZone":"UTC"}"#)
}

/// A moment in the reader's own time zone.
pub fn date_and_time(moment: f64, tag: &str) -> String {
    written(moment, tag, r#"{"month":"short","day":"numeric","hour":"numeric","minute":"2-digit"}"#)
}

/// A moment's date in that zone, as 2027-01-31.
pub fn local_date(moment: f64) -> String {
    let date = Date::new(&moment.into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

fn written(moment: f64, tag: &str, options: &str) -> String {
    Date::new(&moment.into())
        .to_locale_string(tag, &JSON::parse(options).unwrap_or_default())
        .into()
}
