//! Bitmaps: of pictures, and of lettering.

use wasm_bindgen::prelude::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::canvas::{blank, context_of};
use super::image::Image;

/// A square picture.
pub struct Picture {
    pub image: Image,
    /// `Some(None)` if the browser would not make it.
    bitmap: Option<Option<HtmlCanvasElement>>,
}

impl Picture {
    pub fn of(image: Image) -> Self {
        Self { image, bitmap: None }
    }

    /// Whether its bitmap could be made now, and has not been.
    pub fn is_due(&self) -> bool {
        self.bitmap.is_none() && self.image.decoded().is_some()
    }

    /// The picture as a bitmap, if it has loaded. It is made once, at `pixels` a side.
    pub fn bitmap(&mut self, pixels: u32) -> Option<&HtmlCanvasElement> {
        let (image, side) = (self.image.decoded()?, pixels.into());
        let paint = |context: &CanvasRenderingContext2d| {
            context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, side, side)
        };
        self.bitmap.get_or_insert_with(|| square_bitmap(pixels, paint)).as_ref()
    }

    pub fn forget_bitmap(&mut self) {
        self.bitmap = None;
    }
}

/// Outlined text in the middle of a square that is `span` times its height.
pub fn lettering(
    text: &str,
    pixels: u32,
    span: f32,
    [colour, outline]: [&str; 2],
) -> Option<HtmlCanvasElement> {
    let height = (pixels as f32 / span) as u32;
    let (x, y) = (f64::from(pixels / 2), f64::from(pixels / 2 + height / 3));
    square_bitmap(pixels, |context| {
        context.set_font(&format!("{height}px Fredoka, sans-serif"));
        context.set_text_align("center");
        context.set_line_join("round");
        context.set_line_width(f64::from(height) / 5.5);
        context.set_stroke_style_str(outline);
        context.set_fill_style_str(colour);
        context.stroke_text(text, x, y).and(context.fill_text(text, x, y))
    })
}

fn square_bitmap(
    pixels: u32,
    paint: impl FnOnce(&CanvasRenderingContext2d) -> Result<(), JsValue>,
) -> Option<HtmlCanvasElement> {
    let canvas = blank(pixels, pixels)?;
    let context = context_of(&canvas)?;
    paint(&context).ok()?;
    // A canvas only notes what to paint until something reads it. This makes that now, not in a frame.
    _ = context.create_pattern_with_html_canvas_element(&canvas, "no-repeat");
    Some(canvas)
}
