//! Which part of a picture is on show, and how large.

use melonforge_game::Vec2;

/// The room around a whole picture, in which a loop can run along its edge.
const MARGIN: f32 = 14.0;
const MOST_ZOOM: f32 = 24.0;

/// Places on the stage are in CSS pixels from its corner, and places in the picture in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub stage: Vec2,
    pub picture: Vec2,
    /// 1 shows the whole picture.
    zoom: f32,
    /// The place in the picture that is at the middle of the stage.
    centre: Vec2,
}

impl Viewport {
    pub fn new(stage: Vec2, picture: Vec2) -> Self {
        Self { stage, picture, zoom: 1.0, centre: picture * 0.5 }
    }

    /// CSS pixels for each of the picture's.
    pub fn scale(&self) -> f32 {
        let room = |side: f32| (side - 2.0 * MARGIN).max(1.0);
        self.zoom * (room(self.stage.x) / self.picture.x).min(room(self.stage.y) / self.picture.y)
    }

    pub fn on_stage(&self, in_picture: Vec2) -> Vec2 {
        self.stage * 0.5 + (in_picture - self.centre) * self.scale()
    }

    pub fn in_picture(&self, on_stage: Vec2) -> Vec2 {
        self.centre + (on_stage - self.stage * 0.5) * (1.0 / self.scale())
    }

    /// The nearest place to that which is in the picture, and `inset` of its pixels from its edges.
    pub(super) fn within(&self, place: Vec2, inset: f32) -> Vec2 {
        Vec2::new(held(place.x, inset, self.picture.x), held(place.y, inset, self.picture.y))
    }

    /// What was at `from` comes to `to`, and is `factor` times as large, as far as the picture allows.
    pub(super) fn pinch(&mut self, from: Vec2, to: Vec2, factor: f32) {
        let pinned = self.in_picture(from);
        self.zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        let centre = self.centre + pinned - self.in_picture(to);
        let inset = |side: f32| (side / 2.0 - MARGIN) / self.scale();
        self.centre = Vec2::new(
            held(centre.x, inset(self.stage.x), self.picture.x),
            held(centre.y, inset(self.stage.y), self.picture.y),
        );
    }

    /// Moves no more than it must to show a place with `room` CSS pixels around it.
    pub(super) fn reveal(&mut self, place: Vec2, room: f32) {
        let (from, room) = (self.on_stage(place), room + MARGIN);
        let to = Vec2::new(held(from.x, room, self.stage.x), held(from.y, room, self.stage.y));
        self.pinch(from, to, 1.0);
    }
}

/// `at`, kept `inset` from both ends of a length, or at its middle if it is too short for that.
fn held(at: f32, inset: f32, length: f32) -> f32 {
    let inset = inset.min(length / 2.0);
    at.max(inset).min(length - inset)
}
