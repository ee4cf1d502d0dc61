//! One row of a leaderboard, for an `<ol class="rows">`. Pressing it shows its game.

use leptos::prelude::*;

use super::{Icon, Phrase, icon, live, words};

pub struct ScoreRow {
    pub class: String,
    pub rank: Option<u32>,
    /// One that has been tidied.
    pub name: String,
    pub score: u32,
    /// In ms since 1970.
    pub at: i64,
    pub is_readers: bool,
    /// A tag beside the time.
    pub note: Phrase,
}

/// With no `watch`, it has no game to show.
pub fn score_row(row: ScoreRow, watch: Option<Box<dyn Fn()>>) -> AnyView {
    let ScoreRow { class, rank, name, score, at, is_readers, note } = row;
    let (rank, missing) = (rank.map_or("–".into(), |rank| rank.to_string()), watch.is_none());
    view! {
        <li class=class>
            <button type="button" disabled=missing on:click=move |_| watch.iter().for_each(|watch| watch())>
                <b class="rank" data-rank=rank.clone()>{rank.clone()}</b>
                <span class="who">
                    <bdi class="name" translate="no">{live::text(move || words::shown_name(&name).to_owned())}</bdi>
                    <small>
                        <em hidden=!is_readers>{words::YOU.live()}</em>
                        <i>{note.live()}</i>
                        {live::text(move || words::moment(at as f64))}
                    </small>
                </span>
                <strong>{score.to_string()}</strong>
                {icon(Icon::Play)}
            </button>
        </li>
    }
    .into_any()
}
