//! The kinds of item: four families of six pieces, and six manuals.

use super::{Set, SetStep, Template};
use crate::item::Quality::{self, *};
use crate::item::Stat::{self, *};
use crate::item::{Bonus, Slot};

/// The humblest family's, in the order of [`Slot::EQUIPMENT`].
const SLOT_STATS: [&[(Stat, u32)]; 6] = [
    &[(Attack, 12)],
    &[(Health, 36)],
    &[(Defence, 8), (Health, 16)],
    &[(Health, 20), (Defence, 4)],
    &[(Speed, 4), (Defence, 3)],
    &[(Attack, 4), (Crit, 12)],
];

struct Family {
    set: Option<&'static str>,
    /// Its stats, as a percentage of the humblest family's.
    strength: u32,
    from_stage: u32,
    qualities: &'static [Quality],
    pieces: [&'static str; 6],
}

/// Only the first drops as common, so that three alike keep turning up however far the hero gets.
const FAMILIES: [Family; 4] = [
    Family {
        set: None,
        strength: 100,
        from_stage: 1,
        qualities: &[Common, Fine],
        pieces: [
            "wooden-sword",
            "straw-hat",
            "cloth-tunic",
            "rope-belt",
            "straw-sandals",
            "copper-coin",
        ],
    },
    Family {
        set: Some("bamboo"),
        strength: 130,
        from_stage: 1,
        qualities: &[Fine, Rare, Epic],
        pieces: [
            "bamboo-sword",
            "bamboo-hat",
            "bamboo-vest",
            "wine-gourd",
            "bamboo-boots",
            "bamboo-flute",
        ],
    },
    Family {
        set: Some("frost"),
        strength: 170,
        from_stage: 12,
        qualities: &[Rare, Epic, Legend],
        pieces: [
            "frost-sabre",
            "frost-crown",
            "frost-robe",
            "frost-sash",
            "frost-boots",
            "frost-jade",
        ],
    },
    Family {
        set: Some("dragon"),
        strength: 220,
        from_stage: 22,
        qualities: &[Epic, Legend],
        pieces: [
            "dragon-blade",
            "dragon-helm",
            "dragon-mail",
            "dragon-belt",
            "dragon-boots",
            "dragon-pearl",
        ],
    },
];

const MANUALS: [(&str, Stat, u32, u32); 6] = [
    ("seed-sword-art", AttackShare, 40, 1),
    ("evergreen-art", HealthShare, 40, 1),
    ("iron-rind-art", DefenceShare, 60, 1),
    ("treasure-art", Fortune, 50, 4),
    ("rolling-step-art", SpeedShare, 20, 8),
    ("star-plucking-art", Crit, 20, 14),
];

pub(super) fn all() -> Vec<Template> {
    let equipment =
        FAMILIES.iter().flat_map(|family| (0..6).map(move |place| piece(family, place)));
    let manuals = MANUALS.map(|(id, stat, value, from_stage)| Template {
        id: id.into(),
        slot: Slot::Manual,
        set: None,
        from_stage,
        qualities: Quality::ALL.into(),
        stats: vec![Bonus { stat, value }],
    });
    equipment.chain(manuals).collect()
}

fn piece(family: &Family, place: usize) -> Template {
    let stronger = |&(stat, value)| Bonus { stat, value: (value * family.strength + 50) / 100u32 };
    Template {
        id: family.pieces[place].into(),
        slot: Slot::EQUIPMENT[place],
        set: family.set.map(String::from),
        from_stage: family.from_stage,
        qualities: family.qualities.into(),
        stats: SLOT_STATS[place].iter().map(stronger).collect(),
    }
}

pub(super) fn sets() -> Vec<Set> {
    let step = |(pieces, (stat, value))| SetStep { pieces, bonus: Bonus { stat, value } };
    [
        ("bamboo", [(HealthShare, 80), (SpeedShare, 80), (AttackShare, 150)]),
        ("frost", [(DefenceShare, 150), (HealthShare, 150), (Crit, 150)]),
        ("dragon", [(AttackShare, 120), (Crit, 120), (AttackShare, 300)]),
    ]
    .map(|(id, bonuses)| Set {
        id: id.into(),
        steps: [2, 4, 6].into_iter().zip(bonuses).map(step).collect(),
    })
    .into()
}
