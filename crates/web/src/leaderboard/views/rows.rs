//! The rows of the chosen leaderboard, or why there are none.

use leptos::prelude::*;
use melonforge_api::tinywebdb::Verdict;
use melonforge_api::{Backend, nickname};
use melonforge_game::{Mode, Tier};
use wasm_bindgen_futures::spawn_local;

use super::backlog;
use super::context::Context;
use crate::browser::page;
use crate::leaderboard::listing::{Line, Listing, Owner, Proof, Source};
use crate::leaderboard::state::{Leaderboard, Shown};
use crate::leaderboard::text;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::language::sentences;
use crate::ui::live::{self, Live};
use crate::ui::{Phrase, ScoreRow, button, drawn_fruit, score_row, words};

const SCROLLER: &str = ".leaderboard .scroll";

pub fn view(context: Context) -> AnyView {
    let leaderboard = context.leaderboard;
    let listing = move || match &*leaderboard.shown.read() {
        Shown::Listed(listing) => listing.clone(),
        _ => Listing::default(),
    };
    let rows = move || {
        let lines = listing().lines.into_iter().enumerate();
        Some(lines.map(|(index, line)| row(context, index, line)).collect_view().into_any())
    };
    view! {
        {backlog::view(leaderboard)}
        // The list itself stays, and keeps its scroll position while verdicts come in.
        <div class="scroll">
            <ol class="rows">{live::view(rows)}</ol>
            {live::view(move || instead_of_rows(leaderboard))}
        </div>
        <p class="help">{live::text(move || footer(leaderboard, &listing()))}</p>
    }
    .into_any()
}

/// After a replay, puts the list and the keyboard back where they were.
pub fn return_to_bookmark(leaderboard: Leaderboard) {
    let bookmark = leaderboard.bookmark.write().take();
    if let Some(((index, top), list)) = bookmark.zip(page::find(SCROLLER)) {
        page::focus_quietly(&format!(".rows li:nth-child({}) button", index + 1));
        list.set_scroll_top(top);
    }
}

/// Reactive.
fn instead_of_rows(leaderboard: Leaderboard) -> Option<AnyView> {
    let (class, mood, reason, failed): (_, _, Live<String>, _) = match *leaderboard.shown.read() {
        Shown::Listed(ref listing) if !listing.lines.is_empty() => return None,
        Shown::Listed(_) => ("empty", Mood::Shut, text::NO_ROWS.live(), false),
        Shown::Loading => ("empty loading", Mood::Calm, words::LOADING.live(), false),
        Shown::Failed(cause) => {
            ("empty", Mood::Worry, live::text(move || text::describe(cause)), true)
        }
    };
    let view = view! {
        <div class=class role="status">
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), mood, Outline::Wide(5))}
            <p>{reason}</p>
            {failed.then(|| button("", words::RETRY, move || leaderboard.retry()))}
        </div>
    };
    Some(view.into_any())
}

/// Reactive.
fn footer(leaderboard: Leaderboard, listing: &Listing) -> String {
    let window = text::of_window(leaderboard.choice.read().window);
    let [about, checking] = match leaderboard.shell.backend() {
        Backend::Server(_) => [window.footer, Phrase::NONE],
        Backend::TinyWebDb(_) => [text::RECENT_ON_TINYWEBDB, text::CHECKED_HERE],
        Backend::Device => [window.footer_on_device, Phrase::NONE],
    };
    let substitute = if listing.substitute { text::SUBSTITUTE } else { Phrase::NONE };
    let partial = if listing.is_partial { text::PARTIAL } else { Phrase::NONE };
    sentences(&[about, checking, substitute, partial].map(Phrase::get))
}

fn row(context: Context, index: usize, line: Line) -> AnyView {
    let (leaderboard, Line { rank, name, score, at, owner, game, proof }) =
        (context.leaderboard, line);
    let (mark, verdict): (_, Phrase) = match proof {
        Proof::Given => ("", Phrase::NONE),
        Proof::Checking => ("checking", text::CHECKING),
        Proof::Checked(Verdict::Verified) => ("verified", text::VERIFIED),
        Proof::Checked(Verdict::False) => ("false", text::FALSE_ROW),
        Proof::Checked(Verdict::Unverified) => ("unverified", text::UNVERIFIED),
    };
    let has_game = game != Source::Nowhere;
    let name = nickname::tidy(&name);
    let whose = name.clone();
    let watch = move || {
        let (game, whose) = (game.clone(), whose.clone());
        leaderboard.bookmark.set(page::find(SCROLLER).map(|list| (index, list.scroll_top())));
        context.say(Some(words::LOADING), None);
        spawn_local(
            async move { context.say(None, leaderboard.watch_row(game, &whose).await.err()) },
        );
    };
    let ownership = match owner {
        Owner::Other => "",
        Owner::Reader => "own ",
        Owner::ReaderLatest => "own latest ",
    };
    let is_readers = owner != Owner::Other && *leaderboard.shell.backend() != Backend::Device;
    let class = [ownership, mark].concat();
    let row = ScoreRow { class, rank, name, score, at, is_readers, note: verdict };
    score_row(row, has_game.then(|| Box::new(watch) as _))
}
