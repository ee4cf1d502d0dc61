//! The browser's picture codecs, which do their work off the page's thread.

use js_sys::{Object, Reflect};
use leptos::prelude::{document, window};
use melonforge_skin::{Kind, MAX_PIXELS, RgbaImage, WEBP_QUALITY, working_size};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap, ImageBitmapOptions, ImageData,
    ResizeQuality, Url,
};

use super::{files, image, page};

pub enum Undecoded {
    Unreadable,
    TooManyPixels,
}

impl From<JsValue> for Undecoded {
    fn from(_: JsValue) -> Self {
        Self::Unreadable
    }
}

/// A picture file's pixels, upright and at the size that the pipeline works at.
pub async fn decode(file: &Blob, kind: Kind) -> Result<ImageData, Undecoded> {
    let file = files::blob(file, kind.media_type())?;
    let url = Url::create_object_url_with_blob(&file)?;
    let element = image::fetch(&url).await;
    Url::revoke_object_url(&url)?;
    let element = element?;
    let natural = [element.natural_width(), element.natural_height()];
    let [width, height] = match kind {
        // A drawing can be had at any size, and may declare none.
        Kind::Svg => natural.map(|side| side.clamp(1, 100_000) * 10_000),
        _ if u64::from(natural[0]) * u64::from(natural[1]) > MAX_PIXELS => {
            return Err(Undecoded::TooManyPixels);
        }
        _ => natural,
    };
    let (width, height) = working_size(width, height);
    let ((_, context), across, down) = (canvas(width, height)?, width.into(), height.into());
    if kind == Kind::Svg {
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&element, 0.0, 0.0, across, down)?;
    } else {
        let bitmap = shrunk(&file, width, height).await?;
        context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, across, down)?;
        bitmap.close();
    }
    Ok(context.get_image_data(0.0, 0.0, across, down)?)
}

async fn shrunk(file: &Blob, width: u32, height: u32) -> Result<ImageBitmap, JsValue> {
    let options = ImageBitmapOptions::new();
    options.set_resize_width(width);
    options.set_resize_height(height);
    options.set_resize_quality(ResizeQuality::High);
    let decoding =
        window().create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)?;
    JsFuture::from(decoding).await.map(JsCast::unchecked_into)
}

/// A WebP file, or a PNG where the browser cannot write WebP.
pub async fn encode(picture: &RgbaImage) -> Result<Vec<u8>, JsValue> {
    let (canvas, context) = canvas(picture.width(), picture.height())?;
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(picture.as_raw()), picture.width())?;
    context.put_image_data(&pixels, 0.0, 0.0)?;
    let quality = JsValue::from(f64::from(WEBP_QUALITY) / 100.0);
    let encoded = page::outcome(|done, failed| {
        if canvas.to_blob_with_type_and_encoder_options(&done, "image/webp", &quality).is_err() {
            _ = failed.call0(&JsValue::NULL);
        }
    });
    files::bytes(&encoded.await?.dyn_into()?).await
}

/// One that is kept in main memory, since its pixels are about to be read.
fn canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    let context = canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
    Ok((canvas, context.unchecked_into()))
}
