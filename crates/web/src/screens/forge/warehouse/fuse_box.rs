//! What fusing the chosen item's group would take and give, or why it cannot be done.

use leptos::prelude::*;
use melonforge_forge::action::Fuse;
use melonforge_forge::{Action, FUSED_FROM, Item, Materials, Stock, Tables};

use crate::forge::Forge;
use crate::screens::forge::parts::{button, capsules, item_picture, span, tinted};
use crate::text::forge::{ForgeText, fill};

pub fn view(
    forge: Forge,
    text: &ForgeText,
    tables: &Tables,
    stock: &Stock,
    item: &Item,
) -> AnyView {
    let (kind, top) = (tables.kind_of(&item.template), tables.top_star());
    let (members, price) = (stock.members(tables, item.group()), tables.fusion_price(item.group()));
    let lacking = price.unwrap_or_default().beyond(stock.materials);
    let action = members.first_chunk().map(|&items| {
        let shown =
            items.iter().filter_map(|&id| stock.item(id).ok()).map(|it| u32::from(it.enhance));
        Action::Fuse(Fuse { items, enhancement: Some(shown.sum()) })
    });
    let (class, hint) = match (price, &action) {
        (None, _) => ("fuse-hint", fill(text.top_star, &[&top])),
        (_, None) => {
            let words = ForgeText::by_kind(kind, text.too_few_equipment, text.too_few_manuals);
            ("fuse-hint", fill(words, &[&(FUSED_FROM - members.len())]))
        }
        _ if !lacking.is_empty() => ("fuse-hint lack", text.each(text.lack, lacking)),
        (Some(price), _) => {
            match affordable(price, stock.materials).min(members.len() / FUSED_FROM) {
                0 | 1 => ("fuse-hint", String::new()),
                groups => ("fuse-hint", fill(text.groups, &[&groups])),
            }
        }
    };
    let action = action.filter(|action| forge.preview(action).is_ok());
    let is_ready = action.is_some();
    let ask = move || action.iter().for_each(|action| forge.confirm(action.clone()));
    let icon =
        || view! { <span class=tinted("fp-ic it-frame", item)>{item_picture("", item)}</span> };
    view! {
        <div class=if is_ready { "fuse-box ready" } else { "fuse-box" }>
            <h2 class="fuse-h">{ForgeText::by_kind(kind, text.fuse_equipment, text.fuse_manuals)} " " <em>{text.three_for_one}</em></h2>
            <div class="fuse-parts">
                {icon()}
                {span("fp-x", format!("×{FUSED_FROM}"))}
                <span class="fp-arrow" />
                {icon()}
                {span("fp-star", format!("★{}", top.min(item.star + 1)))}
            </div>
            <div class="fuse-cost capsules">{capsules(text, price.unwrap_or_default(), lacking)}</div>
            <div class="fuse-act">
                {button("primary", text.fuse, is_ready && !forge.is_read_only(), ask)}
                <span class=class>{hint}</span>
            </div>
            <p class="fuse-rules">{fill(text.fusion_rules, &[&top])}</p>
        </div>
    }
    .into_any()
}

/// How many times a price can be paid.
fn affordable(price: Materials, purse: Materials) -> usize {
    let times = price.listed().map(|(material, amount)| purse.of(material) / amount).min();
    times.and_then(|times| times.try_into().ok()).unwrap_or(usize::MAX)
}
