//! A local save as a file.

use leptos::prelude::*;
use melonforge_forge::{MAX_SAVE_BYTES, SaveError, Warehouse};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{Dialog, Forge};
use crate::browser::files;
use crate::forge::backend::{Backend, Trouble};
use crate::forge::text;
use crate::ui::Download;

impl Forge {
    pub fn export(self) {
        let Backend::Local(local) = self.backend.get_value() else { return };
        spawn_local(async move {
            match local.export().await {
                Ok(save) => _ = download_of(save).map(|download| self.downloads.give(download)),
                Err(trouble) => self.trouble.set(Some(trouble)),
            }
        });
    }

    /// Asks before it replaces anything.
    pub fn offer_import(self, file: File) {
        self.exclusively(async move || match self.read_save(&file).await {
            Ok(warehouse) => self.dialog.set(Some(Dialog::Import(warehouse))),
            Err(trouble) => self.trouble.set(Some(trouble)),
        });
    }

    async fn read_save(self, file: &File) -> Result<Warehouse, Trouble> {
        if file.size() > MAX_SAVE_BYTES as f64 {
            return Err(Trouble::TooLarge);
        }
        let text = files::text(file).await.map_err(|_| Trouble::Unreadable(SaveError::NotASave))?;
        Warehouse::import(&self.tables.read_untracked(), &text).map_err(Trouble::Unreadable)
    }

    pub fn import(self, warehouse: Warehouse) {
        let Backend::Local(local) = self.backend.get_value() else { return };
        self.exclusively(async move || {
            self.trouble.set(local.replace(warehouse).await.err());
            self.bout.set(None);
            self.refresh().await;
            self.dialog.set(None);
        });
    }
}

fn download_of(text: String) -> Option<Download> {
    let file = files::blob(&text.as_str().into(), "application/json").ok()?;
    Some(Download {
        name: "melonforge-forge.json".into(),
        file,
        text,
        destination: text::PASTE_THERE,
    })
}
