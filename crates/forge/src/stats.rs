//! A fighter's stats, be it the hero or a monster.

use crate::item::{Bonus, Stat};

/// A whole, in the tenths of a percent that shares and chances are counted in.
pub(crate) const WHOLE: u32 = 1000;

data! {
    /// What a fighter brings to a fight.
    #[derive(Copy, Eq)]
    pub struct Stats {
        /// A blow does attack² / (attack + the other's defence).
        pub attack: u32,
        /// It halves the blows of an attack that it equals.
        pub defence: u32,
        /// The damage that ends the fight.
        pub health: u32,
        /// Blows come in proportion to it.
        pub speed: u32,
        /// The chance of a double blow, in tenths of a percent.
        pub crit: u32,
        /// Extra idle gold, in tenths of a percent.
        pub fortune: u32,
    }
}

impl Stats {
    /// One figure for comparing fighters. What decides a fight is the damage that one deals in a
    /// time, multiplied by the damage that one can take; this is in proportion to its root.
    pub fn power(self) -> u32 {
        let [attack, defence, health, speed, crit] =
            [self.attack, self.defence, self.health, self.speed, self.crit].map(f64::from);
        let dealt = attack * speed / 100.0 * (1.0 + crit / f64::from(WHOLE));
        // Against an attack of a quarter of their health, which is about what monsters have.
        let taken = health + 4.0 * defence;
        (4.0 * (dealt * taken).sqrt()) as u32
    }

    /// Each with the stat that raises it.
    pub fn listed(self) -> [Bonus; 6] {
        let Self { attack, defence, health, speed, crit, fortune } = self;
        [
            (Stat::Attack, attack),
            (Stat::Defence, defence),
            (Stat::Health, health),
            (Stat::Speed, speed),
            (Stat::Crit, crit),
            (Stat::Fortune, fortune),
        ]
        .map(|(stat, value)| Bonus { stat, value })
    }
}
