//! The page with no browser: storage is a map, and the time and the network are what a test says.

#![allow(clippy::unwrap_used)]

mod backups;
mod browser;
mod careers;
mod challenges;
mod computer;
mod daily;
mod device_leaderboards;
mod gamepad;
mod groups;
mod keys;
mod long_backups;
mod match_tab;
mod matches;
mod merging;
mod music;
mod navigation;
mod network;
mod online_matches;
mod orders;
mod outages;
mod ownership;
mod photo;
mod phrases;
mod players;
mod practice;
mod replay_links;
mod resuming;
mod saving;
mod scoreboard;
mod sites;
mod sprints;
mod standings;
mod story;
mod tab;
mod timing;
mod undo;
mod viewer;
