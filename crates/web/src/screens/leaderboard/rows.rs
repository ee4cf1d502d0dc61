//! The rows of the chosen board, or why there are none.

use leptos::prelude::*;
use melonforge_api::tinywebdb::Verdict;
use melonforge_api::{Backend, nickname};
use melonforge_game::{Mode, Tier};
use wasm_bindgen_futures::spawn_local;

use super::{Desk, backlog};
use crate::app::{App, Shown};
use crate::art::{Drawing, Mood, Outline};
use crate::browser::{page, time};
use crate::live::{self, Live};
use crate::ranking::{Line, Listing, Proof, Source};
use crate::text::{Phrase, sentences};
use crate::widgets::{Icon, button, drawn_fruit, icon};

const SCROLLER: &str = ".leaderboard .scroll";

pub fn view(desk: Desk) -> AnyView {
    let app = desk.app;
    let listing = move || match &*app.ranks.shown.read() {
        Shown::Listed(listing) => listing.clone(),
        _ => Listing::default(),
    };
    let rows = move || {
        let lines = listing().lines.into_iter().enumerate();
        Some(lines.map(|(index, line)| row(desk, index, line)).collect_view().into_any())
    };
    view! {
        {live::part(move || backlog::view(app))}
        // The list itself stays, and keeps its scroll position while verdicts come in.
        <div class="scroll">
            <ol class="rows">{live::part(rows)}</ol>
            {live::part(move || instead_of_rows(app))}
        </div>
        <p class="help">{live::text(move || footer(app, &listing()))}</p>
    }
    .into_any()
}

/// After a replay, puts the list and the keyboard back where they were.
pub fn return_to_bookmark(app: App) {
    let bookmark = app.ranks.bookmark.write_value().take();
    if let Some(((index, top), list)) = bookmark.zip(page::find(SCROLLER)) {
        page::focus_quietly(&format!(".rows li:nth-child({}) button", index + 1));
        list.set_scroll_top(top);
    }
}

/// Reactive.
fn instead_of_rows(app: App) -> Option<AnyView> {
    let (class, mood, words, failed): (_, _, Live<String>, _) = match *app.ranks.shown.read() {
        Shown::Listed(ref listing) if !listing.lines.is_empty() => return None,
        Shown::Listed(_) => ("empty", Mood::Shut, app.say(|text| text.ranks.no_rows), false),
        Shown::Loading => ("empty loading", Mood::Calm, app.say(|text| text.ranks.loading), false),
        Shown::Failed(cause) => {
            ("empty", Mood::Worry, live::text(move || cause.describe(app.text())), true)
        }
    };
    let view = view! {
        <div class=class role="status">
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), mood, Outline::Wide(5))}
            <p>{words}</p>
            {failed.then(|| button(app, "", |text| text.ranks.retry, App::retry_leaderboard))}
        </div>
    };
    Some(view.into_any())
}

/// Reactive.
fn footer(app: App, listing: &Listing) -> String {
    let text = &app.text().ranks;
    let window = text.of(app.ranks.choice.read().window);
    let parts = match app.ranks.backend() {
        Backend::Server(_) => [window.footer, ""],
        Backend::TinyWebDb(_) => [window.footer, text.checked_here],
        Backend::Device => [window.footer_on_device, ""],
    };
    let substitute = if listing.substitute { text.substitute } else { "" };
    sentences(&[parts[0], parts[1], substitute, if listing.is_partial { text.partial } else { "" }])
}

fn row(desk: Desk, index: usize, line: Line) -> AnyView {
    let (app, Line { rank, name, score, at, own, game, proof }) = (desk.app, line);
    let (mark, verdict): (_, Phrase) = match proof {
        Proof::Given => ("", |_| ""),
        Proof::Checking => ("checking", |text| text.ranks.checking),
        Proof::Checked(Verdict::Verified) => ("verified", |text| text.ranks.verified),
        Proof::Checked(Verdict::False) => ("false", |text| text.ranks.false_row),
        Proof::Checked(Verdict::Unverified) => ("unverified", |text| text.ranks.unverified),
    };
    let name = move || match name.as_str() {
        "" | nickname::DEFAULT => app.text().ranks.default_name.into(),
        _ => nickname::tidy(&name),
    };
    let (rank, missing) =
        (rank.map_or("–".into(), |rank| rank.to_string()), game == Source::Nowhere);
    let watch = move |_| {
        let game = game.clone();
        app.ranks.bookmark.set_value(page::find(SCROLLER).map(|list| (index, list.scroll_top())));
        desk.say(Some(|text| text.ranks.loading), None);
        spawn_local(async move { desk.say(None, app.watch_row(game).await.err()) });
    };
    let is_mine = own && *app.ranks.backend() != Backend::Device;
    view! {
        <li class=[if own { "own " } else { "" }, mark].concat()>
            <button type="button" disabled=missing on:click=watch>
                <b class="rank" data-rank=rank.clone()>{rank.clone()}</b>
                <span class="who">
                    <bdi class="name">{live::text(name)}</bdi>
                    <small>
                        <em hidden=!is_mine>{app.say(|text| text.ranks.you)}</em>
                        <i>{app.say(verdict)}</i>
                        {live::text(move || time::date_and_time(at as f64, app.text().tag))}
                    </small>
                </span>
                <strong>{score.to_string()}</strong>
                {icon(Icon::Play)}
            </button>
        </li>
    }
    .into_any()
}
