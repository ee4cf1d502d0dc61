//! A skin as the studio keeps it: the pack, and what is needed to make it again differently.

use std::sync::Arc;

use melonforge_game::{Part, Tier};
use melonforge_skin::{Accuracy, Area, Art, Cut, Image, Pack, Recipe, Rescue, tidy_name};
use serde::{Deserialize, Serialize};

use crate::browser::{random, time};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub id: String,
    pub name: String,
    /// Smallest tier first.
    pub pictures: Vec<Picture>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// What its file is stored under.
    pub key: String,
    pub file_name: String,
    pub name: String,
    pub recipe: Recipe,
    /// The latest result, which may be for an earlier recipe or place. Undo's steps share it.
    pub fitted: Option<Arc<Fitted>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fitted {
    pub recipe: Recipe,
    /// The tier that it was sized for. `None` for one that cannot be made any better, as from an imported pack.
    pub tier: Option<u8>,
    pub image: String,
    pub blur: Option<String>,
    /// A small sprite with more pixels, for the studio to show. It is in no pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub close_up: Option<String>,
    pub colours: Vec<String>,
    pub parts: Vec<Part>,
    pub findings: Option<Findings>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub accuracy: Accuracy,
    pub cut: Cut,
    pub rescue: Option<Rescue>,
    /// The part of the picture that it shows. 1.0.0 stored none, and took its discs from the middle.
    pub area: Option<Area>,
}

impl Draft {
    pub fn new(name: String) -> Self {
        // Ids sort by age.
        let id = format!("{:012x}-{:016x}", time::now() as u64, random::nonce());
        Self { id, name, pictures: Vec::new() }
    }

    pub fn picture_keys(&self) -> Vec<String> {
        self.pictures.iter().map(|picture| picture.key.clone()).collect()
    }

    pub fn picture(&self, key: &str) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.key == key)
    }

    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.pictures.iter().position(|picture| picture.key == key)
    }

    /// The pictures that must be made again, with their tiers.
    pub fn outdated(&self) -> impl Iterator<Item = (Tier, &Picture)> {
        Tier::all().zip(&self.pictures).filter(|(tier, picture)| picture.is_outdated(*tier))
    }

    /// `None` until every picture is up to date.
    pub fn pack(&self) -> Option<Pack> {
        if !self.is_ready() {
            return None;
        }
        let tiers = self.pictures.iter().map(Picture::art).collect::<Option<_>>()?;
        Some(Pack { name: tidy_name(&self.name), tiers })
    }

    pub fn has_photos(&self) -> bool {
        let mut findings = self.pictures.iter().filter_map(Picture::findings);
        findings.any(|findings| matches!(findings.cut, Cut::Loop | Cut::Busy))
    }

    pub fn is_ready(&self) -> bool {
        !self.pictures.is_empty() && self.outdated().next().is_none()
    }
}

impl Picture {
    pub fn new(file_name: String, name: String) -> Self {
        Self { key: random::secret(), file_name, name, recipe: Recipe::default(), fitted: None }
    }

    /// A tier of someone's pack, kept exactly as it is until its recipe is changed.
    pub fn imported(art: Art) -> Self {
        let fitted = Fitted {
            recipe: Recipe::default(),
            tier: None,
            image: art.image.as_str().into(),
            blur: art.blur.map(|blur| blur.as_str().into()),
            close_up: None,
            colours: art.colours,
            parts: art.parts,
            findings: None,
        };
        Self { fitted: Some(fitted.into()), ..Self::new(art.name.clone(), art.name) }
    }

    pub fn is_outdated(&self, tier: Tier) -> bool {
        self.fitted.as_ref().is_none_or(|fitted| {
            fitted.recipe != self.recipe
                || fitted.tier.is_some_and(|number| number != tier.number())
        })
    }

    pub fn findings(&self) -> Option<Findings> {
        self.fitted.as_ref()?.findings
    }

    /// Whether it is a circle only because nobody has drawn a loop on it.
    pub fn is_guessed(&self) -> bool {
        self.recipe.around.is_empty() && self.findings().is_some_and(|it| it.cut == Cut::Busy)
    }

    /// Whether it has an outline, its own or from a loop, for strokes to mend.
    pub fn is_cut_out(&self) -> bool {
        let is_own = |it: Findings| matches!(it.cut, Cut::Transparency | Cut::Background { .. });
        !self.recipe.around.is_empty() || self.findings().is_some_and(is_own)
    }

    fn art(&self) -> Option<Art> {
        let Fitted { image, blur, colours, parts, .. } = self.fitted.as_deref()?.clone();
        let (image, blur) = (Image::parse(image)?, blur.and_then(Image::parse));
        Some(Art { name: tidy_name(&self.name), image, blur, colours, parts })
    }
}
