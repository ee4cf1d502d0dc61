//! Before anything is used up: exactly what goes, what comes, and the cost.

use leptos::prelude::*;
use melonforge_forge::{Action, Item, Materials, Plan};

use super::frame::{frame, leave};
use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::parts::{button, capsules, title_of};
use crate::forge::views::tiles::{tile, tiles};
use crate::ui::words;

/// How many enhanced items the warning names. Each also has its badge.
const NAMED: usize = 4;

pub fn view(forge: Forge, action: Action, plan: &Plan, goes: &[Item]) -> AnyView {
    let (title, verb) = match action {
        Action::Salvage(_) => (text::SALVAGE_QUESTION.get().into(), text::SALVAGE.get()),
        _ if plan.fusions > 1 => (text::FUSE_ALL_QUESTION.fill(&[&plan.fusions]), text::FUSE.get()),
        _ => (text::FUSE_QUESTION.get().into(), text::FUSE.get()),
    };
    // One fusion has room to show each item with its level.
    let list = |items: &[Item]| match plan.fusions {
        1 => {
            let caption = |item: &Item| {
                [text::name(&item.template), &text::LEVEL.fill(&[&item.level])].join("\n")
            };
            items.iter().map(|item| tile(forge, item, 1, caption(item))).collect()
        }
        _ if items.is_empty() => Vec::new(),
        _ => tiles(forge, items),
    };
    let part = |title: &'static str, class: &'static str, contents: Vec<AnyView>| {
        // A row of tiles may scroll, and the keyboard must reach it to do that.
        let stop = class.starts_with("tile-row").then_some("0");
        (!contents.is_empty())
            .then(|| view! { <h3>{title}</h3> <div class=class tabindex=stop>{contents}</div> })
    };
    let amounts = |materials| capsules(materials, Materials::default());
    let body = view! {
        {warning(goes)}
        {part(text::GOES.get(), "tile-row goes", list(goes))}
        {part(text::COMES.get(), "tile-row comes", list(&plan.made))}
        {part(text::COMES.get(), "capsules comes", amounts(plan.gain))}
        {part(text::COST.get(), "capsules cost", amounts(plan.cost))}
    };
    let agree = button("primary", verb, true, move || forge.act(action.clone()));
    frame(
        "confirm",
        None,
        title,
        body.into_any(),
        vec![leave(forge, "", words::CANCEL.get()), agree],
    )
}

fn warning(goes: &[Item]) -> Option<AnyView> {
    let enhanced = goes.iter().filter(|item| item.enhance > 0);
    let mut names: Vec<_> = enhanced.map(title_of).collect();
    if names.len() > NAMED {
        names.splice(NAMED.., ["…".into()]);
    }
    let words = (!names.is_empty()).then(|| text::LOSES_ENHANCEMENT.fill(&[&names.join(" · ")]))?;
    Some(view! { <p class="warning">{words}</p> }.into_any())
}
