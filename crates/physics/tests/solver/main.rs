//! The solver's promises, checked through its public interface.

#![allow(clippy::unwrap_used)]

mod bouncing;
mod growing;
mod piles;
mod rolling;
mod scenes;
mod sleeping;
