//! The eleven sizes of fruit.

const RADII: [f32; Tier::COUNT] =
    [17.0, 23.0, 31.0, 39.0, 48.0, 58.0, 69.0, 81.0, 94.0, 108.0, 124.0];

/// A size of fruit, from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(u8);

impl Tier {
    /// How many there are.
    pub const COUNT: usize = 11;
    /// Tier 0.
    pub const SMALLEST: Self = Self(0);
    /// Tier 10.
    pub const LARGEST: Self = Self(Self::COUNT as u8 - 1);
    /// Every tier as a table, smallest first.
    pub const ALL: [Self; Self::COUNT] = {
        let (mut all, mut index) = ([Self(0); Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The tier with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < Self::COUNT).then_some(Self(number))
    }

    /// Every tier, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The tier's number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The tier's place in a table.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The radius in px.
    pub fn radius(self) -> f32 {
        RADII[self.index()]
    }

    /// What a pair of this tier becomes; nothing, for the largest.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}
