//! The server over real HTTP, on a real SQLite and a real PostgreSQL.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod clocks;
mod connections;
mod cookie;
mod daily;
mod databases;
mod forge;
mod forgeries;
mod health;
mod leaderboards;
mod limits;
mod players;
mod protocol;
mod rates;
mod runs;
mod site;
mod waiting_loot;
