//! A game keeps its pictures when its group's skin is replaced, also after a reload.

use std::rc::{Rc, Weak};

use melonforge_play::Solo;
use wasm_bindgen_futures::spawn_local;

use crate::game::{Skin, group_copy};
use crate::groups::state::Groups;
use crate::ui::live;

pub fn follow(groups: Groups) {
    let (game, mut stored) = (groups.game, Weak::<Skin>::new());
    live::effect(move || {
        let (shown, present) = (game.board.appearance.read().skin(), game.skin.get());
        game.phase.track();
        // The pictures of a group that has gone must not come back into the browser.
        if !game.read(Solo::is_in_progress) || groups.is_gone() {
            return;
        }
        let Some(shown) = shown else { return spawn_local(bring_back(groups)) };
        let is_present = present.is_some_and(|present| Rc::ptr_eq(&present, &shown));
        if !is_present && !stored.ptr_eq(&Rc::downgrade(&shown)) {
            stored = Rc::downgrade(&shown);
            spawn_local(async move { group_copy::write_earlier(groups.code(), &shown.pack).await });
        }
    });
}

async fn bring_back(groups: Groups) {
    let (game, played) = (groups.game, groups.game.read(|solo| solo.game().clone()));
    let Some(skin) = game.find_skin(&[], &played).await else { return };
    game.read(|solo| {
        // Another game may have been started meanwhile.
        if solo.game().shapes() == played.shapes() {
            game.board.show(solo.game(), Some(skin));
        }
    });
}
