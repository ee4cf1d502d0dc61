//! Undo and redo, of everything that the player does to the open skin, until the editor is left.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_play::Direction;

use super::Studio;
use crate::studio::draft::{Draft, Picture};
use crate::studio::merge;

impl Studio {
    /// Changes the skin that is open in the editor, as one step.
    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.edit_as(None, change);
    }

    /// Changes in a row with the same `group` are one step.
    pub fn edit_as(self, group: Option<String>, change: impl FnOnce(&mut Draft)) {
        let Some(id) = self.editing.get_untracked() else { return };
        // One who has set to work is not interrupted by the guided pass.
        self.to_guide.write_value().clear();
        self.change(&id, |draft| {
            let before = draft.clone();
            change(draft);
            self.history.write().record(before, draft.clone(), group);
        });
    }

    /// `control` names one whose changes in a row are one step, such as a slider.
    pub fn edit_selected(self, control: Option<&str>, change: impl FnOnce(&mut Picture)) {
        let place = self.selected.get_untracked();
        let group = control.map(|control| format!("{control} {place}"));
        self.edit_as(group, |draft| _ = draft.pictures.get_mut(place).map(change));
    }

    /// Reactive.
    pub fn can_go(self, direction: Direction) -> bool {
        self.history.read().can_go(direction)
    }

    /// The picture that the step changes is selected, so that the player sees what happened.
    pub fn go(self, direction: Direction) {
        let Some(now) = untrack(|| self.read(Draft::clone)) else { return };
        let revert = |before: &Draft, after: &Draft| self.reverted(before, after, &now);
        let Some(result) = self.history.write().go(direction, &now, revert) else { return };
        let is_changed = |picture: &Picture| {
            let was = now.picture(&picture.key);
            was.is_none_or(|was| (&was.name, &was.recipe) != (&picture.name, &picture.recipe))
        };
        let selected = now.pictures.get(self.selected.get_untracked());
        let changed = result.pictures.iter().find(|picture| is_changed(picture));
        let shown = changed.or(selected).map(|picture| picture.key.clone());
        self.change(&now.id, |draft| *draft = result);
        shown.inspect(|key| self.show(key));
    }

    /// What other tabs have changed since stays.
    fn reverted(self, before: &Draft, after: &Draft, now: &Draft) -> Draft {
        let (joined, left_out) = merge::drafts(Some(after), Some(before), Some(now));
        self.report_left_out(left_out);
        let mut draft = joined.unwrap_or_else(|| now.clone());
        for (tier, picture) in Tier::all().zip(&mut draft.pictures) {
            // The very sprite comes back, which a new one might not equal.
            let same = |was: &&Picture| was.recipe == picture.recipe && !was.is_outdated(tier);
            let mut known = [before, now].into_iter().filter_map(|it| it.picture(&picture.key));
            if let Some(was) = known.find(same) {
                picture.fitted = was.fitted.clone();
            }
        }
        draft
    }

    /// Whether a step could bring that picture back.
    pub(super) fn is_in_history(self, key: &str) -> bool {
        self.history.read_untracked().states().any(|draft| draft.picture(key).is_some())
    }
}
