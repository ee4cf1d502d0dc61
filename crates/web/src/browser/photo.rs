//! A picture file that the browser has decoded, and can draw upright at any size.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use melonforge_game::Vec2;
use melonforge_skin::{Chunk, Kind, MAX_PIXELS, Upright, Window, working_size};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlImageElement, ImageBitmap, ImageBitmapOptions, ResizeQuality, Url};

use super::canvas::Pen;
use super::{codecs, files, image, memory};

/// A larger picture is held at this many pixels, which is the most that iOS draws.
const HELD_PIXELS: f64 = 4096.0 * 4096.0;
/// A camera's file gives its size within this many, after its EXIF data and its thumbnail.
const HEAD_BYTES: f64 = 250_000.0;
/// Only an animation has more chunks to look through.
const MOST_CHUNKS: usize = 200;

pub enum Undecoded {
    Unreadable,
    TooManyPixels,
    NoMemory,
}

impl From<JsValue> for Undecoded {
    /// Browsers give both causes the same type of error.
    fn from(error: JsValue) -> Self {
        let message = Reflect::get(&error, &"message".into()).ok().and_then(|it| it.as_string());
        let says = |word| message.as_ref().is_some_and(|text| text.to_lowercase().contains(word));
        if says("allocat") || says("memory") { Self::NoMemory } else { Self::Unreadable }
    }
}

pub struct Photo {
    bitmap: ImageBitmap,
    upright: Upright,
}

impl Photo {
    pub async fn open(file: &Blob, kind: Kind) -> Result<Self, Undecoded> {
        let (file, upright) = take_exif_out(file, kind).await?;
        let element = measured(&file, kind).await?;
        let [width, height] = [element.natural_width(), element.natural_height()].map(f64::from);
        let decoding = match kind {
            Kind::Svg => rasterise(&element)?,
            _ if width * height > MAX_PIXELS as f64 => return Err(Undecoded::TooManyPixels),
            _ => {
                let (options, scale) =
                    (ImageBitmapOptions::new(), (HELD_PIXELS / width / height).sqrt());
                if scale < 1.0 {
                    options.set_resize_width((width * scale).ceil() as u32);
                    options.set_resize_height((height * scale).ceil() as u32);
                    options.set_resize_quality(ResizeQuality::High);
                }
                window().create_image_bitmap_with_blob_and_image_bitmap_options(&file, &options)?
            }
        };
        // It holds a copy of what it has loaded.
        element.set_src("");
        Ok(Self { bitmap: JsFuture::from(decoding).await?.unchecked_into(), upright })
    }

    /// Its width and height, upright and then given so many quarter turns clockwise.
    pub fn size(&self, turns: u8) -> [u32; 2] {
        self.upright.turned(turns).size([self.bitmap.width(), self.bitmap.height()])
    }

    /// Draws all of it, so turned, over a rectangle.
    pub fn draw(&self, pen: &Pen, turns: u8, corner: Vec2, size: Vec2) {
        let [origin, across, down] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(|point| {
            let [x, y] = self.upright.turned(turns).point(point);
            corner + Vec2::new(x * size.x, y * size.y)
        });
        pen.placed(origin, [across - origin, down - origin], || pen.unit_bitmap(&self.bitmap));
    }

    /// An `ArrayBuffer` of a window's RGBA bytes, which stays outside this program's memory.
    pub fn pixels(&self, turns: u8, Window { area, size }: Window) -> Result<JsValue, JsValue> {
        let (canvas, context) = codecs::canvas(size[0], size[1])?;
        let pen = Pen::on(&canvas, size[0] as f32, 1.0).ok_or(JsValue::NULL)?;
        let whole = Vec2::new(size[0] as f32 / area.size()[0], size[1] as f32 / area.size()[1]);
        self.draw(&pen, turns, -Vec2::new(area.start[0] * whole.x, area.start[1] * whole.y), whole);
        let pixels = context.get_image_data(0.0, 0.0, size[0].into(), size[1].into());
        memory::release_canvas(&canvas);
        Reflect::get(&Reflect::get(&pixels?.into(), &"data".into())?, &"buffer".into())
    }
}

impl Drop for Photo {
    fn drop(&mut self) {
        self.bitmap.close();
    }
}

/// An element that knows the picture's size. Chrome keeps what an element has loaded long after the
/// element has gone, so it is given the whole file only if the start will not do.
async fn measured(file: &Blob, kind: Kind) -> Result<HtmlImageElement, JsValue> {
    if kind != Kind::Svg && file.size() > HEAD_BYTES {
        let head = file.slice_with_f64_and_f64_and_content_type(0.0, HEAD_BYTES, &file.type_())?;
        if let Some(element) = loaded(&head).await.ok().filter(|it| it.natural_width() > 0) {
            return Ok(element);
        }
    }
    loaded(file).await
}

async fn loaded(file: &Blob) -> Result<HtmlImageElement, JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let element = image::fetch(&url).await;
    Url::revoke_object_url(&url)?;
    element
}

/// A drawing can be had at any size, and may declare none.
fn rasterise(drawing: &HtmlImageElement) -> Result<js_sys::Promise, JsValue> {
    let natural = [drawing.natural_width(), drawing.natural_height()];
    let [width, height] = natural.map(|side| side.clamp(1, 100_000) * 10_000);
    let (width, height) = working_size(width, height);
    let ((canvas, context), across, down) =
        (codecs::canvas(width, height)?, width.into(), height.into());
    context.draw_image_with_html_image_element_and_dw_and_dh(drawing, 0.0, 0.0, across, down)?;
    window().create_image_bitmap_with_html_canvas_element(&canvas)
}

/// Every browser turns a JPEG by its EXIF data, but only some a PNG or a WebP. So none is shown that data.
async fn take_exif_out(file: &Blob, kind: Kind) -> Result<(Blob, Upright), JsValue> {
    let slice = |start: u64, end: u64| file.slice_with_f64_and_f64(start as f64, end as f64);
    let Some((at, chunk)) = find_exif(file, kind).await? else {
        return Ok((files::blob(file, kind.media_type())?, Upright::default()));
    };
    // The orientation is among the first tags, and JPEG would allow no more data than this.
    let (start, end) = (at + Chunk::HEAD, file.size() as u64);
    let exif = files::bytes(&slice(start, start + chunk.contents.min(65_536))?).await?;
    // A WebP's header has the file's length, so there the chunk is renamed.
    let (name, rest) = if kind == Kind::Webp { ("JUNK", at + 4) } else { ("", at + chunk.length) };
    let parts = Array::of3(&slice(0, at)?.into(), &name.into(), &slice(rest, end)?.into());
    Ok((files::joined(&parts, kind.media_type())?, Upright::of_exif(&exif)))
}

async fn find_exif(file: &Blob, kind: Kind) -> Result<Option<(u64, Chunk)>, JsValue> {
    let Some(mut at) = Chunk::first(kind) else { return Ok(None) };
    for _ in 0..MOST_CHUNKS {
        let head = file.slice_with_f64_and_f64(at as f64, (at + Chunk::HEAD) as f64)?;
        match Chunk::of(kind, &files::bytes(&head).await?) {
            Some(chunk) if !chunk.is_exif => at += chunk.length,
            found => return Ok(found.map(|chunk| (at, chunk))),
        }
    }
    Ok(None)
}
