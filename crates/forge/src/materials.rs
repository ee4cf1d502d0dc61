//! What things are paid for with.

use std::iter::Sum;
use std::ops::Add;

/// One kind of material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Material {
    Iron,
    Stone,
    Paper,
    Gold,
}

impl Material {
    /// In the order in which a price is read out.
    pub const ALL: [Self; 4] = [Self::Iron, Self::Stone, Self::Paper, Self::Gold];

    /// Its field in [`Materials`].
    pub fn name(self) -> &'static str {
        ["iron", "stone", "paper", "gold"][self as usize]
    }
}

data! {
    /// An amount of each material.
    #[derive(Copy, Default, Eq)]
    #[allow(missing_docs)]
    pub struct Materials {
        pub iron: u64,
        pub stone: u64,
        pub gold: u64,
        pub paper: u64,
    }
}

impl Materials {
    /// Asks `amount` for each material.
    pub fn from_fn(amount: impl Fn(Material) -> u64) -> Self {
        let [iron, stone, paper, gold] = Material::ALL.map(amount);
        Self { iron, stone, gold, paper }
    }

    /// The amount of one.
    pub fn of(self, material: Material) -> u64 {
        [self.iron, self.stone, self.paper, self.gold][material as usize]
    }

    /// Those of which there is any.
    pub fn listed(self) -> impl Iterator<Item = (Material, u64)> {
        Material::ALL.into_iter().map(move |it| (it, self.of(it))).filter(|(_, amount)| *amount > 0)
    }

    /// Whether there is none of any.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Each amount multiplied, and rounded with halves going up.
    pub fn times(self, factor: f64) -> Self {
        Self::from_fn(|it| (self.of(it) as f64 * factor).round() as u64)
    }

    /// How much of each there is beyond `other`. Of a price beyond a budget, that is what is lacking.
    pub fn beyond(self, other: Self) -> Self {
        Self::from_fn(|it| self.of(it).saturating_sub(other.of(it)))
    }
}

impl Add for Materials {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|it| self.of(it).saturating_add(other.of(it)))
    }
}

impl Sum for Materials {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::default(), Add::add)
    }
}
