//! Takes the files that the player picks, drops or pastes: pictures, and packs.

use js_sys::Uint8Array;
use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_skin::{
    Kind, MAX_PACK_BYTES, MAX_PICTURE_BYTES, Pack, PackError, name_from_file, natural_order,
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use super::Studio;
use crate::browser::{files, random};
use crate::game::skin_files;
use crate::studio::draft::{Draft, Picture};
use crate::studio::problem::Problem;
use crate::studio::text;

impl Studio {
    /// Pictures join the skin that is open, or start a new one. A pack becomes a skin of its own.
    pub fn take(self, mut given: Vec<File>) {
        self.problems.write().clear();
        given.sort_by(|a, b| natural_order(&a.name(), &b.name()));
        spawn_local(self.take_in_order(given));
    }

    async fn take_in_order(self, given: Vec<File>) {
        let (count, step) = (given.len(), random::secret());
        let (mut added, mut skipped, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for file in given {
            let name = file.name();
            let is_hidden = name.starts_with('.');
            match kind_of(&file).await {
                _ if is_hidden => skipped.push(name),
                Some(_) if self.is_full() => left_out.push(name),
                Some(_) => match self.add_picture(file, &step).await {
                    Ok(key) => added.push(key),
                    Err(problem) => self.report(problem),
                },
                None if name.to_lowercase().ends_with(".json") => {
                    self.import(file).await.unwrap_or_else(|problem| self.report(problem));
                }
                None if Kind::is_promised_by(&name) => {
                    self.report(Problem::new(text::DAMAGED, name));
                }
                None => skipped.push(name),
            }
        }
        if skipped.len() == count {
            self.report(Problem::new(text::NO_PICTURES, ""));
        }
        if !skipped.is_empty() {
            let words = if skipped.len() == 1 { text::SKIPPED_ONE } else { text::SKIPPED };
            self.report(Problem::new(words, skipped.join(", ")));
        }
        self.report_left_out(left_out);
        self.to_guide.set_value(added);
        self.guide_if_needed();
    }

    /// A pack's text, as it is copied in an app that cannot save files.
    pub fn take_text(self, text: &str) {
        self.take(Vec::from_iter(files::from_text("skin.json", text)));
    }

    pub fn is_full(self) -> bool {
        untrack(|| self.count()) >= Tier::COUNT
    }

    /// Gives its key. Undo takes back all the pictures of one `step` together.
    async fn add_picture(self, file: File, step: &str) -> Result<String, Problem> {
        let name = file.name();
        if file.size() > MAX_PICTURE_BYTES as f64 {
            return Err(Problem::new(text::TOO_LARGE, name));
        }
        let buffer = files::buffer(&file).await.map_err(|_| Problem::new(text::DAMAGED, &name))?;
        // Another batch may have filled it meanwhile.
        if self.is_full() {
            return Err(Problem::new(text::TOO_MANY, name));
        }
        if self.editing.read_untracked().is_none() {
            self.shelve(Draft::new(untrack(|| self.unused_name())));
        }
        let picture = Picture::new(name.clone(), name_from_file(&name));
        let key = picture.key.clone();
        self.keep_source(&key, buffer);
        self.edit_as(Some(step.into()), |draft| draft.pictures.push(picture));
        Ok(key)
    }

    /// "My skin", and then "My skin 2".
    fn unused_name(self) -> String {
        let (plain, drafts) = (text::NEW_SKIN.get(), self.drafts.read());
        let mut names = std::iter::once(plain.into()).chain((2..).map(|n| format!("{plain} {n}")));
        names.find(|name| drafts.iter().all(|draft| draft.name != *name)).unwrap_or_default()
    }

    async fn import(self, file: File) -> Result<(), Problem> {
        let refusal = |error: &PackError| Problem::of_pack(file.name(), error);
        if file.size() > MAX_PACK_BYTES as f64 {
            return Err(refusal(&PackError::TooLarge));
        }
        let json =
            files::text(&file).await.map_err(|_| Problem::new(text::DAMAGED, file.name()))?;
        let pack: Pack = json.parse().map_err(|error| refusal(&error))?;
        self.shelve_pack(pack).ok_or_else(|| Problem::new(text::PACK_LACKS_PICTURES, file.name()))
    }

    /// Makes a skin of the player's own from one that came with the page.
    pub fn copy(self, pack: Pack) {
        spawn_local(async move {
            if self.shelve_pack(skin_files::with_pictures_inside(pack).await).is_none() {
                self.report(Problem::new(text::COPY_FAILED, ""));
            }
        });
    }

    /// `None` if its pictures are not inside it.
    fn shelve_pack(self, pack: Pack) -> Option<()> {
        let sprites: Vec<_> =
            pack.tiers.iter().map(|art| art.image.bytes()).collect::<Option<_>>()?;
        let pictures: Vec<_> = pack.tiers.into_iter().map(Picture::imported).collect();
        for (picture, sprite) in pictures.iter().zip(sprites) {
            self.keep_source(&picture.key, Uint8Array::from(&sprite[..]).buffer().into());
        }
        self.shelve(Draft { pictures, ..Draft::new(pack.name) });
        self.save();
        Some(())
    }

    fn shelve(self, draft: Draft) {
        let id = draft.id.clone();
        self.drafts.write().insert(0, draft);
        self.open_editor(Some(id));
    }
}

pub(super) async fn kind_of(file: &Blob) -> Option<Kind> {
    let head = file.slice_with_i32_and_i32(0, Kind::HEAD_BYTES as i32).ok()?;
    Kind::of(&files::bytes(&head).await.ok()?)
}
