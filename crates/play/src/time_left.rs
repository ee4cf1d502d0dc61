//! How long a round has to go, as a person would say it.

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// There are never fewer than two days or hours, so no language needs a singular.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeLeft {
    Days(i64),
    Hours(i64),
    Minutes(i64),
    None,
}

impl TimeLeft {
    pub fn of(milliseconds: i64) -> Self {
        let nearest = |unit| (milliseconds + unit / 2) / unit;
        match milliseconds {
            ..=0 => Self::None,
            _ if nearest(HOUR) >= 48 => Self::Days(nearest(DAY)),
            _ if milliseconds > 119 * MINUTE => Self::Hours(nearest(HOUR)),
            _ => Self::Minutes((milliseconds + MINUTE - 1) / MINUTE),
        }
    }
}
