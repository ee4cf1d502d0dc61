//! The pouch that large fruit drop materials into, and the game-over card's line about the loot.

use leptos::prelude::*;
use melonforge_forge::{GameTally, Material};
use web_sys::{Element, MouseEvent};

use super::names::{EQUIPMENT_TAB, LOOT, SCREEN};
use super::rewards::{Payout, Rewards};
use super::text;
use crate::browser::page;
use crate::shell::Part;
use crate::ui::{Watched, live};

/// As long as the animation in `entry.css`.
const FLIGHT_MS: i32 = 1100;

/// One of the few pictures that are in `entry.css`.
pub fn picture(name: &str) -> AnyView {
    view! { <i class=["material ", name].concat() /> }.into_any()
}

pub fn view(Rewards { game, finds, .. }: Rewards) -> AnyView {
    let flying = Watched::new(0);
    live::effect(move || {
        let dropped = finds.get();
        if !dropped.is_empty() {
            finds.write().clear();
        }
        for (material, from) in dropped {
            game.board.on_screen(from).and_then(|from| launch(material, from, flying));
        }
    });
    let count = live::steady(move || {
        game.status.track();
        game.read(|solo| GameTally::of(solo.game()).drops()).saturating_sub(flying.get())
    });
    view! {
        <p class="pouch" title=text::POUCH.live() hidden=live::flag(move || !game.status.get().is_earning)>
            {picture("bag")}
            <span class="spoken">{text::POUCH.live()}</span>
            <b class=live::beat(count)>{live::text(move || count.get().to_string())}</b>
        </p>
    }
    .into_any()
}

/// The find is put on the pouch, and its animation starts from where the fruit was made.
fn launch(material: Material, (x, y): (f64, f64), flying: Watched<u32>) -> Option<()> {
    let bag = page::find(".pouch .bag")?;
    let (to, find) = (bag.get_bounding_client_rect(), document().create_element("i").ok()?);
    find.set_class_name(&["material find ", material.name()].concat());
    for (name, offset) in
        [("--x", x - to.x() - to.width() / 2.0), ("--y", y - to.y() - to.height() / 2.0)]
    {
        page::set_style(&find, name, &format!("{}px", offset as i32));
    }
    bag.append_child(&find).ok()?;
    *flying.write() += 1;
    page::after(FLIGHT_MS, move || {
        find.remove();
        *flying.write() -= 1;
    });
    Some(())
}

/// The part draws the loot in the place of the words, since it has the pictures.
pub fn card_line(Rewards { shell, payout, .. }: Rewards, part: Part) -> AnyView {
    let words = move || match *payout.read() {
        Some(Payout::Paid(_)) => text::LOOT_PAID.get(),
        Some(Payout::Withheld) => text::LOOT_WITHHELD.get(),
        _ => text::LOOT_PENDING.get(),
    };
    // A game's first item is always equipment.
    let open = move |click: MouseEvent| {
        let item = event_target::<Element>(&click).closest("[data-tab]").ok().flatten();
        let tab = item.and_then(|item| item.get_attribute("data-tab"));
        shell.open_screen_with(SCREEN, tab.as_deref().unwrap_or(EQUIPMENT_TAB));
    };
    let button = move || {
        view! {
            <button type="button" class="rewards card-line" on:click=open>
                <span id="loot">{live::view(move || part.view(LOOT))}</span>
                <span class="words">{picture("bag")} {live::text(words)}</span>
                <span class="onward">{picture("anvil")} {text::TITLE.live()}</span>
            </button>
        }
        .into_any()
    };
    live::when(move || payout.read().is_some(), button).into_any()
}
