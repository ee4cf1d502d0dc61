//! The stages by region, and the backdrops that each region's boss unlocks.

use leptos::prelude::*;
use melonforge_forge::tables::Stage;
use melonforge_forge::{Stock, Tables};
use melonforge_game::Mode;
use melonforge_play::saves::Backdrop;

use super::arena::Arena;
use crate::browser::page;
use crate::forge::art;
use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::parts::picture;
use crate::ui::art::scenery_url;

pub fn stages(arena: Arena, tables: &Tables, stock: &Stock) -> AnyView {
    let (numbered, chosen): (Vec<_>, _) =
        ((1..).zip(&tables.stages).collect(), arena.stage(tables, stock));
    let node = |&(number, stage): &(u32, &Stage)| {
        let (class, state) = match number.saturating_sub(stock.cleared) {
            0 => ("done", text::CLEARED.get()),
            1 => ("next", text::FIGHT.get()),
            _ => ("closed", text::NOT_OPEN.get()),
        };
        let label = [&text::STAGE_NUMBER.fill(&[&number]), &text::stage(number), state].join(" · ");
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
                <h2>{text::name(id).to_owned()}</h2>
                <div class="nodes">{stages.iter().map(node).collect::<Vec<_>>()}</div>
            </div>
        }
    };
    numbered.chunk_by(|a, b| a.1.region == b.1.region).map(region).collect::<Vec<_>>().into_any()
}

pub fn backdrops(forge: Forge, tables: &Tables, stock: &Stock) -> AnyView {
    let chosen = forge.rewards.game.backdrop.get().id;
    let choice = |id: &str, name: &str, picture: String, opens_at: u32| {
        let (is_closed, is_chosen, id) = (opens_at > stock.cleared, id == chosen, id.to_owned());
        let caption = if is_closed { text::STAGE_NUMBER.fill(&[&opens_at]) } else { name.into() };
        let choose = move |_| {
            let picture = if id.is_empty() { String::new() } else { art::backdrop_url(&id) };
            forge.rewards.game.choose_backdrop(Backdrop { id: id.clone(), picture });
        };
        view! {
            <label class="choice">
                <input type="radio" name="backdrop" aria-label=name.to_owned() disabled=is_closed prop:checked=is_chosen on:change=choose />
                <img alt="" src=picture />
                <span>{caption}</span>
            </label>
        }
    };
    let bosses =
        (1..).zip(&tables.stages).filter(|(_, stage)| stage.boss).map(|(number, stage)| {
            choice(
                &stage.region,
                text::name(&stage.region),
                art::url("backdrops/", &stage.region),
                number,
            )
        });
    let own = choice("", text::OWN_SCENERY.get(), scenery_url(Mode::Classic), 0);
    view! {
        <div class="panel">
            <h2>{text::BACKDROPS.get()}</h2>
            <div class="backdrops" role="radiogroup" aria-label=text::BACKDROPS.get()>{own} {bosses.collect::<Vec<_>>()}</div>
        </div>
    }
    .into_any()
}
