//! Everything that the forge says. It is apart from the game's catalogue so that it loads with the forge.

mod names;
mod words;

use melonforge_api::Code;
use melonforge_forge::{Bonus, Kind, Material, Materials, Origin, Quality, SaveError, Slot, Stat};

use super::Language;
pub use super::fill;
pub use words::ForgeText;

/// Picks one entry from whichever catalogue is in use.
pub type Words = fn(&'static ForgeText) -> &'static str;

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

impl ForgeText {
    pub fn of(language: Language) -> &'static Self {
        &words::CATALOGUES[language as usize]
    }

    /// Of a template, set, monster or region. One from a newer server goes by its id.
    pub fn name<'a>(&self, id: &'a str) -> &'a str {
        names::NAMES
            .iter()
            .find(|(known, _)| *known == id)
            .map_or(id, |(_, name)| name[self.column])
    }

    pub fn stage(&self, number: u32) -> String {
        let name = names::STAGES.get(number.wrapping_sub(1) as usize);
        name.map_or_else(|| fill(self.stage_number, &[&number]), |name| name[self.column].into())
    }

    pub fn quality(&self, quality: Quality) -> &'static str {
        names::QUALITIES[quality as usize][self.column]
    }

    pub fn slot(&self, slot: Slot) -> &'static str {
        names::SLOTS[slot as usize][self.column]
    }

    pub fn stat(&self, stat: Stat) -> &'static str {
        names::STATS[stat as usize][self.column]
    }

    pub fn material(&self, material: Material) -> &'static str {
        names::MATERIALS[material as usize][self.column]
    }

    /// Such as `Attack +4%`.
    pub fn bonus(&self, bonus: Bonus) -> String {
        format!("{} +{}", self.stat(bonus.stat), amount(bonus))
    }

    pub fn origin(&self, origin: &Origin) -> String {
        match origin {
            Origin::Gift => self.gift.into(),
            Origin::Fused => self.fused.into(),
            Origin::Game { score } => fill(self.from_game, &[&number(*score)]),
            Origin::Stage { stage, monster } => {
                [&self.stage(*stage), self.name(monster)].join(" · ")
            }
        }
    }

    /// `pattern` for each material, with its name and then its amount.
    pub fn each(&self, pattern: &str, materials: Materials) -> String {
        let one = |(material, amount): (_, u64)| {
            fill(pattern, &[&self.material(material), &number(amount)])
        };
        materials.listed().map(one).collect::<Vec<_>>().join(" · ")
    }

    /// One of two entries: for equipment, or for manuals.
    pub fn by_kind(kind: Kind, equipment: &'static str, manual: &'static str) -> &'static str {
        if kind == Kind::Manual { manual } else { equipment }
    }

    /// Why the rules said no, to a page that had thought otherwise.
    pub fn refusal(&self, code: Code) -> Option<&'static str> {
        use Code::*;
        Some(match code {
            ItemLocked => self.now_locked,
            ItemWorn => self.now_worn,
            NoSuchItem => self.now_gone,
            TooFewMaterials => self.now_lacking,
            WarehouseFull => self.full,
            NothingToTake => self.nothing_to_take,
            _ if code.status() == 409 => self.now_different,
            _ => return None,
        })
    }

    pub fn save_error(&self, error: &SaveError) -> String {
        match error {
            SaveError::Newer => self.save_is_newer.into(),
            SaveError::Damaged(cause) => fill(self.save_is_damaged, &[cause]),
            _ => self.not_a_save.into(),
        }
    }
}
