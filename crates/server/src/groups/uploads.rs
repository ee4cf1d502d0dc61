//! A stranger's pack on its way to becoming a group's skin. The codecs are the host program's.

use std::io;
use std::sync::Arc;

use melonforge_api::Code;
use melonforge_api::groups::MAX_STORED_PACK_BYTES;
use melonforge_game::{Mode, Shapes};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::Semaphore;

use super::upload_room::UploadRoom;
use crate::config::Config;
use crate::failure::{Failure, Result};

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

pub(crate) struct Uploads {
    cleaner: Option<Arc<dyn PackCleaner>>,
    /// One pack is decoded at a time, so that the cleaner's limit on memory is the server's.
    turn: Arc<Semaphore>,
    pub room: UploadRoom,
}

impl Uploads {
    pub fn new(config: &Config) -> Self {
        let cleaner = config.pack_cleaner.clone().filter(|_| config.limits.group_storage > 0);
        Self { cleaner, turn: Arc::new(Semaphore::new(1)), room: UploadRoom::default() }
    }

    pub(super) async fn clean(
        &self,
        pack: Option<Box<RawValue>>,
        mode: Mode,
    ) -> Result<Option<CleanPack>> {
        let Some(pack) = pack else { return Ok(None) };
        let off =
            "this server takes no pictures; leave the pack out to play with the built-in fruit";
        let cleaner = self.cleaner.clone().ok_or_else(|| Failure::new(Code::UploadsOff, off))?;
        let turn = self.turn.clone().acquire_owned().await;
        let cleaning = tokio::task::spawn_blocking(move || {
            // The turn is held for as long as the work goes on, even if its client has left.
            let _turn = turn;
            cleaner.clean(pack.get(), mode)
        });
        let clean = match cleaning.await.unwrap_or_else(|panic| Err(io::Error::other(panic))) {
            Ok(outcome) => outcome.map_err(|it| Failure::new(it.code, it.detail))?,
            Err(error) => {
                tracing::error!(%error, "a group's pictures could not be decoded");
                return Err(Failure::internal());
            }
        };
        if clean.pack.len() > MAX_STORED_PACK_BYTES {
            let detail =
                "once its pictures are encoded anew the pack is over 2 MB; use plainer ones";
            return Err(Failure::new(Code::TooLarge, detail));
        }
        Ok(Some(clean))
    }
}
