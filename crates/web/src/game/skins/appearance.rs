//! What each fruit of one game looks like. A picture is shown only over the shape that it was made
//! for, so a game that was played with another skin shows that skin's shapes in plain colours.

use std::rc::Rc;

use melonforge_game::{Game, Mode, Part, Shapes, Tier};
use melonforge_skin::Art;

use super::skin::{Skin, Sprite};
use crate::game::text;
use crate::ui::art::Drawing;

#[derive(Clone)]
pub struct Appearance {
    pub mode: Mode,
    skin: Option<Rc<Skin>>,
    /// Each tier's outline, unless it is the built-in one.
    outlines: [Option<Vec<Part>>; Tier::COUNT],
}

pub enum Artwork<'a> {
    Drawn(&'static Drawing),
    Pictured(&'a Sprite),
    /// A shape whose picture this page does not have.
    Bare(&'a [Part]),
}

impl Appearance {
    pub fn built_in(mode: Mode) -> Self {
        Self { mode, skin: None, outlines: Default::default() }
    }

    pub fn of(game: &Game, skin: Option<Rc<Skin>>) -> Self {
        let (mode, outlines) = (game.rules().mode, game.shapes().outlines());
        let fits = |skin: &Rc<Skin>| {
            skin.pack.tiers.iter().zip(outlines).all(|(art, parts)| art.parts == *parts)
        };
        let custom = |tier: Tier| {
            Some(outlines[tier.index()].clone())
                .filter(|parts| *parts != Shapes::built_in_outline(mode, tier))
        };
        Self { mode, skin: skin.filter(fits), outlines: Tier::ALL.map(custom) }
    }

    pub(super) fn has_skin(&self) -> bool {
        self.skin.is_some()
    }

    /// The skin whose pictures it shows.
    pub fn skin(&self) -> Option<Rc<Skin>> {
        self.skin.clone()
    }

    pub fn artwork(&self, tier: Tier) -> Artwork<'_> {
        let sprite = self.skin.as_ref().and_then(|skin| skin.sprites.get(tier.index()));
        match (sprite, &self.outlines[tier.index()]) {
            (Some(sprite), _) => Artwork::Pictured(sprite),
            (None, Some(parts)) => Artwork::Bare(parts),
            (None, None) => Artwork::Drawn(Drawing::of(self.mode, tier)),
        }
    }

    /// The main colour, then a second one.
    pub fn colours(&self, tier: Tier) -> [&str; 2] {
        match self.art(tier).map(|art| art.colours.as_slice()) {
            Some([only]) => [only, only],
            Some([main, second]) => [main, second],
            _ => Drawing::of(self.mode, tier).colours,
        }
    }

    /// Reactive.
    pub fn name(&self, tier: Tier) -> &str {
        self.skin_name(tier).unwrap_or_else(|| text::fruit(self.mode, tier))
    }

    /// What the skin calls a tier, if anything.
    pub fn skin_name(&self, tier: Tier) -> Option<&str> {
        self.art(tier).map(|art| art.name.as_str()).filter(|name| !name.is_empty())
    }

    fn art(&self, tier: Tier) -> Option<&Art> {
        self.skin.as_ref()?.pack.tiers.get(tier.index())
    }
}

impl PartialEq for Appearance {
    fn eq(&self, other: &Self) -> bool {
        let skin = |appearance: &Self| appearance.skin.as_ref().map(Rc::as_ptr);
        self.mode == other.mode && skin(self) == skin(other) && self.outlines == other.outlines
    }
}
