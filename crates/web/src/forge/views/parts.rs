//! Small pieces that the forge's screens share.

use leptos::prelude::*;
use melonforge_forge::{Item, Material, Materials};

use crate::forge::art;
use crate::forge::text::{self, number};
use crate::ui::{Icon, icon, words};

pub fn picture(class: &'static str, folder: &str, name: &str) -> AnyView {
    view! { <img class=class alt="" draggable="false" src=art::url(folder, name) /> }.into_any()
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

pub fn close_button(action: impl Fn() + 'static) -> AnyView {
    let action: Box<dyn Fn()> = Box::new(action);
    view! {
        <button type="button" class="round" aria-label=words::CLOSE.live() on:click=move |_| action()>
            {icon(Icon::Close)}
        </button>
    }
    .into_any()
}

/// `words` in a `span`, or nothing if there are none.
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
pub fn capsules(materials: Materials, lacking: Materials) -> Vec<AnyView> {
    let capsule = |(material, amount): (_, u64)| {
        view! {
            <span class={if lacking.of(material) > 0 { "fc-item lack" } else { "fc-item" }} title=text::material(material)>
                {material_icon(material)}
                <span>{text::material(material)}</span> " "
                <b>{["×", &number(amount)].concat()}</b>
            </span>
        }
        .into_any()
    };
    materials.listed().map(capsule).collect()
}

/// Such as `Wooden Sword ★1 +3`.
pub fn title_of(item: &Item) -> String {
    let star = if item.star > 0 { format!(" ★{}", item.star) } else { String::new() };
    let enhance = if item.enhance > 0 { format!(" +{}", item.enhance) } else { String::new() };
    [text::name(&item.template), &star, &enhance].concat()
}

/// For screen readers, which cannot see the colour of its quality.
pub fn label_of(item: &Item) -> String {
    [text::quality(item.quality), &title_of(item)].join(" ")
}
