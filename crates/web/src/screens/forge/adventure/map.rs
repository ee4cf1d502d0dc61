//! The stages by region, and the backdrops that each region's boss unlocks.

use leptos::prelude::*;
use melonforge_forge::tables::Stage;
use melonforge_forge::{Stock, Tables};
use melonforge_game::Mode;

use super::arena::Arena;
use crate::browser::page;
use crate::forge::Forge;
use crate::screens::forge::parts::picture;
use crate::text::forge::{ForgeText, fill};
use crate::{art, link};

pub fn stages(arena: Arena, text: &ForgeText, tables: &Tables, stock: &Stock) -> AnyView {
    let (numbered, chosen): (Vec<_>, _) =
        ((1..).zip(&tables.stages).collect(), arena.stage(tables, stock));
    let node = |&(number, stage): &(u32, &Stage)| {
        let (class, state) = match number.saturating_sub(stock.cleared) {
            0 => ("done", text.cleared),
            1 => ("next", text.fight),
            _ => ("closed", text.not_open),
        };
        let label = [&fill(text.stage_number, &[&number]), &text.stage(number), state].join(" · ");
        let choose = move |_| {
            arena.choose(Some(number));
            page::find(".adventure").inspect(|page| page.set_scroll_top(0));
        };
        view! {
            <button type="button" class=["bare node ", class].concat() title=label.clone() aria-label=label
                aria-pressed=(number == chosen).to_string() disabled=class == "closed" on:click=choose>
                {picture("", "monsters/", &stage.monster)}
                <b>{number.to_string()}</b>
            </button>
        }
    };
    let region = |stages: &[(u32, &Stage)]| {
        let id = &stages[0].1.region;
        view! {
            <div class="region">
                {picture("scenery", "scenes/", id)}
                <h2>{text.name(id).to_owned()}</h2>
                <div class="nodes">{stages.iter().map(node).collect::<Vec<_>>()}</div>
            </div>
        }
    };
    numbered.chunk_by(|a, b| a.1.region == b.1.region).map(region).collect::<Vec<_>>().into_any()
}

pub fn backdrops(forge: Forge, text: &ForgeText, tables: &Tables, stock: &Stock) -> AnyView {
    let chosen = forge.backdrop.get();
    let choice = |id: &str, name: &str, picture: String, opens_at: u32| {
        let (is_closed, is_chosen, id) = (opens_at > stock.cleared, id == chosen, id.to_owned());
        let caption = if is_closed { fill(text.stage_number, &[&opens_at]) } else { name.into() };
        let choose = move |_| {
            link::BACKDROP.send([
                &id,
                &if id.is_empty() { String::new() } else { art::forge::backdrop_url(&id) },
            ]);
        };
        view! {
            <label class="choice">
                <input type="radio" name="backdrop" aria-label=name.to_owned() disabled=is_closed checked=is_chosen on:change=choose />
                <img alt="" src=picture />
                <span>{caption}</span>
            </label>
        }
    };
    let bosses =
        (1..).zip(&tables.stages).filter(|(_, stage)| stage.boss).map(|(number, stage)| {
            choice(
                &stage.region,
                text.name(&stage.region),
                art::forge::url("backdrops/", &stage.region),
                number,
            )
        });
    let own = choice("", text.own_scenery, art::scenery_url(Mode::Classic), 0);
    view! {
        <div class="panel">
            <h2>{text.backdrops}</h2>
            <div class="backdrops" role="radiogroup" aria-label=text.backdrops>{own} {bosses.collect::<Vec<_>>()}</div>
        </div>
    }
    .into_any()
}
