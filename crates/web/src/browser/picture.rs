//! Pictures that the browser loads in its own time, and may fail to.

use std::rc::Rc;

use js_sys::Function;
use leptos::prelude::document;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{HtmlCanvasElement, HtmlImageElement};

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
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    let (context, side) = (context_of(&canvas)?, pixels.into());
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, side, side).ok()?;
    // A canvas only notes what to paint until something reads it. This makes that now, not in a frame.
    _ = context.create_pattern_with_html_canvas_element(&canvas, "no-repeat");
    Some(canvas)
}
