//! The page with no browser: storage is a map, and the time and the network are what a test says.

#![allow(clippy::unwrap_used)]

mod backups;
mod boards;
mod browser;
mod groups;
mod merging;
mod navigation;
mod orders;
mod outages;
mod ownership;
mod photo;
mod players;
mod resuming;
mod saving;
mod sites;
mod tab;
mod timing;
mod undo;
mod viewer;
