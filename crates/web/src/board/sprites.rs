//! The drawings as bitmaps at the size that the board shows them, since vectors are too slow to
//! draw in every frame. A fruit whose picture has not loaded is drawn plain, and play goes on.

use melonforge_game::{Game, Mode, Tier, Vec2};

use crate::app::Pose;
use crate::art::{Drawing, INK, Mood, Outline, SPAN};
use crate::browser::canvas::Pen;
use crate::browser::picture::{OnLoad, Picture};

pub struct Sprites {
    repaint: OnLoad,
    mode: Mode,
    /// The largest tier that may be needed soon. The largest bitmaps take megabytes each.
    reach: Tier,
    pictures: [[Option<Picture>; Mood::ALL.len()]; Tier::COUNT],
}

impl Sprites {
    /// `repaint` is called when a picture that was missed has loaded.
    pub fn new(repaint: impl Fn() + 'static) -> Self {
        Self {
            repaint: OnLoad::new(repaint),
            mode: Mode::Classic,
            reach: Tier::SMALLEST,
            pictures: Default::default(),
        }
    }

    /// Bitmaps are made again when next needed.
    pub fn forget_bitmaps(&mut self) {
        self.pictures.iter_mut().flatten().flatten().for_each(Picture::forget_bitmap);
    }

    /// Takes up `game`'s mode and tiers. Calm faces load at once, since they stand in for the others.
    pub fn follow(&mut self, game: &Game) {
        let rules = game.rules();
        if rules.mode != self.mode {
            (self.mode, self.pictures) = (rules.mode, Default::default());
        }
        let largest = rules.dropped_tiers().chain(game.fruits().map(|(fruit, _)| fruit.tier)).max();
        self.reach = largest.and_then(Tier::next).unwrap_or(Tier::LARGEST);
        Tier::all().for_each(|tier| _ = self.picture(tier, Mood::Calm));
    }

    /// A picture within reach that is not ready to draw.
    pub fn unready(&self) -> Option<(Tier, Mood)> {
        let tiers = Tier::all().take_while(|&tier| tier <= self.reach);
        let mut wanted = tiers.flat_map(|tier| Mood::ALL.map(|mood| (tier, mood)));
        wanted.find(|&(tier, mood)| {
            !self.pictures[tier.index()][mood as usize].as_ref().is_some_and(Picture::is_settled)
        })
    }

    /// Takes one picture a step nearer to ready.
    pub fn prepare_one(&mut self, pen: &Pen) {
        if let Some((tier, mood)) = self.unready() {
            self.picture(tier, mood).bitmap(pixels(pen, tier));
        }
    }

    pub fn draw(&mut self, pen: &Pen, tier: Tier, mood: Mood, pose: Pose) {
        pen.placed(pose.position, pose.axes, || {
            for mood in [mood, Mood::Calm] {
                let repaint = self.repaint.clone();
                let picture = self.picture(tier, mood);
                match picture.bitmap(pixels(pen, tier)) {
                    Some(bitmap) => return pen.stamp(bitmap, SPAN),
                    None => picture.when_loaded(&repaint),
                }
            }
            plain_fruit(pen, Drawing::of(self.mode, tier), 3.0 / tier.radius());
        });
    }

    fn picture(&mut self, tier: Tier, mood: Mood) -> &mut Picture {
        let load = || Picture::load(&Drawing::of(self.mode, tier).url(mood, Outline::AsDrawn));
        self.pictures[tier.index()][mood as usize].get_or_insert_with(load)
    }
}

fn pixels(pen: &Pen, tier: Tier) -> u32 {
    (tier.radius() * SPAN * pen.sprite_density()).ceil() as u32
}

/// In units of its radius.
fn plain_fruit(pen: &Pen, drawing: &Drawing, line: f32) {
    pen.begin_path()
        .circle(Vec2::ZERO, 1.0 - line / 2.0)
        .fill(drawing.colours[0])
        .stroke(INK, line);
    let [left, right] = [-0.3, 0.3].map(|x| Vec2::new(x, 0.0));
    pen.begin_path().circle(left, 0.1).circle(right, 0.1).fill(INK);
    pen.begin_path().arc(Vec2::new(0.0, 0.12), 0.15, 0.08, 0.42).stroke(INK, 0.02 + line / 2.0);
}
