//! The binary, run as a user runs it.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod connections;
mod desk;
mod fixtures;
mod games;
#[cfg(target_os = "linux")]
mod group_hosting;
#[cfg(target_os = "linux")]
mod group_pictures;
mod matches;
#[cfg(target_os = "linux")]
mod monitoring;
#[cfg(target_os = "linux")]
mod online_matches;
#[cfg(unix)]
mod operating;
#[cfg(target_os = "linux")]
mod outages;
#[cfg(target_os = "linux")]
mod postgres;
#[cfg(unix)]
mod released;
mod sites;
mod skin_colours;
mod skin_hints;
mod skin_inputs;
mod skin_options;
mod skin_use;
mod surface;
#[cfg(target_os = "linux")]
mod upgrading;
