//! The numbers that the game ships with. `cargo xtask balance` shows how they play.

use std::iter::successors;

use super::{AffixRange, Gift, Prize, Tables, stages, templates};
use crate::item::{Quality, Stat};
use crate::materials::Materials;
use crate::stats::Stats;

const TOP_STAR: usize = 5;

impl Tables {
    /// The tables of this release.
    pub fn standard() -> Self {
        let per_star = |factor| successors(Some(1.0), move |last| Some(last * factor));
        let doubling =
            |first: Materials| per_star(2.0).take(TOP_STAR).map(|it| first.times(it)).collect();
        let rising = |step: Materials| (1..=10).map(|level| step.times(level.into())).collect();
        Self {
            star_mul: per_star(1.5).take(TOP_STAR + 1).collect(),
            fuse_cost: doubling(metal(8, 6, 600)),
            manual_fuse_cost: doubling(paper(8, 600)),
            fuse_quality_mul: [1.0, 1.25, 1.6, 2.2, 3.0].into(),
            enhance_percent: vec![0, 20, 36, 50, 63, 76, 88, 100, 111, 122, 132],
            enhance_cost: rising(metal(2, 1, 120)),
            manual_enhance_cost: rising(paper(2, 120)),
            identify_gold: [0, 60, 150, 300, 600].into(),
            salvage_yield: metal(1, 1, 40),
            manual_salvage_yield: paper(1, 40),
            salvage_quality_mul: [1.0, 2.0, 4.0, 8.0, 16.0].into(),
            // What the three that went into it were worth, so a fusion's price is never won back.
            salvage_star_mul: per_star(3.0).take(TOP_STAR + 1).collect(),
            salvage_refund: 0.5,
            stat_quality_mul: [1.0, 1.25, 1.55, 1.95, 2.5].into(),
            level_gain: 0.04,
            affix_count: [1, 1, 2, 3, 4].into(),
            affixes: affixes(),
            templates: templates::all(),
            sets: templates::sets(),
            capacity: 2000,
            starting_materials: Materials { paper: 20, ..metal(60, 45, 5000) },
            starting_items: gifts(),
            bare_hero: Stats {
                attack: 10,
                defence: 4,
                health: 80,
                speed: 100,
                crit: 50,
                fortune: 0,
            },
            stages: stages::all(),
            idle_minutes: 8 * 60,
            minutes_per_find: 40,
            manual_percent: 20,
            boss_rolls: 8,
            fruit_amounts: vec![0, 0, 0, 0, 0, 100, 3, 5, 8, 25, 3000],
            prizes: [(0, 1, 1), (400, 2, 1), (800, 3, 1), (1400, 3, 2), (2000, 4, 3), (3000, 5, 5)]
                .map(|(score, items, rolls)| Prize { score, items, rolls })
                .into(),
        }
    }
}

fn metal(iron: u64, stone: u64, gold: u64) -> Materials {
    Materials { iron, stone, gold, paper: 0 }
}

fn paper(paper: u64, gold: u64) -> Materials {
    Materials { paper, ..metal(0, 0, gold) }
}

fn affixes() -> Vec<AffixRange> {
    use Stat::*;
    [
        (Attack, 1, 3),
        (Defence, 1, 3),
        (Health, 5, 14),
        (Speed, 1, 2),
        (Crit, 4, 12),
        (Fortune, 10, 30),
        (AttackShare, 8, 20),
        (HealthShare, 8, 20),
    ]
    .map(|(stat, least, most)| AffixRange { stat, least, most })
    .into()
}

/// Beside the swords, something for each mark and button: a pair, a manual to fuse, and a find to identify.
fn gifts() -> Vec<Gift> {
    use Quality::{Common, Fine};
    [
        ("wooden-sword", Common, 9, false),
        ("straw-hat", Common, 2, false),
        ("cloth-tunic", Common, 1, true),
        ("straw-sandals", Common, 1, true),
        ("bamboo-flute", Fine, 1, false),
        ("seed-sword-art", Common, 3, false),
        ("evergreen-art", Common, 1, false),
    ]
    .map(|(template, quality, count, worn)| Gift {
        template: template.into(),
        quality,
        count,
        worn,
    })
    .into()
}
