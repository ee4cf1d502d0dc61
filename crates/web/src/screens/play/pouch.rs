//! The pouch that large fruit drop materials into, and the game-over card's line about the loot.

use leptos::prelude::*;
use melonforge_forge::Material;
use melonforge_game::Vec2;

use super::board;
use crate::app::{App, Payout, Sheet};
use crate::browser::page;
use crate::ranking::Standing;
use crate::{link, live};

/// As long as the animation in `play/pouch.css`.
const FLIGHT_MS: i32 = 1100;

pub fn view(app: App) -> impl IntoView {
    let flying = RwSignal::new(0);
    live::effect(move || {
        app.spoils.finds.track();
        let finds = std::mem::take(&mut *app.spoils.finds.write_untracked());
        finds.into_iter().for_each(|(material, from)| _ = launch(material, from, flying));
    });
    let count = move || app.status.get().pouch.unwrap_or(0).saturating_sub(flying.get());
    view! {
        <p class="pouch" title=app.say(|text| text.pouch) hidden=live::flag(move || app.status.get().pouch.is_none())>
            <i class="material bag" />
            <span class="spoken">{app.say(|text| text.pouch)}</span>
            <b class=live::beat(live::steady(count))>{live::text(move || count().to_string())}</b>
        </p>
    }
}

/// The find is put on the pouch, and its animation starts from where the fruit was made.
fn launch(material: Material, from: Vec2, flying: RwSignal<u32>) -> Option<()> {
    let (bag, (x, y)) = (page::find(".pouch .bag")?, board::on_screen(from)?);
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
        flying.try_update(|flying| *flying -= 1);
    });
    Some(())
}

/// The forge draws the loot itself, in place of the words, since it has the pictures.
pub fn spoils(app: App) -> impl IntoView {
    let words = move || match *app.spoils.payout.read() {
        Some(Payout::Paid(_)) => app.text().loot_paid,
        Some(Payout::Withheld) => app.text().loot_withheld,
        _ => app.text().loot_pending,
    };
    let button = move || {
        live::effect(move || {
            if let (Some(Payout::Paid(loot)), true) =
                (app.spoils.payout.get(), app.spoils.forge_is_up.get())
            {
                link::SHOW_LOOT.send([&loot]);
            }
        });
        view! {
            <button type="button" class="spoils" on:click=move |_| app.sheet.set(Some(Sheet::Forge))>
                <span id=link::LOOT_ID />
                <span class="words"><i class="material bag" /> {live::text(words)}</span>
                <span class="onward"><i class="material anvil" /> {app.say(|text| text.forge)}</span>
            </button>
        }
        .into_any()
    };
    // No loot is on its way for a game that the server has refused for good.
    let is_refused = move || matches!(app.ranks.standing.get(), Some(Standing::Failed(cause)) if cause.refusal().is_some());
    live::when(move || app.spoils.payout.read().is_some() && !is_refused(), button)
}
