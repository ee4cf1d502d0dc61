//! A group's rows, each of which shows its game with the group's pictures.

use leptos::prelude::*;
use melonforge_api::Row;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::groups::state::Groups;
use crate::groups::text;
use crate::shell::Event;
use crate::ui::{Phrase, ScoreRow, score_row};

/// The first `most` of them, the last of which gives way to the player's own if that is further down.
pub fn view(groups: Groups, most: usize) -> AnyView {
    let Some(group) = groups.group.get() else { return ().into_any() };
    let lower = group.me.as_ref().filter(|me| me.rank as usize > most.min(group.rows.len()));
    let top = group.rows.iter().take(most - usize::from(lower.is_some()));
    let rows = top.chain(lower).map(|it| row(groups, it.clone())).collect_view();
    view! { <ol class="rows">{rows}</ol> }.into_any()
}

fn row(groups: Groups, Row { rank, name, score, run_id, at, own }: Row) -> AnyView {
    let class = if own { "own latest" } else { "" }.into();
    let whose = name.clone();
    let row =
        ScoreRow { class, rank: Some(rank), name, score, at, is_readers: own, note: Phrase::NONE };
    let press = move || {
        let whose = whose.clone();
        spawn_local(async move {
            if watch(groups, run_id, whose).await.is_err() {
                groups.shell.notify(text::NO_REPLAY);
            }
        });
    };
    score_row(row, Some(Box::new(press)))
}

#[wasm_split(groups_screens, fallible)]
fn watch(groups: Groups, run: i64, name: String) -> Result<(), SplitLoaderError> {
    spawn_local(fetch_and_watch(groups, run, name));
    Ok(())
}

async fn fetch_and_watch(groups: Groups, run: i64, name: String) {
    let (shell, place) =
        (groups.shell, || (groups.shell.open_screens(), groups.game.phase.get_untracked()));
    let before = place();
    match shell.fetch_replay(run, &name, shell.group()).await {
        // The player may have given up waiting, and be in a game by now.
        _ if place() != before => {}
        Ok(link) => shell.announce(Event::WatchReplay(&link)),
        Err(_) => shell.notify(text::NO_REPLAY),
    }
}
