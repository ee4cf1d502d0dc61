//! The rules that a server keeps in an online match. Times are written out on purpose, so that
//! changing one in the source fails a test.

#![allow(clippy::unwrap_used)]

mod clock;
mod codes;
mod messages;
mod play;
mod properties;
mod seats;
mod table;
