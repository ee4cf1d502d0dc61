//! A picture's loop, strokes and crop, as `skin.toml` and the studio's drafts hand them to the cutter.

use melonforge_game::{Shapes, Tier};
use melonforge_skin::{
    Area, Cutter, Recipe, RgbaImage, Rim, Shape, Stroke, Window, finish, matte, sprite_side,
};
use serde_json::json;

/// The cutter works at about half a megapixel, however small the picture is.
pub const MEMORY: u64 = 48 << 20;
const SIZE: [u32; 2] = [96, 64];
/// A window may be no larger, even of the largest pictures that are taken.
const MOST_WINDOW_PIXELS: u32 = 1200 * 1200;
const EXTREME_SIZES: [[u32; 2]; 4] = [[2, 2], [12_000, 10_000], [60_000_000, 2], [5, 65_535]];

/// An oval on a background: a plain one, a clear one, or a busy one as a photo has.
fn picture(kind: u8) -> RgbaImage {
    RgbaImage::from_fn(SIZE[0], SIZE[1], |x, y| {
        let speckle = ((x / 3 * 7919 + y / 3 * 104_729).wrapping_mul(2_654_435_761) >> 25) as u8;
        let background = [[255; 4], [0; 4], [speckle, 255 - speckle, 2 * speckle, 255]];
        let is_subject = x.abs_diff(48).pow(2) + 2 * y.abs_diff(32).pow(2) < 700;
        if is_subject { [200, 40, 40, 255] } else { background[usize::from(kind) % 3] }.into()
    })
}

pub fn seeds() -> Vec<Vec<u8>> {
    let around = vec![[0.15, 0.5], [0.3, 0.1], [0.7, 0.1], [0.85, 0.5], [0.7, 0.9], [0.3, 0.9]];
    let strokes = vec![
        Stroke { keeps: true, points: vec![[0.5, 0.5], [0.5, 0.05]] },
        Stroke { keeps: false, points: vec![[0.7, 0.5]] },
    ];
    let crop = Some(Area { start: [0.1, 0.0], end: [0.9, 0.95] });
    let plain = Recipe::default;
    let recipes = [
        Recipe { around: around.clone(), strokes: strokes.clone(), crop, ..plain() },
        Recipe { around: vec![[0.0, 0.6], [0.5, 0.05], [1.0, 0.6]], rim: Rim::None, ..plain() },
        Recipe { around, shape: Shape::Disc, turns: 1, ..plain() },
        Recipe { strokes, tolerance: Some(20), rim: Rim::Colour([255, 136, 0]), ..plain() },
        Recipe { crop, max_parts: 3, ..plain() },
    ];
    let inputs = (0..3).flat_map(|kind| recipes.iter().map(move |recipe| json!([kind, recipe])));
    inputs.map(|input| input.to_string().into_bytes()).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Ok((kind, recipe)) = serde_json::from_slice::<(u8, Recipe)>(input) else { return false };
    for window in EXTREME_SIZES.into_iter().filter_map(|size| Window::of(size, &recipe).ok()) {
        assert!((1..=MOST_WINDOW_PIXELS).contains(&(window.size[0] * window.size[1])));
        check_inside(window.area);
    }
    let Ok(matte) = matte(picture(kind), &recipe) else { return true };
    check_inside(matte.area);
    assert!(matte.cutout.pixels().any(|pixel| pixel[3] > 0), "an empty cutout is refused");
    if let Some(stroke_by_stroke) = after_the_last_stroke(picture(kind), &recipe) {
        assert!(stroke_by_stroke == matte.cutout, "the studio and the command line agree");
    }
    if let Ok(made) = finish(&matte, Tier::SMALLEST, &recipe) {
        assert_eq!(made.sprite.width(), sprite_side(Tier::SMALLEST));
        Shapes::check(Tier::SMALLEST, &made.parts).expect("a pack may hold what was fitted");
    }
    true
}

/// A NaN is in no range.
fn check_inside(area: Area) {
    let mut edges = area.start.into_iter().chain(area.end);
    assert!(edges.all(|edge| (-0.001..=1.001).contains(&edge)), "{area:?} is outside the picture");
}

/// The cutout from a cutter that has already had all the other strokes.
fn after_the_last_stroke(picture: RgbaImage, recipe: &Recipe) -> Option<RgbaImage> {
    let (_, earlier) = recipe.strokes.split_last().filter(|_| recipe.turns == 0)?;
    let window = Window::of(SIZE, recipe).ok()?;
    let mut cutter = Cutter::new(window.pixels(picture), window.area);
    _ = cutter.matte(&Recipe { strokes: earlier.to_vec(), ..recipe.clone() });
    Some(cutter.matte(recipe).expect("a new cutter found a subject").cutout)
}
