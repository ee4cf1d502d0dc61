//! Bitmaps: of pictures, which the browser loads in its own time and may fail to, and of lettering.

use std::rc::Rc;

use js_sys::Function;
use leptos::prelude::document;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::canvas::context_of;

/// Something to do when a picture has loaded.
#[derive(Clone)]
pub struct OnLoad(Rc<Function>);

impl OnLoad {
    pub fn new(handler: impl Fn() + 'static) -> Self {
        Self(Rc::new(Closure::<dyn Fn()>::new(handler).into_js_value().unchecked_into()))
    }
}

/// A square picture.
pub struct Picture {
    /// `None` once it has failed.
    image: Option<HtmlImageElement>,
    bitmap: Option<HtmlCanvasElement>,
}

impl Picture {
    pub fn load(url: &str) -> Self {
        Self {
            image: HtmlImageElement::new().ok().inspect(|image| image.set_src(url)),
            bitmap: None,
        }
    }

    pub fn when_loaded(&self, OnLoad(handler): &OnLoad) {
        self.image.as_ref().inspect(|image| image.set_onload(Some(handler)));
    }

    /// Whether it has its bitmap, or never will.
    pub fn is_settled(&self) -> bool {
        self.bitmap.is_some() || self.image.is_none()
    }

    /// The picture as a bitmap, if it has loaded. It is made once, at `pixels` a side.
    pub fn bitmap(&mut self, pixels: u32) -> Option<&HtmlCanvasElement> {
        if self.bitmap.is_none() && self.image.as_ref()?.complete() {
            self.bitmap = rasterise(self.image.as_ref()?, pixels);
            self.image.take_if(|_| self.bitmap.is_none());
        }
        self.bitmap.as_ref()
    }

    pub fn forget_bitmap(&mut self) {
        self.bitmap = None;
    }
}

fn rasterise(image: &HtmlImageElement, pixels: u32) -> Option<HtmlCanvasElement> {
    if image.natural_width() == 0 {
        return None;
    }
    let side = pixels.into();
    square_bitmap(pixels, |context| {
        context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, side, side)
    })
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
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    let context = context_of(&canvas)?;
    paint(&context).ok()?;
    // A canvas only notes what to paint until something reads it. This makes that now, not in a frame.
    _ = context.create_pattern_with_html_canvas_element(&canvas, "no-repeat");
    Some(canvas)
}
