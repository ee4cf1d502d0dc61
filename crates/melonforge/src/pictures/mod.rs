//! Picture files: finding them, decoding them, and encoding what is made of them.

mod decode;
mod encode;
mod folder;
mod link_picture;
mod profile;
mod svg;
mod uploaded;

pub use decode::{Decoded, decode};
pub use encode::{png, webp};
pub use folder::{Source, find};
pub use uploaded::clean_pack;
