//! The points that float up from a merge.

use melonforge_game::board::WIDTH;
use melonforge_game::{Vec2, clamp};
use melonforge_play::{EffectKind, Effects};
use web_sys::HtmlCanvasElement;

use super::curves::{ease_out, pop, vanish};
use crate::browser::canvas::{Pen, upright};
use crate::browser::picture::lettering;
use crate::ui::art::INK;

/// A figure's bitmap is this many times as wide as its digits are high. "+500" fits.
const SPAN: f32 = 2.8;

/// A bitmap for each figure seen so far, since text at a changing size is slow to draw.
#[derive(Default)]
pub struct Points(Vec<(u32, HtmlCanvasElement)>);

impl Points {
    /// Unless `lively`, they only fade.
    pub fn draw(&mut self, pen: &Pen, effects: &Effects, lively: bool) {
        for effect in effects.showing() {
            let EffectKind::Points { points, position } = effect.kind else { continue };
            let progress = effect.progress;
            let (rise, size) =
                if lively { (ease_out(progress), pop(progress * 3.5, 0.3)) } else { (0.6, 1.0) };
            let height = 28.0 + (points as f32).sqrt() * 1.9;
            let x = clamp(position.x, height * 1.2, WIDTH - height * 1.2);
            let position = Vec2::new(x, (position.y - 18.0 - 52.0 * rise).max(height));
            let Some(bitmap) = self.bitmap(points, height * pen.sprite_density()) else { continue };
            pen.faded(vanish(progress), || {
                pen.placed(position, upright(height * size), || pen.stamp(bitmap, SPAN));
            });
        }
    }

    fn bitmap(&mut self, points: u32, height_in_pixels: f32) -> Option<&HtmlCanvasElement> {
        if self.0.iter().all(|(held, _)| *held != points) {
            let pixels = (height_in_pixels * SPAN) as u32;
            self.0.push((points, lettering(&format!("+{points}"), pixels, SPAN, ["#fff", INK])?));
        }
        self.0.iter().find(|(held, _)| *held == points).map(|(_, bitmap)| bitmap)
    }
}
