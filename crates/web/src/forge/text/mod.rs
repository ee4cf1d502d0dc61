//! What the forge says. All that is here and takes no language is reactive.

mod names;
mod phrases;

use melonforge_api::Code;
use melonforge_forge::{
    Bonus, Damage, ItemFault, Kind, Material, Materials, Origin, Quality, SaveError, Slot, Stat,
};

use crate::ui::Phrase;
use crate::ui::language::Language;
pub use phrases::*;

/// With a comma between thousands, in both languages.
pub fn number(amount: impl Into<u64>) -> String {
    match amount.into() {
        small @ 0..1000 => small.to_string(),
        large => format!("{},{:03}", number(large / 1000), large % 1000),
    }
}

/// A stat's value, with its unit.
pub fn amount(Bonus { stat, value }: Bonus) -> String {
    match (stat.is_percentage(), value % 10) {
        (false, _) => number(value),
        (true, 0) => format!("{}%", number(value / 10)),
        (true, tenths) => format!("{}.{tenths}%", number(value / 10)),
    }
}

/// Such as `×3.38`.
pub fn factor(factor: f64) -> String {
    let hundredths = (factor * 100.0).round() as u32;
    format!("×{}.{:02}", hundredths / 100, hundredths % 100)
}

/// Which of a pair of names is in the page's language.
fn column() -> usize {
    Language::current() as usize
}

/// Of a template, set, monster or region. One from a newer server goes by its id.
pub fn name(id: &str) -> &str {
    name_in(Language::current(), id)
}

pub fn name_in(language: Language, id: &str) -> &str {
    let names = names::NAMES.iter().find(|(known, _)| *known == id);
    names.map_or(id, |(_, name)| name[language as usize])
}

pub fn stage(number: u32) -> String {
    let name = names::STAGES.get(number.wrapping_sub(1) as usize);
    name.map_or_else(|| STAGE_NUMBER.fill(&[&number]), |name| name[column()].into())
}

pub fn quality(quality: Quality) -> &'static str {
    names::QUALITIES[quality as usize][column()]
}

pub fn slot(slot: Slot) -> &'static str {
    names::SLOTS[slot as usize][column()]
}

pub fn stat(stat: Stat) -> &'static str {
    names::STATS[stat as usize][column()]
}

pub fn material(material: Material) -> &'static str {
    names::MATERIALS[material as usize][column()]
}

/// Such as `Attack +4%`.
pub fn bonus(bonus: Bonus) -> String {
    format!("{} +{}", stat(bonus.stat), amount(bonus))
}

pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Gift => GIFT.get().into(),
        Origin::Fused => FUSED.get().into(),
        Origin::Game { score } => FROM_GAME.fill(&[&number(*score)]),
        Origin::Stage { stage: at, monster } => {
            [&STAGE_NUMBER.fill(&[at]), &stage(*at), name(monster)].join(" · ")
        }
    }
}

/// `pattern` for each material, with its name and then its amount.
pub fn each(pattern: Phrase, materials: Materials) -> String {
    let one = |(which, amount): (_, u64)| pattern.fill(&[&material(which), &number(amount)]);
    materials.listed().map(one).collect::<Vec<_>>().join(" · ")
}

/// One of two entries: for equipment, or for manuals.
pub fn by_kind(kind: Kind, equipment: Phrase, manual: Phrase) -> Phrase {
    if kind == Kind::Manual { manual } else { equipment }
}

/// Why the rules said no, to a page that had thought otherwise.
pub fn refusal(code: Code) -> Option<&'static str> {
    use Code::*;
    Some(match code {
        ItemLocked => NOW_LOCKED.get(),
        ItemWorn => NOW_WORN.get(),
        NoSuchItem => NOW_GONE.get(),
        TooFewMaterials => NOW_LACKING.get(),
        WarehouseFull => FULL.get(),
        NothingToTake => NOTHING_TO_TAKE.get(),
        _ if code.status() == 409 => NOW_DIFFERENT.get(),
        _ => return None,
    })
}

pub fn save_error(error: &SaveError) -> String {
    match error {
        SaveError::Newer => SAVE_IS_NEWER.get().into(),
        SaveError::Damaged(cause) => SAVE_IS_DAMAGED.fill(&[&damage(*cause)]),
        _ => NOT_A_SAVE.get().into(),
    }
}

fn damage(damage: Damage) -> String {
    match damage {
        Damage::CutShort => CUT_SHORT.get().into(),
        Damage::Unreadable { line, column } => UNREADABLE_AT.fill(&[&line, &column]),
        Damage::TooMuch => TOO_MUCH.get().into(),
        Damage::NoSuchStage(stage) => NO_SUCH_STAGE.fill(&[&stage]),
        Damage::TooManyItems(most) => TOO_MANY_ITEMS.fill(&[&number(most)]),
        Damage::IdleStage => IDLE_STAGE.get().into(),
        Damage::Item(id, fault) => item_fault(fault).fill(&[&id]),
    }
}

fn item_fault(fault: ItemFault) -> Phrase {
    match fault {
        ItemFault::Id => BAD_ID,
        ItemFault::Worn => BADLY_WORN,
        ItemFault::Template => BAD_TEMPLATE,
        ItemFault::Stars => BAD_STARS,
        ItemFault::Enhancement => BAD_ENHANCEMENT,
        ItemFault::Level => BAD_LEVEL,
        ItemFault::Quality => BAD_QUALITY,
        ItemFault::Stats => BAD_STATS,
    }
}
