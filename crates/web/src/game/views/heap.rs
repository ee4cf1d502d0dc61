//! The heap of fruit over the title. Its places and its bouncing are in `styles/heap.css`.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use crate::game::BoardView;
use crate::ui::art::{Mood, Outline};

/// For each place, largest first, a width of outline that makes them all look alike.
const OUTLINES: [u8; 7] = [4, 5, 5, 7, 7, 9, 9];

pub fn view(board: BoardView, mode: Mode) -> AnyView {
    let tiers = match mode {
        Mode::Classic => [10, 7, 5, 3, 2, 1, 0],
        // The frogs are for players to find.
        Mode::Tumble => [7, 5, 4, 3, 2, 1, 0],
    };
    of_tiers(board, mode, tiers)
}

/// `tiers` fill its places, the largest first.
pub fn of_tiers(board: BoardView, mode: Mode, tiers: [u8; 7]) -> AnyView {
    let place = |(tier, outline)| {
        let face = |mood| board.fruit(tier, mood, Outline::Wide(outline));
        view! { <div>{face(Mood::Calm)} {face(Mood::Joy)}</div> }.into_any()
    };
    let places = tiers.into_iter().filter_map(Tier::new).zip(OUTLINES);
    view! { <div class=["heap ", mode.name()].concat()>{places.map(place).collect_view()}</div> }
        .into_any()
}
