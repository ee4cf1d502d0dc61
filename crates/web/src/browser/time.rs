//! The clock and the calendar. Moments are in ms since 1970.

use js_sys::{Date, JSON};

pub const MINUTE: f64 = 60_000.0;
const DAY: f64 = 24.0 * 60.0 * MINUTE;

pub fn now() -> f64 {
    Date::now()
}

/// The UTC date, in days since 1970.
pub fn today() -> u32 {
    melonforge_api::time::day_of(now() as i64)
}

fn start_of(day: u32) -> f64 {
    f64::from(day) * DAY
}

/// A UTC date, as the language with the BCP 47 `tag` writes it.
pub fn date(day: u32, tag: &str) -> String {
    written(start_of(day), tag, r#"{"month":"short","day":"numeric","timeZone":"UTC"}"#)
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
