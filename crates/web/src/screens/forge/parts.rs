//! Small pieces that the forge's screens share.

use std::cmp::Reverse;

use leptos::prelude::*;
use melonforge_forge::{Item, Loot, Material, Materials};

use super::tooltip;
use crate::forge::Forge;
use crate::text::forge::{ForgeText, fill, number};
use crate::widgets::{Icon, icon};
use crate::{art, live};

pub fn picture(class: &'static str, folder: &str, name: &str) -> AnyView {
    view! { <img class=class alt="" draggable="false" src=art::forge::url(folder, name) /> }
        .into_any()
}

pub fn item_picture(class: &'static str, item: &Item) -> AnyView {
    picture(class, "items/", &item.template)
}

pub fn material_icon(material: Material) -> AnyView {
    view! { <i class=["material ", material.name()].concat() /> }.into_any()
}

/// `classes`, and the one that colours a thing by an item's quality.
pub fn tinted(classes: &str, item: &Item) -> String {
    [classes, " q-", item.quality.name()].concat()
}

pub fn button(
    class: &'static str,
    label: impl Into<String>,
    enabled: bool,
    action: impl Fn() + 'static,
) -> AnyView {
    titled_button(class, label.into().into_any(), String::new(), enabled, Box::new(action))
}

pub fn titled_button(
    class: &'static str,
    contents: AnyView,
    title: String,
    enabled: bool,
    action: Box<dyn Fn()>,
) -> AnyView {
    let title = Some(title).filter(|title| !title.is_empty());
    view! {
        <button type="button" class=class title=title disabled=!enabled on:click=move |_| action()>
            {contents}
        </button>
    }
    .into_any()
}

pub fn close_button(forge: Forge, action: impl Fn() + 'static) -> AnyView {
    let action: Box<dyn Fn()> = Box::new(action);
    view! {
        <button type="button" class="round" aria-label=forge.say(|text| text.close) on:click=move |_| action()>
            {icon(Icon::Close)}
        </button>
    }
    .into_any()
}

/// Words in a `span`, or nothing if there are none.
pub fn span(class: &'static str, words: impl Into<String>) -> Option<AnyView> {
    let words = words.into();
    (!words.is_empty()).then(|| view! { <span class=class>{words}</span> }.into_any())
}

/// As many stars as an item can have, of which `lit` are.
pub fn stars(class: &'static str, lit: u8, top: u8) -> AnyView {
    let stars: Vec<_> =
        (0..top).map(|star| view! { <i class={if star < lit { "on" } else { "" }} /> }).collect();
    view! { <span class=class role="img" aria-label=format!("★{lit}")>{stars}</span> }.into_any()
}

/// A capsule for each material, red for those that are `lacking`.
pub fn capsules(text: &ForgeText, materials: Materials, lacking: Materials) -> Vec<AnyView> {
    let capsule = |(material, amount): (_, u64)| {
        view! {
            <span class={if lacking.of(material) > 0 { "fc-item lack" } else { "fc-item" }} title=text.material(material)>
                {material_icon(material)}
                <span>{text.material(material)}</span> " "
                <b>{number(amount)}</b>
            </span>
        }
        .into_any()
    };
    materials.listed().map(capsule).collect()
}

/// Such as `Wooden Sword ★1 +3`.
pub fn title_of(text: &ForgeText, item: &Item) -> String {
    let star = if item.star > 0 { format!(" ★{}", item.star) } else { String::new() };
    let enhance = if item.enhance > 0 { format!(" +{}", item.enhance) } else { String::new() };
    [text.name(&item.template), &star, &enhance].concat()
}

/// For screen readers, which cannot see the colour of its quality.
pub fn label_of(text: &ForgeText, item: &Item) -> String {
    [text.quality(item.quality), &title_of(text, item)].join(" ")
}

/// An item outside the grid, standing for `count` like it, over a caption.
pub fn tile(forge: Forge, item: &Item, count: usize, caption: String) -> AnyView {
    let (point, leave) = tooltip::handlers(forge, item.clone());
    let label = label_of(untrack(|| forge.text()), item);
    let mark = |class, sign: &str, amount: usize, from| {
        span(class, if amount >= from { format!("{sign}{amount}") } else { String::new() })
    };
    view! {
        <span class="item-tile">
            <span class=tinted("it-frame", item) role="img" aria-label=label on:pointermove=point on:pointerleave=leave>
                {item_picture("", item)}
                {mark("it-star", "★", item.star.into(), 1)}
                {mark("it-enhance", "+", item.enhance.into(), 1)}
            </span>
            {mark("it-count", "×", count, 2)}
            {span("it-caption", caption)}
        </span>
    }
    .into_any()
}

/// Items by name, with like ones as one tile, the best first. A long list starts folded.
pub fn tiles(forge: Forge, text: &'static ForgeText, items: &[Item]) -> Vec<AnyView> {
    const FOLDED: usize = 11;
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_key(|item| Reverse((item.group(), item.enhance)));
    let like = items.chunk_by(|a, b| (a.group(), a.enhance) == (b.group(), b.enhance));
    let mut first: Vec<_> = like.map(|like| (like[0].clone(), like.len())).collect();
    let rest = first.split_off(if first.len() > FOLDED + 1 { FOLDED } else { first.len() });
    let list = move |kinds: &[(Item, usize)]| -> Vec<_> {
        let one = |(item, count): &(Item, usize)| {
            tile(forge, item, *count, text.name(&item.template).into())
        };
        kinds.iter().map(one).collect()
    };
    let (mut tiles, is_unfolded) = (list(&first), RwSignal::new(rest.is_empty()));
    let more =
        fill(text.more, &[&number(rest.iter().map(|(_, count)| *count as u64).sum::<u64>())]);
    let others = move || match is_unfolded.get() {
        true => Some(list(&rest).into_any()),
        false => Some(button("tile it-more", more.clone(), true, move || is_unfolded.set(true))),
    };
    tiles.push(live::part(others).into_any());
    tiles
}

pub fn loot(forge: Forge, text: &'static ForgeText, loot: &Loot) -> AnyView {
    view! {
        <span class="tile-row">{tiles(forge, text, &loot.items)}</span>
        <span class="capsules">{capsules(text, loot.materials, Materials::default())}</span>
    }
    .into_any()
}
