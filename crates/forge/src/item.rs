//! A piece of equipment or a manual. The two follow the same rules, at different prices.

/// Unique within one warehouse. The lower of two is the older.
pub type ItemId = u32;

data! {
    /// One thing in the warehouse.
    #[derive(Eq, Hash)]
    pub struct Item {
        /// The lower of two is the older.
        #[cfg_attr(feature = "openapi", schema(value_type = u32))]
        pub id: ItemId,
        /// The `id` of one of the `templates`.
        pub template: String,
        /// It sets the base stats, the number of affixes and the prices.
        pub quality: Quality,
        /// From 0 to 5.
        #[serde(default)]
        pub star: u8,
        /// From 0 to 10.
        #[serde(default)]
        pub enhance: u8,
        /// The best stage that had been cleared when it dropped, and at least 1.
        pub level: u32,
        /// Null unless it is worn or, for a manual, practised.
        pub worn_by: Option<Wearer>,
        /// A locked item is never fused or salvaged.
        pub locked: bool,
        /// Fixed when it was made. Stars and enhancement multiply these.
        pub base: Vec<Bonus>,
        /// Until it is, its affixes are hidden and do nothing.
        pub identified: bool,
        /// Extras, which nothing multiplies.
        pub affixes: Vec<Bonus>,
        /// Where it came from.
        pub origin: Origin,
    }

    /// Who can wear things.
    #[derive(Copy, Eq, Hash)]
    pub enum Wearer {
        /// The fruit swordsman.
        Hero,
    }

    /// From the commonest to the best.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    #[allow(missing_docs)]
    pub enum Quality { Common, Fine, Rare, Epic, Legend }

    /// Where an item is worn. The hero has one of each, and one manual of each template.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    #[allow(missing_docs)]
    pub enum Slot { Weapon, Hat, Armour, Belt, Boots, Charm, Manual }

    /// The warehouse's two pages.
    #[derive(Copy, Default, Eq, Hash)]
    #[allow(missing_docs)]
    pub enum Kind { #[default] Equipment, Manual }

    /// What a bonus raises. `crit`, `fortune` (idle gold) and the shares are in tenths of a percent.
    #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
    #[allow(missing_docs)]
    pub enum Stat {
        Attack, Defence, Health, Speed, Crit, Fortune,
        AttackShare, DefenceShare, HealthShare, SpeedShare,
    }

    /// An amount of one stat.
    #[derive(Copy, Eq, Hash)]
    #[allow(missing_docs)]
    pub struct Bonus {
        pub stat: Stat,
        pub value: u32,
    }

    /// Where an item came from.
    #[derive(Eq, Hash)]
    #[cfg_attr(feature = "openapi", schema(as = ItemOrigin))]
    #[serde(tag = "kind")]
    pub enum Origin {
        /// A new player has it.
        Gift,
        /// Three others became it.
        Fused,
        /// A fruit game earned it.
        Game {
            /// That game's score.
            score: u32,
        },
        /// A monster dropped it.
        Stage {
            /// Counted from 1.
            stage: u32,
            /// The stage's `monster`.
            monster: String,
        },
    }
}

/// What items must share to fuse. Groups sort from few stars to many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Group<'a> {
    pub star: u8,
    pub quality: Quality,
    pub template: &'a str,
}

impl Item {
    /// The group of items that it fuses with.
    pub fn group(&self) -> Group<'_> {
        Group { star: self.star, quality: self.quality, template: &self.template }
    }

    /// Whether it may be fused or salvaged.
    pub fn is_spare(&self) -> bool {
        self.worn_by.is_none() && !self.locked
    }

    /// A copy without the affixes that the player may not see yet.
    pub(crate) fn shown(&self) -> Self {
        let mut item = self.clone();
        if !item.identified {
            item.affixes.clear();
        }
        item
    }
}

impl Quality {
    /// Worst first.
    pub const ALL: [Self; 5] = [Self::Common, Self::Fine, Self::Rare, Self::Epic, Self::Legend];

    /// As JSON has it.
    pub fn name(self) -> &'static str {
        ["common", "fine", "rare", "epic", "legend"][self as usize]
    }
}

impl Slot {
    /// All but the manuals'.
    pub const EQUIPMENT: [Self; 6] =
        [Self::Weapon, Self::Hat, Self::Armour, Self::Belt, Self::Boots, Self::Charm];

    /// The page that its items are on.
    pub fn kind(self) -> Kind {
        if self == Self::Manual { Kind::Manual } else { Kind::Equipment }
    }
}

impl Stat {
    /// Whether it is counted in tenths of a percent.
    pub fn is_percentage(self) -> bool {
        !matches!(self, Self::Attack | Self::Defence | Self::Health | Self::Speed)
    }
}
