//! All that there is to say of an item, for the side panel's card and for the tooltip.

use leptos::prelude::*;
use melonforge_forge::tables::Set;
use melonforge_forge::{Bonus, Item, Stock, Tables};

use super::parts::{item_picture, span, tinted};
use crate::forge::text::{self, amount, factor, number};
use crate::ui::Phrase;

pub fn view(tables: &Tables, stock: &Stock, item: &Item) -> AnyView {
    let facts = [
        text::quality(item.quality),
        text::slot(tables.slot_of(&item.template)),
        &text::LEVEL.fill(&[&item.level]),
    ]
    .join(" · ");
    let stats: Vec<_> = item.base.iter().map(|&base| stat(tables, item, base)).collect();
    let enhancement = format!("+{}/+{}", item.enhance, tables.top_enhancement());
    view! {
        <div class=tinted("tp-head", item)>
            {item_picture("", item)}
            <strong>{text::name(&item.template).to_owned()}</strong>
            {span("tp-star", starred(tables, item))}
            <span class="tp-facts">{facts}</span>
        </div>
        {heading(text::BASE_STATS.get(), base_note(tables, item))}
        <div class="tp-stats">{stats}</div>
        <dl class="tp-row">
            {fact(text::STARS, text::STARS_AND_FACTOR.fill(&[&item.star, &factor(tables.star_factor(item.star))]))}
            {fact(text::ENHANCEMENT, enhancement)}
            {fact(text::SOURCE, text::origin(&item.origin))}
        </dl>
        {affixes(tables, item)}
        {tables.set_of(&item.template).map(|it| set(tables, stock, it))}
        {item.worn_by.is_none().then(|| difference(tables, stock, item))}
    }
    .into_any()
}

fn fact(name: Phrase, value: String) -> AnyView {
    view! { <div><dt>{name.get()}</dt> " " <dd>{value}</dd></div> }.into_any()
}

fn heading(title: impl Into<String>, note: String) -> AnyView {
    view! { <p class="tp-sec"><b>{title.into()}</b> " " <em>{note}</em></p> }.into_any()
}

/// A heading over a line of short facts, each with its class.
fn section(
    class: &'static str,
    title: impl Into<String>,
    note: String,
    facts: Vec<(&'static str, String)>,
) -> AnyView {
    let facts: Vec<_> = facts.into_iter().map(|(class, words)| span(class, words)).collect();
    view! { <div class=["tp-part ", class].concat()>{heading(title, note)} {facts}</div> }
        .into_any()
}

/// Such as `★3 ×3.38`.
fn starred(tables: &Tables, item: &Item) -> String {
    if item.star == 0 {
        String::new()
    } else {
        format!("★{} {}", item.star, factor(tables.star_factor(item.star)))
    }
}

/// Enhancement and stars are named apart, never as one factor.
fn base_note(tables: &Tables, item: &Item) -> String {
    let count = match item.base.len() {
        1 => text::ONE_STAT.get().into(),
        several => text::STAT_COUNT.fill(&[&several]),
    };
    let enhancement = (item.enhance > 0).then(|| text::WITH_ENHANCEMENT.fill(&[&item.enhance]));
    let stars = (item.star > 0).then(|| starred(tables, item));
    [Some(count), enhancement, stars].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn stat(tables: &Tables, item: &Item, base: Bonus) -> AnyView {
    let mut working = text::BASE.fill(&[&amount(base)]);
    if item.star > 0 {
        working += &[" ", &factor(tables.star_factor(item.star))].concat();
    }
    if item.enhance > 0 {
        working += &text::BASE_ENHANCED.fill(&[&item.enhance]);
    }
    view! {
        <p class="tp-stat">
            <span>{text::stat(base.stat)}</span> " "
            <b class="tp-value">{amount(tables.raised(item, base))}</b> " "
            <small class="tp-base">{working}</small>
        </p>
    }
    .into_any()
}

/// A preview has none yet, and so says nothing of them.
pub fn affixes(tables: &Tables, item: &Item) -> Option<AnyView> {
    let facts: Vec<_> = match item.identified {
        true => item.affixes.iter().map(|&affix| ("affix", text::bonus(affix))).collect(),
        false => vec![("idle", text::HIDDEN_AFFIXES.fill(&[&tables.affix_count.of(item.quality)]))],
    };
    (!facts.is_empty()).then(|| section("tp-affixes", text::AFFIXES.get(), String::new(), facts))
}

pub fn set(tables: &Tables, stock: &Stock, set: &Set) -> AnyView {
    let worn = tables.pieces_of(set, &stock.worn().collect::<Vec<_>>());
    let all = set.steps.last().map_or(0, |step| step.pieces);
    let steps = set.steps.iter().map(|step| {
        let words = [text::PIECES.fill(&[&step.pieces]), text::bonus(step.bonus)].join(" · ");
        (if step.pieces <= worn { "gain" } else { "idle" }, words)
    });
    section("tp-set", text::name(&set.id), format!("{worn}/{all}"), steps.collect())
}

/// It compares the hero's own stats, so a set that would be made or broken counts too.
fn difference(tables: &Tables, stock: &Stock, item: &Item) -> AnyView {
    let (now, then) = (stock.hero(tables), stock.hero_with(tables, item));
    let change = |name: &str, now: u32, then: u32, size: String| match then.cmp(&now) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(("gain", format!("{name} +{size}"))),
        std::cmp::Ordering::Less => Some(("loss", format!("{name} -{size}"))),
    };
    let stats = now.listed().into_iter().zip(then.listed()).map(|(now, then)| {
        let size = amount(Bonus { value: now.value.abs_diff(then.value), ..now });
        change(text::stat(now.stat), now.value, then.value, size)
    });
    let power = change(
        text::POWER.get(),
        now.power(),
        then.power(),
        number(now.power().abs_diff(then.power())),
    );
    let mut facts: Vec<_> = [power].into_iter().chain(stats).flatten().collect();
    if facts.is_empty() {
        facts.push(("idle", text::NO_DIFFERENCE.get().into()));
    }
    let title = match stock.rival(tables, item) {
        Some(worn) => text::VERSUS.fill(&[&text::name(&worn.template)]),
        None => text::by_kind(
            tables.kind_of(&item.template),
            text::VERSUS_NOTHING,
            text::VERSUS_NO_MANUAL,
        )
        .get()
        .into(),
    };
    section("tp-diff", title, String::new(), facts)
}
