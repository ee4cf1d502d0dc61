//! The fruit's pictures as bitmaps at the size that the board shows them, since vectors are too slow
//! to draw in every frame. A fruit whose picture has not loaded is drawn blurred, or else plain, and
//! play goes on.

use std::rc::Rc;

use melonforge_game::{Fruit, Game, Part, Tier};
use melonforge_play::Pose;

use super::plain;
use crate::browser::canvas::Pen;
use crate::browser::image::Image;
use crate::browser::picture::Picture;
use crate::game::skins::{Appearance, Artwork};
use crate::ui::art::{self, Mood, Outline};

/// A placeholder has so few pixels that this many show all that there is.
const BLUR_PIXELS: u32 = 48;

pub struct Sprites {
    repaint: Rc<dyn Fn()>,
    appearance: Option<Appearance>,
    /// The largest tier that may be needed soon. The largest bitmaps take megabytes each.
    reach: Tier,
    /// A drawing has a picture for each mood. A skin's sprite has the calm one alone.
    pictures: [[Option<Picture>; Mood::ALL.len()]; Tier::COUNT],
    blurs: [Option<Picture>; Tier::COUNT],
    /// Only in a game that has stones. It has one face, since nothing moves a stone.
    stone: Option<Picture>,
}

impl Sprites {
    /// `repaint` is called when a drawing that was missed has loaded.
    pub fn new(repaint: Rc<dyn Fn()>) -> Self {
        Self {
            repaint,
            appearance: None,
            reach: Tier::SMALLEST,
            pictures: Default::default(),
            blurs: Default::default(),
            stone: None,
        }
    }

    /// Bitmaps are made again when next needed.
    pub fn forget_bitmaps(&mut self) {
        self.pictures
            .iter_mut()
            .flatten()
            .chain(&mut self.blurs)
            .chain([&mut self.stone])
            .flatten()
            .for_each(Picture::forget_bitmap);
    }

    /// Takes up `game`'s appearance and tiers. Calm faces load at once, since they stand in for the others.
    pub fn follow(&mut self, game: &Game, appearance: &Appearance) {
        if self.appearance.as_ref() != Some(appearance) {
            (self.appearance, self.pictures) = (Some(appearance.clone()), Default::default());
            self.blurs = Tier::ALL.map(|tier| match appearance.artwork(tier) {
                Artwork::Pictured(sprite) => sprite.blur.clone().map(Picture::of),
                _ => None,
            });
            Tier::all().for_each(|tier| _ = self.picture(tier, Mood::Calm));
        }
        if game.rules().stones.is_some() && self.stone.is_none() {
            let image = Image::load(art::STONE.url(Mood::Calm, Outline::AsDrawn));
            image.when_decoded(&self.repaint);
            self.stone = Some(Picture::of(image));
        }
        let on_the_board = game.fruits().map(|(fruit, _)| fruit.tier);
        let largest = game.rules().dropped_tiers().chain(on_the_board).max();
        self.reach = largest.and_then(Tier::next).unwrap_or(Tier::LARGEST);
    }

    /// A picture within reach that could be brought nearer to ready.
    pub fn unready(&self) -> Option<(Tier, Mood)> {
        let tiers = Tier::all().take_while(|&tier| tier <= self.reach);
        let mut wanted = tiers.flat_map(|tier| Mood::ALL.map(|mood| (tier, mood)));
        wanted.find(|&(tier, mood)| match &self.pictures[tier.index()][mood as usize] {
            Some(picture) => picture.is_due(),
            None => self.is_drawn(tier),
        })
    }

    /// Whether a calm face is still loading. A skin announces its own pictures.
    pub fn awaits_a_drawing(&self) -> bool {
        let drawn = Tier::all().filter(|&tier| self.is_drawn(tier));
        let calm = drawn.map(|tier| &self.pictures[tier.index()][Mood::Calm as usize]);
        calm.chain([&self.stone]).flatten().any(|picture| picture.image.decoded().is_none())
    }

    /// Takes one picture a step nearer to ready.
    pub fn prepare_one(&mut self, pen: &Pen) {
        if let Some((tier, mood)) = self.unready() {
            let pixels = self.pixels(pen, tier);
            self.picture(tier, mood).map(|picture| picture.bitmap(pixels));
        }
    }

    /// Draws what lies in the box, which may be a stone.
    pub fn draw_piece(&mut self, pen: &Pen, piece: &Fruit, mood: Mood, pose: Pose) {
        let Some(stone) = self.stone.as_mut().filter(|_| piece.is_stone) else {
            return self.draw(pen, piece.tier, mood, pose);
        };
        let radius = piece.tier.radius();
        let bitmap = stone.bitmap((radius * art::SPAN * pen.sprite_density()).ceil() as u32);
        pen.placed(pose.position, pose.axes, || match bitmap {
            Some(bitmap) => pen.stamp(bitmap, art::SPAN),
            None => plain::draw(pen, &[Part::WHOLE], art::STONE.colours[0], 3.0 / radius),
        });
    }

    pub fn draw(&mut self, pen: &Pen, tier: Tier, mood: Mood, pose: Pose) {
        let (span, pixels) = (self.span(tier), self.pixels(pen, tier));
        // A skin announces its own pictures.
        let repaint = self.is_drawn(tier).then(|| Rc::clone(&self.repaint));
        pen.placed(pose.position, pose.axes, || {
            for mood in [mood, Mood::Calm] {
                let Some(picture) = self.picture(tier, mood) else { continue };
                match picture.bitmap(pixels) {
                    Some(bitmap) => return pen.stamp(bitmap, span),
                    None => repaint.iter().for_each(|repaint| picture.image.when_decoded(repaint)),
                }
            }
            self.draw_stand_in(pen, tier);
        });
    }

    fn draw_stand_in(&mut self, pen: &Pen, tier: Tier) {
        if let Some(blur) =
            self.blurs[tier.index()].as_mut().and_then(|blur| blur.bitmap(BLUR_PIXELS))
        {
            pen.stamp(blur, melonforge_skin::SPAN);
        } else if let Some(appearance) = &self.appearance {
            let parts = if let Artwork::Bare(parts) = appearance.artwork(tier) {
                parts
            } else {
                &[Part::WHOLE]
            };
            plain::draw(pen, parts, appearance.colours(tier)[0], 3.0 / tier.radius());
        }
    }

    fn picture(&mut self, tier: Tier, mood: Mood) -> Option<&mut Picture> {
        let slot = &mut self.pictures[tier.index()][mood as usize];
        if slot.is_none() {
            *slot = Some(Picture::of(match self.appearance.as_ref()?.artwork(tier) {
                Artwork::Drawn(drawing) => Image::load(drawing.url(mood, Outline::AsDrawn)),
                Artwork::Pictured(sprite) if mood == Mood::Calm => sprite.image.clone(),
                _ => return None,
            }));
        }
        slot.as_mut()
    }

    fn is_drawn(&self, tier: Tier) -> bool {
        self.appearance
            .as_ref()
            .is_some_and(|appearance| matches!(appearance.artwork(tier), Artwork::Drawn(_)))
    }

    /// How many radii wide a tier's picture is.
    fn span(&self, tier: Tier) -> f32 {
        if self.is_drawn(tier) { art::SPAN } else { melonforge_skin::SPAN }
    }

    fn pixels(&self, pen: &Pen, tier: Tier) -> u32 {
        (tier.radius() * self.span(tier) * pen.sprite_density()).ceil() as u32
    }
}
