//! The forge's rules, through its public functions.

#![allow(clippy::unwrap_used)]

mod adventure;
mod fixture;
mod fusion;
mod items;
mod random_play;
mod saves;
