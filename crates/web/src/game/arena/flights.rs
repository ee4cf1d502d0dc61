//! Stones on their way from one board to the other. The match's own clock places them, so they stop
//! with a pause and are right after a seek.

use leptos::prelude::*;
use melonforge_game::board::WIDTH;
use melonforge_game::{DELAY, Games, Vec2, Volley};
use web_sys::Element;

use super::Arena;
use crate::browser::page;

/// How many volleys are shown at once.
const POOL: usize = 10;
/// Where a board's tray is.
const TRAY: Vec2 = Vec2::new(WIDTH / 2.0, 16.0);
/// For one who wants no motion, a volley waits this far along its way.
const STILL_AT: f64 = 0.85;

pub fn view() -> AnyView {
    let flights = (0..POOL).map(|_| view! { <b hidden /> }.into_any()).collect_view();
    view! { <div class="flights" aria-hidden="true">{flights}</div> }.into_any()
}

/// `blend` is how far the present is towards the latest tick.
pub fn place(arena: Arena, games: &Games, blend: f32) {
    let Some(pool) = page::find(".flights") else { return };
    let towards = |side| games.on_their_way_to(side).iter().map(move |volley| (side, volley));
    let now = f64::from(games.tick()) - 1.0 + f64::from(blend);
    // All are measured before any is moved, which would have the page laid out again for the next.
    let volleys = towards(0).chain(towards(1)).filter(|_| games.outcome().is_none());
    let flights: Vec<_> = volleys
        .filter_map(|(side, it)| Some((side, it.count, position(arena, side, it, now)?)))
        .collect();
    let (mut flights, mut next) = (flights.into_iter(), pool.first_element_child());
    while let Some(element) = next {
        match flights.next() {
            Some(flight) => show(&element, flight),
            None if element.has_attribute("hidden") => return,
            None => _ = element.set_attribute("hidden", ""),
        }
        next = element.next_element_sibling();
    }
}

/// It springs up from its merge, and then crosses over.
fn position(arena: Arena, to: usize, volley: &Volley, now: f64) -> Option<(f64, f64)> {
    let (from, goal) =
        (arena.boards[1 - to].on_screen(volley.from)?, arena.boards[to].on_screen(TRAY)?);
    let flown = (1.0 - (f64::from(volley.arrives) - now) / f64::from(DELAY)).clamp(0.0, 1.0);
    let flown = if page::prefers_reduced_motion() { STILL_AT } else { flown };
    let (across, up) = (flown * flown * (3.0 - 2.0 * flown), flown * (2.0 - flown));
    Some((from.0 + (goal.0 - from.0) * across, from.1 + (goal.1 - from.1) * up))
}

fn show(element: &Element, (to, count, (x, y)): (usize, u32, (f64, f64))) {
    _ = element.remove_attribute("hidden");
    _ = element.set_attribute("class", ["from-second", "from-first"][to]);
    _ = element.set_attribute("data-count", &count.to_string());
    page::set_style(element, "translate", &format!("{}px {}px", x as i32, y as i32));
}
