//! A canvas that is sharp at the device's pixel ratio, and a typed pen for it.

use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use leptos::prelude::{document, window};
use melonforge_game::{Vec2, clamp};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, EventTarget, HtmlCanvasElement, HtmlImageElement, ImageBitmap,
    ResizeObserver,
};

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}

/// A canvas that is not in the document.
pub(super) fn blank(width: u32, height: u32) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas)
}

/// Why a canvas needs a new pen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reset {
    /// Its size or the pixel ratio may have changed.
    Resized,
    /// The browser has given back a context that it took to free memory, and bitmaps may be blank.
    Restored,
}

/// Reports each [`Reset`] of a canvas until it is dropped.
pub struct ResetWatcher {
    observer: Option<ResizeObserver>,
    _resized: Closure<dyn Fn()>,
    _listeners: [EventListener; 2],
}

impl ResetWatcher {
    pub fn new(canvas: &HtmlCanvasElement, handler: Rc<dyn Fn(Reset)>) -> Self {
        let listen = |target: &EventTarget, name, reset| {
            let handler = handler.clone();
            EventListener::new(target, name, move |_| handler(reset))
        };
        let _listeners = [
            listen(&window(), "resize", Reset::Resized),
            listen(canvas, "contextrestored", Reset::Restored),
        ];
        let _resized = Closure::<dyn Fn()>::new(move || handler(Reset::Resized));
        let observer = ResizeObserver::new(_resized.as_ref().unchecked_ref()).ok();
        observer.as_ref().inspect(|observer| observer.observe(canvas));
        Self { observer, _resized, _listeners }
    }
}

impl Drop for ResetWatcher {
    fn drop(&mut self) {
        self.observer.as_ref().inspect(|observer| observer.disconnect());
    }
}

/// Axes for [`Pen::placed`] that only scale.
pub fn upright(scale: f32) -> [Vec2; 2] {
    [Vec2::new(scale, 0.0), Vec2::new(0.0, scale)]
}

/// Draws in the picture's own units. Canvas calls fail only on a negative radius or a lost
/// context, and a frame is not worth stopping the game for, so their errors are dropped.
pub struct Pen {
    context: CanvasRenderingContext2d,
    /// The picture's size in its own units.
    size: Vec2,
    /// Pixels for each unit.
    scale: f32,
    pixel_ratio: f32,
    opacity: Cell<f32>,
}

impl Pen {
    /// Fits `canvas` to its place on the page, with `width` units across it. `None` while it has no
    /// size. This makes the browser lay the page out, so keep the pen until that size changes.
    pub fn fit(canvas: &HtmlCanvasElement, width: f32) -> Option<Self> {
        Self::fit_up_to(canvas, width, f64::MAX)
    }

    /// The same, with at most `density` pixels for each CSS pixel, to save memory.
    pub fn fit_up_to(canvas: &HtmlCanvasElement, width: f32, density: f64) -> Option<Self> {
        let bounds = canvas.get_bounding_client_rect();
        let ratio = window().device_pixel_ratio().min(density);
        let [across, down] =
            [bounds.width(), bounds.height()].map(|css| (css * ratio).round() as f32);
        if across == 0.0 || down == 0.0 {
            return None;
        }
        // Setting a size reallocates the bitmap, even if it is the same.
        if (canvas.width(), canvas.height()) != (across as u32, down as u32) {
            canvas.set_width(across as u32);
            canvas.set_height(down as u32);
        }
        Self::on(canvas, width, ratio as f32)
    }

    /// Runs `draw` on a canvas of its own, and gives the result as a PNG in a `data:` URL.
    pub fn png(size: Vec2, density: f32, draw: impl FnOnce(&Self)) -> Option<String> {
        let canvas = blank((size.x * density) as u32, (size.y * density) as u32)?;
        let pen = Self::on(&canvas, size.x, density)?;
        pen.clear();
        draw(&pen);
        canvas.to_data_url().ok()
    }

    pub(super) fn on(canvas: &HtmlCanvasElement, width: f32, pixel_ratio: f32) -> Option<Self> {
        let (context, scale) = (context_of(canvas)?, canvas.width() as f32 / width);
        context.set_line_cap("round");
        context.set_line_join("round");
        let size = Vec2::new(width, canvas.height() as f32 / scale);
        Some(Self { context, size, scale, pixel_ratio, opacity: Cell::new(1.0) })
    }

    pub fn clear(&self) {
        self.go_home();
        self.context.clear_rect(0.0, 0.0, self.size.x.into(), self.size.y.into());
    }

    /// The pixels for each unit that a bitmap needs to stay sharp. Turning one blurs it by half a
    /// pixel, which shows on a coarse screen, so there it is more than the canvas's own.
    pub fn sprite_density(&self) -> f32 {
        self.scale * clamp(2.0 / self.pixel_ratio, 1.0, 2.0)
    }

    /// Runs `draw` with the origin at `position` and with `axes` as the unit steps in x and y.
    /// It does not nest.
    pub fn placed(&self, position: Vec2, axes: [Vec2; 2], draw: impl FnOnce()) {
        self.go(position, axes);
        draw();
        self.go_home();
    }

    fn go(&self, position: Vec2, [x, y]: [Vec2; 2]) {
        let [a, b, c, d, e, f] =
            [x.x, x.y, y.x, y.y, position.x, position.y].map(|units| f64::from(units * self.scale));
        _ = self.context.set_transform(a, b, c, d, e, f);
    }

    fn go_home(&self) {
        self.go(Vec2::ZERO, upright(1.0));
    }

    pub fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        let set = |opacity: f32| {
            self.context.set_global_alpha(opacity.into());
            self.opacity.replace(opacity)
        };
        let before = set(self.opacity.get() * opacity);
        draw();
        set(before);
    }

    pub fn dashed(&self, dash: f32, gap: f32, draw: impl FnOnce()) {
        _ = self.context.set_line_dash(&Array::of2(&JsValue::from(dash), &JsValue::from(gap)));
        draw();
        _ = self.context.set_line_dash(&Array::new());
    }

    /// Draws a square bitmap `side` units wide, centred on the origin.
    pub fn stamp(&self, bitmap: &HtmlCanvasElement, side: f32) {
        let (corner, side) = (f64::from(-side / 2.0), side.into());
        _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(bitmap, corner, corner, side, side);
    }

    pub fn picture(&self, image: &HtmlImageElement, corner: Vec2, size: Vec2) {
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(f64::from);
        _ = self
            .context
            .draw_image_with_html_image_element_and_dw_and_dh(image, x, y, width, height);
    }

    /// Draws a bitmap over the square from the origin to (1, 1), smoothly however far that shrinks it.
    pub(super) fn unit_bitmap(&self, bitmap: &ImageBitmap) {
        _ = js_sys::Reflect::set(&self.context, &"imageSmoothingQuality".into(), &"high".into());
        _ = self.context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, 1.0, 1.0);
    }

    /// What `draw` covers is rubbed out.
    pub fn erasing(&self, draw: impl FnOnce()) {
        _ = self.context.set_global_composite_operation("destination-out");
        draw();
        _ = self.context.set_global_composite_operation("source-over");
    }

    /// Writes outlined text with the middle of its baseline at `at`.
    pub fn headline(&self, text: &str, at: Vec2, size: f32, colour: &str, outline: &str) {
        self.use_font(size, "Jua");
        self.context.set_stroke_style_str(outline);
        self.context.set_line_width(f64::from(size) / 6.0);
        for drop in [size / 18.0, 0.0] {
            _ = self.context.stroke_text(text, at.x.into(), (at.y + drop).into());
        }
        self.write(text, at, colour);
    }

    /// The same for plain text.
    pub fn caption(&self, text: &str, at: Vec2, size: f32, colour: &str) {
        self.use_font(size, "Fredoka");
        self.write(text, at, colour);
    }

    /// The size, up to `size`, at which a headline is no wider than `width`. A caption is about as wide.
    pub fn size_to_fit(&self, text: &str, size: f32, width: f32) -> f32 {
        self.use_font(size, "Jua");
        let natural = self.context.measure_text(text).map_or(width, |it| it.width() as f32);
        size * (width / natural).min(1.0)
    }

    fn use_font(&self, size: f32, family: &str) {
        self.context.set_font(&format!("600 {}px {family}, sans-serif", size as u32));
        self.context.set_text_align("center");
    }

    fn write(&self, text: &str, at: Vec2, colour: &str) {
        self.context.set_fill_style_str(colour);
        _ = self.context.fill_text(text, at.x.into(), at.y.into());
    }

    /// Starts a path. The figures added to it are filled or stroked together.
    pub fn begin_path(&self) -> &Self {
        self.context.begin_path();
        self
    }

    pub fn line(&self, from: Vec2, to: Vec2) -> &Self {
        self.context.move_to(from.x.into(), from.y.into());
        self.context.line_to(to.x.into(), to.y.into());
        self
    }

    pub fn lines(&self, points: impl Iterator<Item = Vec2>) -> &Self {
        for (index, point) in points.enumerate() {
            if index == 0 {
                self.context.move_to(point.x.into(), point.y.into());
            }
            // The first is of almost no length, so that one point shows as a dot.
            self.context.line_to(f64::from(point.x) + 0.01, point.y.into());
        }
        self
    }

    pub fn rectangle(&self, corner: Vec2, size: Vec2) -> &Self {
        self.context.rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
        self
    }

    pub fn circle(&self, centre: Vec2, radius: f32) -> &Self {
        self.context.move_to((centre.x + radius).into(), centre.y.into());
        self.arc(centre, radius, 0.0, 1.0)
    }

    /// Part of a circle, with its ends given in turns, clockwise from the right.
    pub fn arc(&self, centre: Vec2, radius: f32, from: f64, to: f64) -> &Self {
        _ = self.context.arc(centre.x.into(), centre.y.into(), radius.into(), from * TAU, to * TAU);
        self
    }

    /// A slice of a disc, with its edges given as for [`Self::arc`].
    pub fn wedge(&self, centre: Vec2, radius: f32, from: f64, to: f64) -> &Self {
        self.context.move_to(centre.x.into(), centre.y.into());
        self.arc(centre, radius, from, to)
    }

    /// A star of four points.
    pub fn sparkle(&self, centre: Vec2, radius: f32) {
        let [x, y, radius] = [centre.x, centre.y, radius].map(f64::from);
        self.context.move_to(x, y - radius);
        for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            // The waist lies between this point and the one before.
            self.context.quadratic_curve_to(
                x + (dx + dy) / 6.0,
                y + (dy - dx) / 6.0,
                x + dx,
                y + dy,
            );
        }
    }

    pub fn fill(&self, colour: &str) -> &Self {
        self.context.set_fill_style_str(colour);
        self.context.fill();
        self
    }

    pub fn stroke(&self, colour: &str, width: f32) {
        // The canvas would ignore a width of zero, and keep the last one.
        if width > 0.0 {
            self.context.set_stroke_style_str(colour);
            self.context.set_line_width(width.into());
            self.context.stroke();
        }
    }
}
