//! The pipeline and the pack, on pictures that the tests draw.

#![allow(clippy::unwrap_used)]

mod cutting;
mod drawings;
mod files;
mod fitting;
mod packs;
mod playing;
mod sprites;
