//! Picture files: finding them, decoding them, and encoding what is made of them.

mod decode;
mod encode;
mod folder;
mod profile;
mod svg;

pub use decode::{Decoded, decode};
pub use encode::{png, webp};
pub use folder::{Source, find};
