//! Draws an SVG file.

use anyhow::{Context, Result, anyhow, ensure};
use melonforge_skin::RgbaImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};

/// The long side that a drawing is rendered at, whatever size it declares.
const SIDE: f32 = 1080.0;

pub(super) fn render(bytes: &[u8]) -> Result<RgbaImage> {
    let picture = draw(bytes)?;
    // The renderer knows no CSS variables, and paints them black. Unused ones do no harm.
    let text = String::from_utf8_lossy(bytes);
    ensure!(
        !text.contains("var(--")
            || draw(variables_as_magenta(&text).as_bytes()).is_ok_and(|it| it == picture),
        "its colours are CSS variables, as in var(--x), which cannot be resolved here; write the colours out, or save it as PNG"
    );
    Ok(picture)
}

fn variables_as_magenta(mut svg: &str) -> String {
    let mut changed = String::new();
    while let Some((before, rest)) = svg.split_once("var(--") {
        let mut depth = 1;
        let is_its_end = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        };
        changed.extend([before, "#f0f"]);
        svg = rest.split_once(is_its_end).map_or("", |(_, after)| after);
    }
    changed + svg
}

fn draw(bytes: &[u8]) -> Result<RgbaImage> {
    let mut options = Options::default();
    // As in a browser, a drawing cannot pull other files in.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    if bytes.windows(5).any(|window| window == b"<text") {
        load_fonts(options.fontdb_mut());
    }
    let tree = Tree::from_data(bytes, &options)
        .map_err(|error| anyhow!("it is damaged ({error}); save it again as SVG or PNG"))?;
    let scale = SIDE / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).context("it has no size; give it a viewBox")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).context("it could not be drawn")
}

/// Text in a font that is not installed falls to the serif family, and vanishes if that is missing too.
fn load_fonts(fonts: &mut fontdb::Database) {
    fonts.load_system_fonts();
    let serif = fontdb::Query { families: &[fontdb::Family::Serif], ..Default::default() };
    let any = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
    if let Some(family) = any.filter(|_| fonts.query(&serif).is_none()) {
        fonts.set_serif_family(family);
    }
}
