//! The pipeline and the pack, on pictures that the tests draw.

#![allow(clippy::unwrap_used)]

mod cutting;
mod drawings;
mod files;
mod fitting;
mod framing;
mod loops;
mod packs;
mod photos;
mod playing;
mod sharpening;
mod sprites;
mod stickers;
