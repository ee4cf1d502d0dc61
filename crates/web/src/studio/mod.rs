//! The studio's state, and what can be done in it. Its screens are in `screens/studio`.

mod draft;
pub mod fitter;
mod intake;
mod merge;
mod problem;
mod removal;
mod share;
mod store;
mod work;

use leptos::prelude::*;
use melonforge_skin::Pack;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{page, storage};
use crate::link::{self, BUILT_IN};
use crate::text::Language;
use crate::text::studio::{StudioText, Words};
pub use draft::{Draft, Fitted, Picture};
pub use problem::Problem;

/// A handle to the studio's state, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Studio {
    pub language: RwSignal<Language>,
    /// Whether the page has the studio on show.
    pub shown: RwSignal<bool>,
    /// The id of the skin that the game is using.
    pub worn: RwSignal<String>,
    /// The player's own skins, newest first.
    pub drafts: RwSignal<Vec<Draft>>,
    /// The id of the one that is open in the editor.
    pub editing: RwSignal<Option<String>>,
    /// The place of the picture that is being looked at.
    pub selected: RwSignal<usize>,
    /// What has gone wrong since the player last added files or dismissed it.
    pub problems: RwSignal<Vec<Problem>>,
    /// Set for a moment after the game has been downloaded, which a browser may do without a sign.
    pub just_downloaded: RwSignal<bool>,
    /// The pictures that Undo can bring back, the latest last.
    pub bin: RwSignal<Vec<removal::Binned>>,
    store: StoredValue<store::Store, LocalStorage>,
    crew: StoredValue<work::Crew, LocalStorage>,
}

impl Studio {
    pub fn open() -> Self {
        let studio = Self {
            language: RwSignal::new(Language::English),
            shown: RwSignal::new(false),
            worn: RwSignal::default(),
            drafts: RwSignal::default(),
            editing: RwSignal::default(),
            selected: RwSignal::default(),
            problems: RwSignal::default(),
            just_downloaded: RwSignal::default(),
            bin: RwSignal::default(),
            store: StoredValue::new_local(store::Store::default()),
            crew: StoredValue::new_local(work::Crew::default()),
        };
        let look_again = move || _ = studio.shown.get_untracked().then(|| studio.load());
        link::STUDIO_STATE.listen(move |[language, worn, shown]| {
            studio.language.set(Language::best_of(&[language]));
            studio.worn.set(worn);
            let was_shown = studio.shown.get_untracked();
            studio.shown.set(!shown.is_empty());
            if !was_shown {
                look_again();
            }
        });
        storage::on_signal(store::SIGNAL.into(), look_again);
        page::on_show(look_again);
        link::READY.send([link::STUDIO]);
        // Fetched now, so that the studio goes on working if the network goes.
        spawn_local(async { _ = share::blank_game().await });
        studio
    }

    /// The catalogue in use. Reactive.
    pub fn text(self) -> &'static StudioText {
        StudioText::of(self.language.get())
    }

    /// One phrase, for a view, that follows the language.
    pub fn say(self, words: Words) -> impl Fn() -> &'static str + Copy + Send + Sync {
        move || words(self.text())
    }

    /// Something about the skin that is open in the editor. Reactive.
    pub fn read<T>(self, look: impl FnOnce(&Draft) -> T) -> Option<T> {
        let id = self.editing.get()?;
        self.drafts.read().iter().find(|draft| draft.id == id).map(look)
    }

    /// How many pictures it has. Reactive.
    pub fn count(self) -> usize {
        self.read(|draft| draft.pictures.len()).unwrap_or(0)
    }

    /// Changes the skin that is open in the editor.
    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        if let Some(id) = self.editing.get_untracked() {
            self.change(&id, change);
        }
    }

    pub fn edit_selected(self, change: impl FnOnce(&mut Picture)) {
        let place = self.selected.get_untracked();
        self.edit(|draft| _ = draft.pictures.get_mut(place).map(change));
    }

    /// Every change to a skin comes through here, which keeps it, and sets about any picture that it outdates.
    fn change(self, id: &str, change: impl FnOnce(&mut Draft)) {
        let mut drafts = self.drafts.write();
        let Some(draft) = drafts.iter_mut().find(|draft| draft.id == id) else { return };
        change(draft);
        let worn = (*self.worn.read_untracked() == id).then(|| draft.clone());
        drop(drafts);
        self.save();
        if let Some(draft) = worn {
            let pack = draft.pack().map(|pack| pack.to_string());
            if pack.is_some() || draft.pictures.is_empty() {
                link::WEAR.send([id, &pack.unwrap_or_default(), ""]);
            }
        }
        self.start_work();
    }

    pub fn open_editor(self, id: Option<String>) {
        // A skin with nothing in it is not worth a place on the shelf.
        if id.is_none() && untrack(|| self.read(|draft| draft.pictures.is_empty())) == Some(true) {
            return self.delete();
        }
        self.selected.set(0);
        self.bin.write().clear();
        self.editing.set(id);
    }

    pub fn move_picture(self, from: usize, to: usize) {
        self.edit(|draft| {
            if from < draft.pictures.len() {
                let picture = draft.pictures.remove(from);
                let to = to.min(draft.pictures.len());
                draft.pictures.insert(to, picture);
                self.selected.set(to);
            }
        });
    }

    /// Deletes the skin that is open in the editor.
    pub fn delete(self) {
        let Some(draft) = untrack(|| self.read(Draft::clone)) else { return };
        self.editing.set(None);
        self.drafts.write().retain(|other| other.id != draft.id);
        self.bin.write().clear();
        self.save();
        if *self.worn.read_untracked() == draft.id {
            link::WEAR.send([BUILT_IN, "", ""]);
        }
    }

    /// Starts a game with a skin, or with the built-in fruit.
    pub fn play(id: &str, pack: Option<&Pack>) {
        link::WEAR.send([id, &pack.map(Pack::to_string).unwrap_or_default(), "play"]);
    }

    fn report_left_out(self, file_names: Vec<String>) {
        if !file_names.is_empty() {
            self.report(Problem::new(|text| text.too_many, file_names.join(", ")));
        }
    }

    fn report(self, problem: Problem) {
        if !self.problems.read_untracked().contains(&problem) {
            self.problems.write().push(problem);
        }
    }
}
