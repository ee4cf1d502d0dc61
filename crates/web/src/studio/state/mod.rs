//! The studio's state, and what can be done in it.

mod intake;
mod making;
mod share;
mod store;
mod undo;
mod visit;
mod work;

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::Replay;
use melonforge_play::UndoHistory;
use melonforge_skin::Pack;
use wasm_bindgen_futures::spawn_local;

use super::draft::{Draft, Picture};
use super::names::{EDITOR, NAME, PHOTO};
use super::problem::Problem;
use super::text;
use crate::browser::photo::Photo;
use crate::browser::{loader, page, storage};
use crate::game::{BUILT_IN, CurrentGame};
use crate::shell::{Event, Shell};
use crate::ui::{Downloads, Watched};
pub use visit::{Preview, Visit};

/// A handle to the studio's state, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Studio(&'static State);

pub struct State {
    pub shell: Shell,
    pub game: CurrentGame,
    /// Whether the page has the studio on show.
    pub shown: RwSignal<bool>,
    /// The player's own skins, newest first.
    pub drafts: RwSignal<Vec<Draft>>,
    /// The id of the one that is open in the editor.
    pub editing: RwSignal<Option<String>>,
    /// The place of the picture that is being looked at.
    pub selected: RwSignal<usize>,
    /// What has gone wrong since the player last added files, dismissed it or left.
    pub problems: RwSignal<Vec<Problem>>,
    /// Set for a moment after the game has been downloaded, which a browser may do without a sign.
    pub just_downloaded: RwSignal<bool>,
    pub downloads: Downloads,
    /// Set while one picture has the whole screen. That picture is then the selected one.
    pub visit: Watched<Option<Visit>>,
    /// Its file, decoded.
    pub photo: Watched<Option<Rc<Photo>>>,
    pub preview: Watched<Option<Preview>>,
    history: Watched<UndoHistory<Draft>>,
    /// The keys of pictures that the guided pass may yet open for.
    to_guide: StoredValue<Vec<String>>,
    store: StoredValue<store::Store, LocalStorage>,
    workers: StoredValue<work::Workers, LocalStorage>,
}

impl std::ops::Deref for Studio {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Studio {
    pub fn open(shell: Shell, game: CurrentGame) -> Self {
        let studio = Self(Box::leak(Box::new(State {
            shell,
            game,
            shown: RwSignal::new(false),
            drafts: RwSignal::default(),
            editing: RwSignal::default(),
            selected: RwSignal::default(),
            problems: RwSignal::default(),
            just_downloaded: RwSignal::default(),
            downloads: Downloads::new(),
            visit: Watched::default(),
            photo: Watched::default(),
            preview: Watched::default(),
            history: Watched::default(),
            to_guide: StoredValue::default(),
            store: StoredValue::new_local(store::Store::default()),
            workers: StoredValue::new_local(work::Workers::default()),
        })));
        let look_again = move || _ = studio.shown.get_untracked().then(|| studio.load());
        storage::on_signal(store::SIGNAL.into(), look_again);
        page::on_show(look_again);
        shell.listen(move |event| {
            if matches!(event, Event::ScreensChanged) {
                studio.follow_screens();
            }
        });
        untrack(|| studio.follow_screens());
        // Fetched now, so that "Download my game" goes on working if the network goes.
        loader::keep_files();
        studio
    }

    /// A skin that was being edited when the studio was left is open again on coming back.
    fn follow_screens(self) {
        let shown = [NAME, EDITOR, PHOTO].iter().any(|name| self.shell.is_on_top(name));
        let has_opened = shown && !self.shown.get();
        if !shown && self.shown.get() {
            self.problems.write().clear();
            self.end_idle_workers();
        }
        self.shown.set(shown);
        if has_opened {
            self.load();
        }
        match (self.shell.screen_argument(EDITOR), self.editing.get()) {
            (None, Some(id)) if has_opened => self.shell.open_screen_with(EDITOR, &id),
            (wanted, editing) if shown && wanted != editing => {
                self.open_editor(wanted);
                self.load();
            }
            _ => {}
        }
        let was_visiting = self.visit.read_untracked().is_some();
        self.follow_visit();
        if was_visiting || self.visit.read_untracked().is_some() {
            self.start_work();
        }
    }

    /// Whether the game is using the skin with that id. Reactive.
    pub fn is_chosen(self, id: &str) -> bool {
        self.game.skin.read().as_ref().map_or(BUILT_IN, |skin| &skin.id) == id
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

    /// Reactive.
    pub fn selected_picture(self) -> Option<Picture> {
        self.read(|draft| draft.pictures.get(self.selected.get()).cloned()).flatten()
    }

    /// Every change to a skin comes through here, which stores it, and remakes any picture that it outdates.
    fn change(self, id: &str, change: impl FnOnce(&mut Draft)) {
        let mut drafts = self.drafts.write();
        let Some(draft) = drafts.iter_mut().find(|draft| draft.id == id) else { return };
        self.keep_for_earlier_games(draft);
        change(draft);
        let chosen = untrack(|| self.is_chosen(id)).then(|| draft.clone());
        drop(drafts);
        self.save();
        if let Some(draft) = chosen {
            let pack = draft.pack();
            if pack.is_some() || draft.pictures.is_empty() {
                self.game.choose_skin(id.into(), pack);
            }
        }
        self.follow_visit();
        self.start_work();
    }

    /// 1.0.0 kept no pictures with its games, so they get those of a skin of its own before that changes.
    fn keep_for_earlier_games(self, draft: &Draft) {
        let is_from_1_0_0 =
            |picture: &Picture| picture.findings().is_none_or(|it| it.area.is_none());
        let pack = draft.pictures.iter().all(is_from_1_0_0).then(|| draft.pack()).flatten();
        let (id, is_chosen) = (draft.id.clone(), untrack(|| self.is_chosen(&draft.id)));
        if let Some(pack) = pack {
            // Discs are also the built-in shapes, so their games are known only to have shown this skin.
            let is_of_it = move |replay: &Replay| is_chosen || replay.shapes.is_some();
            spawn_local(async move { self.game.keep_skin_for(&id, &pack, is_of_it).await });
        }
    }

    pub fn open_editor(self, id: Option<String>) {
        // A skin with nothing in it is not worth a place on the shelf.
        if id.is_none() && untrack(|| self.read(|draft| draft.pictures.is_empty())) == Some(true) {
            return self.delete();
        }
        self.selected.set(0);
        self.history.set(UndoHistory::default());
        self.set_editing(id);
    }

    /// The history follows, unless the studio has been left meanwhile.
    fn set_editing(self, id: Option<String>) {
        self.editing.set(id.clone());
        match id.filter(|_| self.shown.get_untracked()) {
            // After a reload it is there already, perhaps under a picture's screen.
            Some(id) if self.shell.screen_argument(EDITOR).as_ref() == Some(&id) => {}
            Some(id) => self.shell.open_screen_with(EDITOR, &id),
            None => self.shell.close_screen(EDITOR),
        }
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

    pub fn remove_selected(self) {
        let place = self.selected.get_untracked();
        self.edit(|draft| _ = (place < draft.pictures.len()).then(|| draft.pictures.remove(place)));
    }

    /// Deletes the skin that is open in the editor.
    pub fn delete(self) {
        let Some(draft) = untrack(|| self.read(Draft::clone)) else { return };
        self.set_editing(None);
        self.drafts.write().retain(|other| other.id != draft.id);
        self.history.set(UndoHistory::default());
        self.save();
        if untrack(|| self.is_chosen(&draft.id)) {
            self.game.choose_skin(BUILT_IN.into(), None);
        }
    }

    /// Starts a game with a skin, or with the built-in fruit.
    pub fn play(self, id: &str, pack: Option<&Pack>) {
        self.game.choose_skin(id.into(), pack.cloned());
        match self.shell.group() {
            // A group's page plays only with the group's skin.
            Some(_) => crate::browser::address::visit(&self.shell.site.page),
            None => self.game.restart(),
        }
    }

    fn report_left_out(self, file_names: Vec<String>) {
        if !file_names.is_empty() {
            self.report(Problem::new(text::TOO_MANY, file_names.join(", ")));
        }
    }

    fn report(self, problem: Problem) {
        if !self.problems.read_untracked().contains(&problem) {
            self.problems.write().push(problem);
        }
    }
}
