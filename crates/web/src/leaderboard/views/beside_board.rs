//! Feeds the standings beside the board with the leaderboard that the game in progress is for.

use leptos::prelude::*;
use melonforge_api::{Backend, LEADERBOARD_ROWS, Window};
use melonforge_play::PlayedFor;
use melonforge_play::standings::{Rival, Standings};
use wasm_bindgen_futures::spawn_local;

use crate::game::LeaderboardChoice;
use crate::game::standings::Panels;
use crate::leaderboard::listing::{Line, Listing, Owner};
use crate::leaderboard::state::Leaderboard;
use crate::ui::{Stored, words};

pub fn beside_board(leaderboard: Leaderboard) -> AnyView {
    // A group's page has its own.
    if leaderboard.shell.site.group.is_some() {
        return ().into_any();
    }
    let last = Stored::<Option<(LeaderboardChoice, Listing)>>::default();
    Panels::new(leaderboard.shell, leaderboard.submissions.game, move |panels| {
        fill(leaderboard, panels, last)
    })
    .view()
}

/// Until rows come, and with a skin that has no leaderboard, there is the player's own best to beat.
fn fill(
    leaderboard: Leaderboard,
    panels: Panels,
    last: Stored<Option<(LeaderboardChoice, Listing)>>,
) {
    let (game, (mode, format, window)) =
        (leaderboard.submissions.game, leaderboard.place_of_the_game());
    let window = if window == Window::Daily { window } else { Window::All };
    let choice = LeaderboardChoice::for_skin(game, (mode, format, window));
    let own_best = if window == Window::Daily { 0 } else { panels.best_before() };
    let is_ranked = game.played_for() != PlayedFor::Nothing;
    let known = last.get().filter(|(of, _)| *of == choice && is_ranked).map(|(_, listing)| listing);
    let show = panels.setter();
    show(known.as_ref().map_or(Standings::new(Vec::new(), false, own_best), |it| {
        standings(leaderboard, it, own_best)
    }));
    // Reading that service takes many requests, and checking its rows takes the processor.
    let is_costly = matches!(leaderboard.shell.backend(), Backend::TinyWebDb(_));
    if is_ranked && !(is_costly && known.is_some()) {
        spawn_local(async move {
            let note = |listing: Listing| {
                let is_wanted =
                    listing.substitute || show(standings(leaderboard, &listing, own_best));
                last.set(Some((choice.clone(), listing)).filter(|(_, it)| !it.substitute));
                is_wanted
            };
            _ = leaderboard.fetch(choice.clone(), &note).await;
        });
    }
}

fn standings(leaderboard: Leaderboard, listing: &Listing, own_best: u32) -> Standings {
    // On a device's own leaderboard every game is the player's, and goes by its time.
    let is_device = *leaderboard.shell.backend() == Backend::Device;
    let rival = |line: &Line| Rival {
        name: if is_device { untrack(|| words::moment(line.at as f64)) } else { line.name.clone() },
        score: line.score,
        is_own: !is_device && line.owner != Owner::Other,
    };
    let is_top = |line: &&Line| line.rank.is_some_and(|rank| rank as usize <= LEADERBOARD_ROWS);
    let top: Vec<_> = listing.lines.iter().filter(is_top).map(rival).collect();
    let below = listing.lines.iter().find(|line| line.rank.is_some() && !is_top(line));
    let own_best =
        if is_device { 0 } else { below.map_or(own_best, |line| line.score.max(own_best)) };
    let is_whole = top.len() < LEADERBOARD_ROWS;
    Standings::new(top, is_whole, own_best)
}
