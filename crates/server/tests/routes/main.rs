//! The server over real HTTP, on a real SQLite and a real PostgreSQL.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod careers;
mod clocks;
mod connections;
mod cookie;
mod daily;
mod databases;
mod forge;
mod forgeries;
mod group_limits;
mod group_privacy;
mod group_site;
mod groups;
mod health;
mod hosted_skins;
mod leaderboards;
mod limits;
mod matches;
mod players;
mod protocol;
mod rates;
mod runs;
mod site;
mod sprints;
mod waiting_loot;
