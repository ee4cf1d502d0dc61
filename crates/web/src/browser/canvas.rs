//! A canvas that is sharp at the device's pixel ratio, and a typed pen for it.

use std::f64::consts::TAU;

use leptos::prelude::window;
use melonforge_game::Vec2;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Draws in the picture's own units. Canvas calls fail only on a negative radius or a lost
/// context, and a frame is not worth stopping the game for, so their errors are dropped.
pub struct Pen(CanvasRenderingContext2d);

impl Pen {
    /// Clears `canvas` and scales it so that `width` units span it. `None` while it has no size.
    pub fn begin(canvas: &HtmlCanvasElement, width: f32) -> Option<Self> {
        let (bounds, ratio) = (canvas.get_bounding_client_rect(), window().device_pixel_ratio());
        let [across, down] = [bounds.width(), bounds.height()].map(|css| (css * ratio).round());
        if across == 0.0 || down == 0.0 {
            return None;
        }
        // Setting a size reallocates the bitmap, even if it is the same.
        if (canvas.width(), canvas.height()) != (across as u32, down as u32) {
            canvas.set_width(across as u32);
            canvas.set_height(down as u32);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        let scale = across / f64::from(width);
        _ = context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0);
        context.clear_rect(0.0, 0.0, width.into(), down / scale);
        context.set_line_cap("round");
        context.set_line_join("round");
        Some(Self(context))
    }

    /// Runs `draw` with the origin at `position`, the x axis along `axis`, and its length as the unit.
    pub fn placed(&self, position: Vec2, axis: Vec2, draw: impl FnOnce()) {
        let [x, y, cos, sin] = [position.x, position.y, axis.x, axis.y].map(f64::from);
        self.0.save();
        _ = self.0.transform(cos, sin, -sin, cos, x, y);
        draw();
        self.0.restore();
    }

    pub fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        self.0.save();
        self.0.set_global_alpha(self.0.global_alpha() * f64::from(opacity));
        draw();
        self.0.restore();
    }

    pub fn dashed(&self, dash: f32, gap: f32, draw: impl FnOnce()) {
        self.0.save();
        _ = self.0.set_line_dash(&js_sys::Array::of2(&JsValue::from(dash), &JsValue::from(gap)));
        draw();
        self.0.restore();
    }

    pub fn line(&self, from: Vec2, to: Vec2) -> &Self {
        self.0.begin_path();
        self.0.move_to(from.x.into(), from.y.into());
        self.0.line_to(to.x.into(), to.y.into());
        self
    }

    pub fn rectangle(&self, corner: Vec2, size: Vec2) -> &Self {
        self.0.begin_path();
        self.0.rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
        self
    }

    pub fn circle(&self, centre: Vec2, radius: f32) -> &Self {
        self.arc(centre, radius, 0.0, 1.0)
    }

    /// Part of a circle, with its ends given in turns, clockwise from the right.
    pub fn arc(&self, centre: Vec2, radius: f32, from: f64, to: f64) -> &Self {
        self.0.begin_path();
        _ = self.0.arc(centre.x.into(), centre.y.into(), radius.into(), from * TAU, to * TAU);
        self
    }

    pub fn fill(&self, colour: &str) -> &Self {
        self.0.set_fill_style_str(colour);
        self.0.fill();
        self
    }

    pub fn stroke(&self, colour: &str, width: f32) {
        self.0.set_stroke_style_str(colour);
        self.0.set_line_width(width.into());
        self.0.stroke();
    }
}
