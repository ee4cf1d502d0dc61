//! A place on the service, and the requests that are posted to it.

use serde::{Deserialize, Serialize};

use super::row;

/// The prefix of tags unless another is chosen.
pub const DEFAULT_PREFIX: &str = "dnw_";
/// The most characters in a prefix. The service loses tags of much over 100.
pub const LONGEST_PREFIX: usize = 87;
/// The most entries in a reply.
pub(super) const PAGE_SIZE: usize = 100;

/// A place on the service.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Where requests are posted.
    pub url: String,
    /// The account's name.
    pub user: String,
    /// Its password, which every visitor can read.
    pub secret: String,
    /// What this leaderboard's tags begin with.
    pub prefix: String,
}

/// The fields of a form-encoded request.
pub type Form = Vec<(&'static str, String)>;

impl Account {
    /// The requests that store a game under new tags, whose last four characters `random` makes.
    /// The row itself comes last, so that no reader finds it before the rest of a long replay.
    pub fn write(&self, name: &str, score: u32, replay: &str, now: i64, random: u64) -> Vec<Form> {
        let random = base_36(random | 1 << 63);
        let id = [&base_36(now.unsigned_abs()), "_", &random[random.len() - 4..]].concat();
        let (value, rest) = row::encode(name, score, now, replay);
        let update = |tag: &str, value| self.form("update", &[("tag", tag), ("value", value)]);
        let parts = rest.iter().zip(1..).map(|(part, at)| update(&row::part_tag(&id, at), part));
        parts.chain([update(&[&self.prefix, &*id].concat(), &value)]).collect()
    }

    /// The request for one page, counted from 0, of the tags that have `text` in them.
    pub(super) fn search(&self, text: &str, page: usize) -> Form {
        let (count, first) = (PAGE_SIZE.to_string(), (1 + page * PAGE_SIZE).to_string());
        self.form("search", &[("tag", text), ("type", "both"), ("count", &count), ("no", &first)])
    }

    fn form(&self, action: &str, rest: &[(&'static str, &str)]) -> Form {
        let first = [("user", self.user.as_str()), ("secret", &self.secret), ("action", action)];
        first.iter().chain(rest).map(|&(name, value)| (name, value.into())).collect()
    }
}

pub(super) fn base_36(number: u64) -> String {
    let digit = char::from_digit((number % 36) as u32, 36).unwrap_or_default();
    let mut digits = if number < 36 { String::new() } else { base_36(number / 36) };
    digits.push(digit);
    digits
}
