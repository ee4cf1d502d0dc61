//! The adventure: the arena, the idle loot, the map of stages, and the backdrops that they unlock.

mod arena;
mod idle;
mod map;

use leptos::prelude::*;

use crate::forge::Forge;

pub fn screen(forge: Forge) -> AnyView {
    let arena = arena::Arena::new(forge);
    view! {
        <section class="adventure forge-page">
            <div class="column">{arena.view()}</div>
            <div class="column">
                {idle::view(forge)}
                {forge.part(move |text, tables, stock| map::stages(arena, text, tables, stock))}
                {forge.part(move |text, tables, stock| map::backdrops(forge, text, tables, stock))}
            </div>
        </section>
    }
    .into_any()
}
