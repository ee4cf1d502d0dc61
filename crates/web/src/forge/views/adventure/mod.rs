//! The adventure: the arena, the idle loot, the map of stages, and the backdrops that they unlock.

mod arena;
mod idle;
mod map;

use leptos::prelude::*;

use crate::forge::state::Forge;

pub fn screen(forge: Forge) -> AnyView {
    let arena = arena::Arena::new(forge);
    view! {
        <section class="adventure forge-page">
            <div class="column">{arena.view()}</div>
            <div class="column">
                {idle::view(forge)}
                {forge.view(move |tables, stock| map::stages(arena, tables, stock))}
                {forge.view(move |tables, stock| map::backdrops(forge, tables, stock))}
            </div>
        </section>
    }
    .into_any()
}
