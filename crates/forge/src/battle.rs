//! A fight, which the dice and the two fighters' stats decide.

use melonforge_game::Dice;

use crate::stats::{Stats, WHOLE};

/// A hero who has not won after this many blows in all withdraws.
const MOST_BLOWS: usize = 40;
/// How many fights [`Fight::odds`] tries.
const TRIALS: u64 = 100;

data! {
    /// A fight from its first blow to its last.
    pub struct Fight {
        /// The hero's stats in it.
        pub hero: Stats,
        /// The monster's.
        pub monster: Stats,
        /// In order.
        pub blows: Vec<Blow>,
        /// Whether the monster fell.
        pub won: bool,
    }

    /// One strike.
    #[derive(Copy)]
    pub struct Blow {
        /// False for the monster's.
        pub by_hero: bool,
        /// The health that it takes.
        pub damage: u32,
        /// Whether it was doubled.
        pub critical: bool,
    }
}

impl Fight {
    /// The hero strikes first when both are ready at once.
    pub fn between(hero: Stats, monster: Stats, dice: &mut Dice) -> Self {
        let fighters = [hero, monster];
        let (mut health, mut struck) = (fighters.map(|fighter| fighter.health), [0u64; 2]);
        let mut blows = Vec::new();
        while !health.contains(&0) && blows.len() < MOST_BLOWS {
            // A fighter's nth blow falls at n / speed, and this compares two such times.
            let by_hero = (struck[0] + 1) * u64::from(monster.speed)
                <= (struck[1] + 1) * u64::from(hero.speed);
            let (striker, target) = if by_hero { (0, 1) } else { (1, 0) };
            let critical = dice.roll(WHOLE) < fighters[striker].crit;
            let damage = damage(fighters[striker], fighters[target], critical, dice);
            health[target] = health[target].saturating_sub(damage);
            struck[striker] += 1;
            blows.push(Blow { by_hero, damage, critical });
        }
        Self { hero, monster, blows, won: health[1] == 0 }
    }

    /// The percentage of a hundred trial fights that the hero wins.
    pub fn odds(hero: Stats, monster: Stats) -> u32 {
        let wins = |seed: &u64| Self::between(hero, monster, &mut Dice::new(*seed, 0)).won;
        (0..TRIALS).filter(wins).count() as u32
    }
}

/// It varies by 15% either way.
fn damage(striker: Stats, target: Stats, critical: bool, dice: &mut Dice) -> u32 {
    let (attack, defence) = (f64::from(striker.attack), f64::from(target.defence));
    let force = f64::from((85 + dice.roll(31)) << u32::from(critical)) / 100.0;
    ((attack * attack / (attack + defence) * force).round() as u32).max(1)
}
