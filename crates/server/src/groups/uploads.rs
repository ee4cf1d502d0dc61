//! A stranger's pack on its way to becoming a group's skin.

use std::io;
use std::sync::Arc;

use melonforge_api::Code;
use melonforge_api::groups::MAX_STORED_PACK_BYTES;
use melonforge_game::Mode;
use serde_json::value::RawValue;
use tokio::sync::Semaphore;

use super::upload_memory::UploadMemory;
use crate::config::Config;
use crate::failure::{Failure, Result};
use crate::pack_cleaner::{CleanPack, PackCleaner};

pub(crate) struct Uploads {
    cleaner: Option<Arc<dyn PackCleaner>>,
    /// One pack is decoded at a time, so that the cleaner's limit on memory is the server's.
    permit: Arc<Semaphore>,
    pub memory: UploadMemory,
}

impl Uploads {
    pub fn new(config: &Config) -> Self {
        let cleaner = config.pack_cleaner.clone().filter(|_| config.limits.group_storage > 0);
        Self { cleaner, permit: Arc::new(Semaphore::new(1)), memory: UploadMemory::default() }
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
        let permit = self.permit.clone().acquire_owned().await;
        let cleaning = tokio::task::spawn_blocking(move || {
            // The permit is held for as long as the work goes on, even if its client has left.
            let _permit = permit;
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
