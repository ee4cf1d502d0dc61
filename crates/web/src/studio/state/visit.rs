//! The screen of one picture, opened alone or as a step of the guided pass through new photos.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::photo::Edit;
use melonforge_skin::{Area, Cut, MAX_POINTS, Matte, Recipe, Shape};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;

use super::Studio;
use crate::browser::photo::Photo;
use crate::browser::{codecs, files, memory};
use crate::studio::draft::{Draft, Picture};
use crate::studio::names::{EDITOR, PHOTO};
use crate::studio::problem::Problem;
use crate::studio::{hints, text};

/// The screen's argument, so that a reload keeps it.
#[derive(Clone, PartialEq)]
pub struct Visit {
    /// Of the picture on show.
    pub key: String,
    /// In the guided pass, those of all its steps.
    pub guided: Vec<String>,
}

impl Visit {
    pub(super) fn parse(argument: &str) -> Self {
        let mut keys = argument.split(' ').map(String::from);
        Self { key: keys.next().unwrap_or_default(), guided: keys.collect() }
    }

    /// The keys of the guided pass's steps, less those of pictures that have gone since it opened.
    pub fn steps(&self, draft: &Draft) -> Vec<String> {
        self.guided.iter().filter(|key| draft.picture(key).is_some()).cloned().collect()
    }
}

/// The latest matte of the picture on show.
pub struct Preview {
    pub recipe: Recipe,
    pub cut: Cut,
    pub area: Area,
    /// White where the subject is, over that area.
    pub silhouette: Option<HtmlCanvasElement>,
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.silhouette.iter().for_each(memory::release_canvas);
    }
}

impl Studio {
    pub fn open_photo(self, Visit { key, guided }: Visit) {
        self.to_guide.write_value().clear();
        self.shell.open_screen_with(PHOTO, &[vec![key], guided].concat().join(" "));
    }

    pub fn open_selected(self) {
        if let Some(Picture { key, .. }) = untrack(|| self.selected_picture()) {
            self.open_photo(Visit { key, guided: Vec::new() });
        }
    }

    pub fn close_photo(self) {
        self.shell.close_screen(PHOTO);
    }

    /// The guided pass opens at the first new picture that turns out to have no plain background.
    /// Each after that is a step, whatever it turns out to be, so that their count holds.
    pub(super) fn guide_if_needed(self) {
        let mut guided = self.to_guide.get_value();
        let first_photo = |draft: &Draft| {
            let pictures = guided.iter().filter_map(|key| draft.picture(key));
            let mut made = pictures.take_while(|picture| picture.findings().is_some());
            made.find(|picture| picture.is_guessed()).map(|picture| picture.key.clone())
        };
        let is_free = untrack(|| self.shell.is_on_top(EDITOR) || self.shell.is_on_top(PHOTO));
        if let Some(key) = untrack(|| self.read(first_photo)).flatten().filter(|_| is_free) {
            guided.drain(..guided.iter().position(|other| *other == key).unwrap_or(0));
            self.open_photo(Visit { key, guided });
        }
    }

    /// A photo has no outline until it has a loop, so asking for one leads to drawing that.
    pub fn choose_shape(self, shape: Shape) {
        self.edit_selected(None, |picture| picture.recipe.shape = shape);
        let outlined = untrack(|| self.selected_picture()).filter(|_| shape == Shape::Outline);
        self.to_guide.set_value(Vec::from_iter(outlined.map(|picture| picture.key)));
        self.guide_if_needed();
    }

    /// The guided pass's next or previous photo. It ends beyond the first and the last.
    pub fn step(self, by: isize) {
        let Some(visit) = self.visit.get_untracked() else { return };
        let steps = untrack(|| self.read(|draft| visit.steps(draft))).unwrap_or_default();
        let place = steps.iter().position(|key| *key == visit.key);
        match place.and_then(|place| steps.get(place.checked_add_signed(by)?)) {
            Some(key) => self.open_photo(Visit { key: key.clone(), ..visit }),
            None => self.close_photo(),
        }
    }

    /// Selects a picture, and opens it if another is open.
    pub(super) fn show(self, key: &str) {
        let Some(place) = untrack(|| self.read(|draft| draft.place_of(key))).flatten() else {
            return;
        };
        self.selected.set(place);
        if let Some(mut visit) = self.visit.get_untracked().filter(|visit| visit.key != key) {
            if !visit.guided.is_empty() && visit.guided.iter().all(|other| other != key) {
                let after = visit.guided.iter().position(|other| *other == visit.key);
                visit.guided.insert(after.map_or(0, |place| place + 1), key.into());
            }
            self.open_photo(Visit { key: key.into(), ..visit });
        }
    }

    /// Adds the selected picture's photo again, next to it, for another face.
    pub fn use_again(self) {
        let Some(original) = untrack(|| self.selected_picture()) else { return };
        spawn_local(async move {
            let file = async { files::buffer(&self.source(&original.key).await?).await };
            let Ok(buffer) = file.await else {
                return self.report(Problem::new(text::DAMAGED, original.file_name));
            };
            if self.is_full() {
                return self.report(Problem::new(text::NO_ROOM, ""));
            }
            let mut copy = Picture::new(original.file_name, original.name);
            copy.recipe = hints::without_hints(&original.recipe);
            let key = copy.key.clone();
            self.keep_source(&key, buffer);
            self.edit(|draft| {
                let place = draft.place_of(&original.key).map_or(0, |place| place + 1);
                draft.pictures.insert(place, copy);
            });
            self.show(&key);
        });
    }

    /// `control` is as for [`Self::edit_selected`].
    pub fn apply(self, edit: Edit, control: Option<&str>) {
        self.problems.write().clear();
        self.edit_selected(control, |picture| {
            let mut recipe = picture.recipe.clone();
            hints::apply(&mut recipe, edit);
            match recipe.points() <= MAX_POINTS {
                true => picture.recipe = recipe,
                false => self.report(Problem::new(text::TOO_MANY_STROKES, &picture.file_name)),
            }
        });
    }

    /// Follows the history, and then the skin, which Undo or another tab may have changed.
    pub(super) fn follow_visit(self) {
        let wanted = self.shell.screen_argument(PHOTO).map(|argument| Visit::parse(&argument));
        let key = |visit: &Option<Visit>| visit.as_ref().map(|visit| visit.key.clone());
        let was = self.visit.get_untracked();
        if key(&wanted) != key(&was) {
            self.photo.set(None);
            self.preview.set(None);
            if was.is_some() {
                self.end_idle_workers();
            }
        }
        self.visit.set_if_new(wanted.clone());
        let Some(visit) = wanted else { return };
        match untrack(|| self.read(|draft| draft.place_of(&visit.key))) {
            Some(Some(place)) if self.selected.get_untracked() != place => self.selected.set(place),
            Some(None) => self.leave_missing(visit),
            _ => {}
        }
    }

    /// The guided pass goes on without a picture that is gone.
    fn leave_missing(self, visit: Visit) {
        let later = visit.guided.iter().skip_while(|key| **key != visit.key);
        let steps = untrack(|| self.read(|draft| visit.steps(draft))).unwrap_or_default();
        match later.into_iter().find(|key| steps.contains(key)).cloned() {
            Some(key) => self.open_photo(Visit { key, ..visit }),
            None => self.close_photo(),
        }
    }

    pub(super) fn is_visited(self, key: &str) -> bool {
        self.visit.read_untracked().as_ref().is_some_and(|visit| visit.key == key)
    }

    pub(super) fn show_photo(self, key: &str, photo: &Rc<Photo>) {
        if self.is_visited(key) && self.photo.read_untracked().is_none() {
            self.photo.set(Some(photo.clone()));
        }
    }

    pub(super) fn show_matte(self, picture: &Picture, matte: &Matte) {
        if self.is_visited(&picture.key) {
            let mut white = matte.cutout.clone();
            white.chunks_mut(4).for_each(|pixel| pixel[..3].fill(u8::MAX));
            let (recipe, silhouette) = (picture.recipe.clone(), codecs::canvas_of(&white).ok());
            self.preview.set(Some(Preview {
                recipe,
                cut: matte.cut,
                area: matte.area,
                silhouette,
            }));
        }
    }
}
