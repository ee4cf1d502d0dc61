//! Paints the stage in three layers: the photo, the result over it, and what the player has drawn.
//! The first two are slow to paint, and stay as they are while a line grows.

use std::rc::Rc;

use melonforge_game::Vec2;
use melonforge_play::photo::{Circle, Stage, Tool, Viewport};
use melonforge_skin::{Area, Cut, Point, Recipe, Shape};
use web_sys::HtmlCanvasElement;

use crate::browser::canvas::Pen;
use crate::browser::photo::Photo;
use crate::studio::draft::Picture;
use crate::studio::state::Preview;
use crate::ui::art::{BERRY, INK, SUN};

const VEIL: &str = "#1a1230";
const EDGE: &str = "#2c180cb0";
const WHITE: &str = "#fff";
const LEAF: &str = "#6fcf62";

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub stage: &'a Stage,
    pub picture: &'a Picture,
    pub photo: &'a Rc<Photo>,
    pub preview: Option<&'a Preview>,
}

/// What is left clear of the veil.
#[derive(Clone, PartialEq)]
enum Clearing {
    All,
    /// With the veil's opacity.
    Disc(Circle, f32),
    Subject(HtmlCanvasElement, Area),
}

pub struct Layers {
    pens: [Pen; 3],
    /// What the first two show.
    photo: Option<(String, u8, Viewport)>,
    result: Option<(Clearing, Viewport)>,
}

/// The square around the disc that a picture becomes, if it becomes one.
pub fn disc_of(
    Picture { recipe, fitted, .. }: &Picture,
    preview: Option<&Preview>,
) -> Option<Area> {
    let findings = fitted.as_ref().filter(|it| it.recipe == *recipe).and_then(|it| it.findings);
    let found = findings.map(|findings| (findings.cut, findings.area.unwrap_or(Area::WHOLE)));
    let latest = preview.filter(|it| it.recipe.turns == recipe.turns).map(|it| (it.cut, it.area));
    let automatic = found.or(latest).filter(|(cut, _)| matches!(cut, Cut::Busy | Cut::Disc));
    recipe.crop.filter(|_| recipe.shape == Shape::Disc).or(automatic.map(|(_, area)| area))
}

impl Layers {
    pub fn fit(canvases: &[HtmlCanvasElement], width: f32) -> Option<Self> {
        // Only the photo needs every pixel of a dense screen.
        let layers = canvases.iter().zip([f64::MAX, 2.0, 2.0]);
        let pens: Option<Vec<_>> =
            layers.map(|(it, density)| Pen::fit_up_to(it, width, density)).collect();
        Some(Self { pens: pens?.try_into().ok()?, photo: None, result: None })
    }

    pub fn paint(&mut self, scene: Option<Scene>) {
        let Some(scene @ Scene { stage, picture, photo, .. }) = scene else {
            (self.photo, self.result) = (None, None);
            return self.pens.iter().for_each(Pen::clear);
        };
        let ([under, middle, over], turns) = (&self.pens, picture.recipe.turns);
        let shown = (picture.key.clone(), turns, stage.viewport);
        if self.photo.replace(shown.clone()) != Some(shown) {
            let [corner, size] = scene.rectangle(Area::WHOLE);
            under.clear();
            photo.draw(under, turns, corner, size);
        }
        let result = (scene.clearing(), stage.viewport);
        if self.result.replace(result.clone()).as_ref() != Some(&result) {
            middle.clear();
            scene.veil(middle, &result.0);
        }
        over.clear();
        scene.marks(over);
    }
}

impl Scene<'_> {
    fn on_stage(self, point: Point) -> Vec2 {
        self.stage.viewport.on_stage(self.stage.in_pixels(point))
    }

    /// An area's corner and size on the stage.
    fn rectangle(self, area: Area) -> [Vec2; 2] {
        [self.on_stage(area.start), self.on_stage(area.end) - self.on_stage(area.start)]
    }

    fn circle(self, pen: &Pen, Circle { centre, radius }: Circle) -> &Pen {
        let viewport = self.stage.viewport;
        pen.begin_path().circle(viewport.on_stage(centre), radius * viewport.scale())
    }

    fn clearing(self) -> Clearing {
        let Self { stage, picture, preview, .. } = self;
        if stage.is_placing() || disc_of(picture, preview).is_some() {
            // One who is about to draw must see what lies outside the disc.
            return Clearing::Disc(
                stage.circle,
                if stage.tool() == Tool::Circle { 0.6 } else { 0.25 },
            );
        }
        let preview = preview.filter(|preview| preview.recipe.turns == picture.recipe.turns);
        let subject = |it: &Preview| Some(Clearing::Subject(it.silhouette.clone()?, it.area));
        preview.and_then(subject).unwrap_or(Clearing::All)
    }

    fn veil(self, pen: &Pen, clearing: &Clearing) {
        let [corner, size] = self.rectangle(Area::WHOLE);
        let cover = |opacity| {
            pen.faded(opacity, || _ = pen.begin_path().rectangle(corner, size).fill(VEIL))
        };
        match clearing {
            Clearing::All => {}
            &Clearing::Disc(circle, opacity) => {
                cover(opacity);
                pen.erasing(|| _ = self.circle(pen, circle).fill(WHITE));
                self.circle(pen, circle).stroke(WHITE, 2.0);
            }
            Clearing::Subject(silhouette, area) => {
                let [corner, size] = self.rectangle(*area);
                let axes = [Vec2::new(size.x, 0.0), Vec2::new(0.0, size.y)];
                let stamp = |shift| {
                    pen.placed(corner + size * 0.5 + shift, axes, || pen.stamp(silhouette, 1.0))
                };
                cover(0.6);
                // Shifted copies leave a line around it.
                [-1.3, 1.3]
                    .into_iter()
                    .flat_map(|x| [-1.3, 1.3].map(|y| Vec2::new(x, y)))
                    .for_each(stamp);
                pen.erasing(|| stamp(Vec2::ZERO));
            }
        }
    }

    fn marks(self, pen: &Pen) {
        let stage = self.stage;
        let (colour, width) = match stage.tool() {
            Tool::Circle => return self.knob(pen),
            Tool::Loop => (SUN, 4.0),
            Tool::Keep => (LEAF, 10.0),
            Tool::Erase => (BERRY, 10.0),
        };
        if stage.tool() != Tool::Loop || stage.line.is_empty() {
            self.hints(pen, &self.picture.recipe);
        }
        let line = stage.line.iter().map(|&place| stage.viewport.on_stage(place));
        edged(pen.begin_path().lines(line), colour, width);
        if let Some(cursor) = stage.cursor {
            edged(pen.begin_path().circle(stage.viewport.on_stage(cursor), 9.0), colour, 3.0);
        }
    }

    fn hints(self, pen: &Pen, Recipe { around, strokes, .. }: &Recipe) {
        let path =
            |points: &[Point]| pen.begin_path().lines(points.iter().map(|&it| self.on_stage(it)));
        pen.dashed(5.0, 7.0, || edged(path(around), SUN, 2.0));
        for stroke in strokes {
            edged(path(&stroke.points), if stroke.keeps { LEAF } else { BERRY }, 5.0);
        }
    }

    fn knob(self, pen: &Pen) {
        edged(self.circle(pen, self.stage.circle), SUN, 3.0);
        pen.begin_path().circle(self.stage.knob(), 11.0).fill(SUN).stroke(INK, 2.5);
    }
}

/// Strokes a path so that it shows on any photo.
fn edged(path: &Pen, colour: &str, width: f32) {
    path.stroke(EDGE, width + 2.5);
    path.stroke(colour, width);
}
