//! Removing a picture, and bringing it back. The bin is emptied when the editor is left.

use leptos::prelude::*;

use super::Studio;
use crate::studio::draft::Picture;

/// A picture that was removed, with the place that it had.
pub type Binned = (usize, Picture);

impl Studio {
    pub fn remove_selected(self) {
        let place = self.selected.get_untracked();
        self.edit(|draft| {
            if place < draft.pictures.len() {
                self.bin.write().push((place, draft.pictures.remove(place)));
            }
        });
    }

    /// Brings back the picture that was removed last.
    pub fn undo_removal(self) {
        let Some((place, picture)) = self.bin.read_untracked().last().cloned() else { return };
        if self.is_full() {
            return self.report_left_out(vec![picture.file_name]);
        }
        self.edit(|draft| {
            // Another tab may have brought it back already.
            if draft.picture(&picture.key).is_none() {
                let place = place.min(draft.pictures.len());
                draft.pictures.insert(place, picture);
                self.selected.set(place);
            }
        });
        self.bin.write().pop();
    }

    pub(super) fn is_binned(self, key: &str) -> bool {
        self.bin.read_untracked().iter().any(|(_, picture)| picture.key == key)
    }
}
