//! What fusing the chosen item's group would take and give, or why it cannot be done.

use leptos::prelude::*;
use melonforge_forge::action::Fuse;
use melonforge_forge::{Action, FUSED_FROM, Item, Materials, Stock, Tables};

use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::parts::{button, capsules, item_picture, span, tinted};

pub fn view(forge: Forge, tables: &Tables, stock: &Stock, item: &Item) -> AnyView {
    let (kind, top) = (tables.kind_of(&item.template), tables.top_star());
    let (members, price) = (stock.members(tables, item.group()), tables.fusion_price(item.group()));
    let lacking = price.unwrap_or_default().beyond(stock.materials);
    let action = members.first_chunk().map(|&items| {
        let shown =
            items.iter().filter_map(|&id| stock.item(id).ok()).map(|it| u32::from(it.enhance));
        Action::Fuse(Fuse { items, enhancement: Some(shown.sum()) })
    });
    let (class, hint) = match (price, &action) {
        (None, _) => ("fuse-hint", text::TOP_STAR.fill(&[&top])),
        (_, None) => {
            let words = text::by_kind(kind, text::TOO_FEW_EQUIPMENT, text::TOO_FEW_MANUALS);
            ("fuse-hint", words.fill(&[&(FUSED_FROM - members.len())]))
        }
        _ if !lacking.is_empty() => ("fuse-hint lack", text::each(text::LACK, lacking)),
        (Some(price), _) => {
            match affordable(price, stock.materials).min(members.len() / FUSED_FROM) {
                0 | 1 => ("fuse-hint", String::new()),
                groups => ("fuse-hint", text::GROUPS.fill(&[&groups])),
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
            <h2 class="fuse-h">{text::by_kind(kind, text::FUSE_EQUIPMENT, text::FUSE_MANUALS).get()} " " <em>{text::THREE_FOR_ONE.get()}</em></h2>
            <div class="fuse-parts">
                {icon()}
                {span("fp-x", format!("×{FUSED_FROM}"))}
                <span class="fp-arrow" />
                {icon()}
                {span("fp-star", format!("★{}", top.min(item.star + 1)))}
            </div>
            <div class="fuse-cost capsules">{capsules(price.unwrap_or_default(), lacking)}</div>
            <div class="fuse-act">
                {button("primary", text::FUSE.get(), is_ready && !forge.is_read_only(), ask)}
                <span class=class>{hint}</span>
            </div>
            <p class="fuse-hint fuse-rules">{text::FUSION_RULES.fill(&[&top])}</p>
        </div>
    }
    .into_any()
}

/// How many times a price can be paid.
fn affordable(price: Materials, purse: Materials) -> usize {
    let times = price.listed().map(|(material, amount)| purse.of(material) / amount).min();
    times.and_then(|times| times.try_into().ok()).unwrap_or(usize::MAX)
}
