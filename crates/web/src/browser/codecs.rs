//! The browser's picture encoder, which does its work off the page's thread, and canvases to work on.

use js_sys::{Object, Reflect};

use melonforge_skin::{RgbaImage, WEBP_QUALITY};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::canvas::blank;
use super::{files, memory, page};

pub fn canvas_of(picture: &RgbaImage) -> Result<HtmlCanvasElement, JsValue> {
    let (canvas, context) = canvas(picture.width(), picture.height())?;
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(picture.as_raw()), picture.width())?;
    context.put_image_data(&pixels, 0.0, 0.0).map(|()| canvas)
}

/// A WebP file, or a PNG where the browser cannot write WebP.
pub async fn encode(picture: &RgbaImage) -> Result<Vec<u8>, JsValue> {
    let canvas = canvas_of(picture)?;
    let quality = JsValue::from(f64::from(WEBP_QUALITY) / 100.0);
    let encoded = page::outcome(|done, failed| {
        if canvas.to_blob_with_type_and_encoder_options(&done, "image/webp", &quality).is_err() {
            _ = failed.call0(&JsValue::NULL);
        }
    });
    let encoded = encoded.await;
    memory::release_canvas(&canvas);
    files::bytes(&encoded?.dyn_into()?).await
}

/// One that is kept in main memory, since its pixels are about to be read.
pub(super) fn canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas = blank(width, height).ok_or(JsValue::NULL)?;
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    let context = canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
    Ok((canvas, context.unchecked_into()))
}
