//! The binary, run as a user runs it.

#![allow(clippy::unwrap_used)]

mod desk;
mod fixtures;
mod games;
mod skin_inputs;
mod skin_options;
mod skin_use;
