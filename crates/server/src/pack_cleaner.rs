//! What the host program gives the server to make an uploaded pack safe. The codecs are the program's.

use std::io;

use melonforge_api::Code;
use melonforge_game::{Mode, Shapes};
use serde::{Deserialize, Serialize};

/// Decodes a pack's pictures under a memory limit, and encodes them anew.
pub trait PackCleaner: Send + Sync {
    /// It may block for seconds. An I/O error is the server's fault, and a refusal the pack's.
    fn clean(&self, pack: &str, mode: Mode) -> io::Result<Result<CleanPack, PackRefusal>>;
}

/// A skin that holds no byte of the pictures as they were sent.
#[derive(Clone, Debug)]
pub struct CleanPack {
    /// As one file.
    pub pack: String,
    /// A JPEG of its sprites, for a chat to show.
    pub preview: Vec<u8>,
    /// What it collides by in the group's mode.
    pub shapes: Shapes,
}

/// Why a pack cannot be a group's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackRefusal {
    /// For programs.
    pub code: Code,
    /// The cause and the fix.
    pub detail: String,
}
