//! A board on TinyWebDB, a free key-value service: what to post to it, and how to read what comes
//! back. Anyone can write there, so nothing in a reply is trusted.

mod account;
mod board;
mod reply;
mod row;
mod search;
mod verdict;

pub use account::{Account, DEFAULT_PREFIX, Form, LONGEST_PREFIX};
pub use board::Line;
pub use reply::is_success;
pub use row::Entry;
pub use search::{Client, Listing, read_board};
pub use verdict::{Verdict, judge};
