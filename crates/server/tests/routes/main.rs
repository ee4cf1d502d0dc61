//! The server over real HTTP, on a real SQLite and a real PostgreSQL.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod cookie;
mod daily;
mod databases;
mod forge;
mod forgeries;
mod leaderboards;
mod limits;
mod players;
mod protocol;
mod runs;
mod site;
