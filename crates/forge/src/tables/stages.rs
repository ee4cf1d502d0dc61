//! The adventure: five regions of six stages, each ending in a boss.

use super::Stage;
use crate::materials::Materials;
use crate::stats::Stats;

/// Its name, its two monsters and its boss, and the weights of the qualities that drop there.
const REGIONS: [(&str, [&str; 3], [u64; 5]); 5] = [
    ("village", ["caterpillar", "sparrow", "boar"], [78, 19, 3, 0, 0]),
    ("grove", ["snake", "panda", "mantis"], [70, 21, 8, 1, 0]),
    ("river", ["crab", "catfish", "turtle"], [63, 21, 13, 3, 0]),
    ("peaks", ["hare", "monkey", "wolf"], [56, 19, 17, 7, 1]),
    ("volcano", ["bat", "scorpion", "durian"], [50, 16, 18, 13, 3]),
];
/// Which of a region's monsters holds each of its stages.
const CAST: [usize; 6] = [0, 1, 0, 1, 0, 2];
/// Attack, defence, health and speed at stage 1 of a quick monster, a hard-hitting one and a boss.
const BUILDS: [[f64; 4]; 3] =
    [[9.0, 3.0, 34.0, 100.0], [11.5, 3.0, 32.0, 85.0], [10.0, 4.0, 42.0, 90.0]];
/// What each stage multiplies the first three by, in each region. A hero gains fastest at first.
const GROWTH: [f64; 5] = [1.36, 1.17, 1.12, 1.11, 1.09];
/// The first stage's yield, to which each later one adds a tenth of it.
const HOURLY: Materials = Materials { iron: 3, stone: 2, gold: 240, paper: 1 };

pub(super) fn all() -> Vec<Stage> {
    let (mut stages, mut strength) = (Vec::new(), 1.0);
    for ((region, monsters, chances), growth) in REGIONS.into_iter().zip(GROWTH) {
        for part in CAST {
            let [attack, defence, health, speed] = BUILDS[part];
            let [attack, defence, health] =
                [attack, defence, health].map(|it| (it * strength) as u32);
            let (boss, earlier) = (part == 2, stages.len() as f64);
            let speed = (speed * (1.0 + earlier / 50.0)) as u32;
            let wealth = 1.0 + earlier / 10.0;
            stages.push(Stage {
                region: region.into(),
                monster: monsters[part].into(),
                boss,
                stats: Stats { attack, defence, health, speed, crit: 50, fortune: 0 },
                bounty: HOURLY.times(wealth * if boss { 6.0 } else { 2.0 }),
                hourly: HOURLY.times(wealth),
                chances: chances.into(),
            });
            strength *= growth;
        }
    }
    stages
}
