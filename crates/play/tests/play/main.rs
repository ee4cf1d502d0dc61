//! Tabs, sites and backups, in a browser that is only a map.

#![allow(clippy::unwrap_used)]

mod backups;
mod browser;
mod merging;
mod players;
mod sites;
mod tabs;
