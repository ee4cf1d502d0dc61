//! Before anything is used up: exactly what goes, what comes, and the cost.

use leptos::prelude::*;
use melonforge_forge::{Action, Item, Materials, Plan};

use super::{frame, leave};
use crate::forge::Forge;
use crate::screens::forge::parts::{button, capsules, tile, tiles, title_of};
use crate::text::forge::{ForgeText, fill};

/// How many enhanced items the warning names. Each also has its badge.
const NAMED: usize = 4;

pub fn view(
    forge: Forge,
    text: &'static ForgeText,
    action: Action,
    plan: &Plan,
    goes: &[Item],
) -> AnyView {
    let (title, verb) = match action {
        Action::Salvage(_) => (text.salvage_question.into(), text.salvage),
        _ if plan.fusions > 1 => (fill(text.fuse_all_question, &[&plan.fusions]), text.fuse),
        _ => (text.fuse_question.into(), text.fuse),
    };
    // One fusion has room to show each item with its level.
    let list = |items: &[Item]| match plan.fusions {
        1 => {
            let caption = |item: &Item| {
                [text.name(&item.template), &fill(text.level, &[&item.level])].join("\n")
            };
            items.iter().map(|item| tile(forge, item, 1, caption(item))).collect()
        }
        _ if items.is_empty() => Vec::new(),
        _ => tiles(forge, text, items),
    };
    let part = |title: &'static str, class: &'static str, contents: Vec<AnyView>| {
        // A row of tiles may scroll, and the keyboard must reach it to do that.
        let stop = class.starts_with("tile-row").then_some("0");
        (!contents.is_empty())
            .then(|| view! { <h3>{title}</h3> <div class=class tabindex=stop>{contents}</div> })
    };
    let amounts = |materials| capsules(text, materials, Materials::default());
    let body = view! {
        {warning(text, goes)}
        {part(text.goes, "tile-row goes", list(goes))}
        {part(text.comes, "tile-row comes", list(&plan.made))}
        {part(text.comes, "capsules comes", amounts(plan.gain))}
        {part(text.cost, "capsules cost", amounts(plan.cost))}
    };
    let agree = button("primary", verb, true, move || forge.act(action.clone()));
    frame("confirm", None, title, body.into_any(), vec![leave(forge, "", text.cancel), agree])
}

fn warning(text: &ForgeText, goes: &[Item]) -> Option<AnyView> {
    let enhanced = goes.iter().filter(|item| item.enhance > 0);
    let mut names: Vec<_> = enhanced.map(|item| title_of(text, item)).collect();
    if names.len() > NAMED {
        names.splice(NAMED.., ["…".into()]);
    }
    let words = (!names.is_empty()).then(|| fill(text.loses_enhancement, &[&names.join(" · ")]))?;
    Some(view! { <p class="warning">{words}</p> }.into_any())
}
