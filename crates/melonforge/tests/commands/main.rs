//! The binary, run as a user runs it.

#![allow(clippy::unwrap_used)]

mod desk;
mod fixtures;
mod games;
#[cfg(unix)]
mod operating;
#[cfg(target_os = "linux")]
mod outages;
#[cfg(unix)]
mod released;
mod sites;
mod skin_inputs;
mod skin_options;
mod skin_use;
mod surface;
