//! A leaderboard on TinyWebDB, a free key-value service: what to post to it, and how to read what comes
//! back. Anyone can write there, so nothing in a reply is trusted.

mod account;
mod leaderboard;
mod reply;
mod row;
mod search;
mod verdict;

pub use account::{Account, DEFAULT_PREFIX, Form, LONGEST_PREFIX};
pub use leaderboard::Line;
pub use reply::is_success;
pub use row::Entry;
pub use search::{Client, Listing, read_leaderboard};
pub use verdict::{Verdict, judge};
