//! Telling a subject from its background.

use melonforge_game::Part;
use melonforge_skin::{Cut, Made, Recipe, RgbaImage, Shape, Unusable, make};

use crate::drawings::*;

/// How far a sprite's outline agrees with that of the same figure drawn on nothing.
fn agreement(made: &Made, figure: Figure) -> f32 {
    let truth = made_of(figure).sprite;
    let pairs = || made.sprite.pixels().zip(truth.pixels()).map(|(a, b)| (a[3] > 127, b[3] > 127));
    pairs().filter(|&(a, b)| a && b).count() as f32
        / pairs().filter(|&(a, b)| a || b).count() as f32
}

#[track_caller]
fn assert_cut_out(made: &Made, figure: Figure) {
    assert!(matches!(made.cut, Cut::Background { .. }), "{:?}", made.cut);
    let agreement = agreement(made, figure);
    assert!(agreement >= 0.97, "{agreement}");
}

fn middle(made: &Made) -> Colour {
    made.sprite[(made.sprite.width() / 2, made.sprite.height() / 2)].0
}

/// Repaints each pixel that is exactly `old`.
fn repainted(
    mut picture: RgbaImage,
    old: Colour,
    mut new: impl FnMut(u32, u32) -> Colour,
) -> RgbaImage {
    for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|(_, _, pixel)| pixel.0 == old) {
        pixel.0 = new(x, y);
    }
    picture
}

fn grey(level: u32) -> Colour {
    [level as u8, level as u8, level as u8, 255]
}

fn noise() -> RgbaImage {
    let mut roll = dice();
    RgbaImage::from_fn(200, 120, |_, _| {
        [roll(256) as u8, roll(256) as u8, roll(256) as u8, 255].into()
    })
}

#[test]
fn real_transparency_is_kept_with_its_holes_and_its_whites() {
    let made = made(drawn(ring, WHITE, CLEAR));
    assert_eq!((made.cut, middle(&made)[3]), (Cut::Transparency, 0));
    assert_eq!(agreement(&made, ring), 1.0);
}

#[test]
fn a_few_clear_pixels_are_not_real_transparency() {
    let corners = |x, y| if x < 4 && y < 4 { [255, 255, 255, 0] } else { WHITE };
    assert_cut_out(&made(repainted(drawn(dog, ORANGE, WHITE), WHITE, corners)), dog);
}

#[test]
fn a_subject_that_is_faint_all_over_is_made_solid() {
    assert!(agreement(&made(drawn(star, [240, 130, 30, 80], CLEAR)), star) > 0.99);
}

#[test]
fn plain_backgrounds_of_any_colour_go() {
    for paper in [WHITE, NAVY, grey(0), grey(128), [0, 200, 80, 255]] {
        assert_cut_out(&made(drawn(dog, ORANGE, paper)), dog);
    }
}

#[test]
fn a_subject_of_223_to_241_survives_on_a_white_of_253_to_255() {
    let mut roll = dice();
    for (darkest, range) in [(223, 19), (241, 1), (223, 1)] {
        let paper = repainted(drawn(dog, grey(232), WHITE), WHITE, |_, _| grey(253 + roll(3)));
        assert_cut_out(&made(repainted(paper, grey(232), |_, _| grey(darkest + roll(range)))), dog);
    }
}

#[test]
fn dark_marks_near_the_edge_of_a_pale_subject_do_not_eat_into_it() {
    let spotted = |x, y| match ball(x, y) {
        true if dot(x, y, [0.62, 0.0, 0.1]) => grey(0),
        true => grey(238),
        false => WHITE,
    };
    let made = made(picture(spotted));
    assert!(agreement(&made, ball) > 0.995 && made.parts.len() == 1);
}

#[test]
fn a_starry_night_goes_with_its_stars_and_its_glow() {
    let mut roll = dice();
    let stars: Vec<_> = (0..80).map(|_| (roll(SIDE), roll(SIDE))).collect();
    let night = |x: u32, y: u32| {
        let is_star = stars.iter().any(|star| star.0.abs_diff(x) < 2 && star.1.abs_diff(y) < 2);
        if is_star { WHITE } else { [12, 10 + (y / 20) as u8, 40 + (y / 8) as u8, 255] }
    };
    assert_cut_out(&made(repainted(drawn(star, ORANGE, NAVY), NAVY, night)), star);
}

#[test]
fn a_subject_may_run_off_the_edge() {
    let bust: Figure = |x, y| dot(x, y, [0.0, -0.2, 0.5]) || dot(x, y, [0.0, 1.1, 0.95]);
    assert_cut_out(&made(drawn(bust, ORANGE, WHITE)), bust);
}

#[test]
fn edges_are_smooth_and_keep_no_fringe() {
    for paper in [WHITE, [0, 60, 255, 255]] {
        let sprite = made(drawn(star, [200, 0, 0, 255], paper)).sprite;
        // Only the paper has much blue in it.
        assert!(sprite.pixels().all(|pixel| pixel[3] < 16 || pixel[2] < 40));
        assert!(sprite.pixels().filter(|pixel| (110..245).contains(&pixel[3])).count() > 500);
    }
}

#[test]
fn small_holes_are_filled_and_a_large_one_shows_a_coloured_background() {
    let pierced: Figure = |x, y| ball(x, y) && !dot(x, y, [0.0, 0.0, 0.02]);
    assert_eq!(middle(&made(drawn(pierced, ORANGE, NAVY)))[3], 255);
    assert_cut_out(&made(drawn(ring, ORANGE, NAVY)), ring);
}

#[test]
fn on_white_a_gap_between_stems_is_a_hole_but_an_eye_or_a_line_drawing_is_not() {
    let bag: Figure = |x, y| dot(x, y, [0.0, 0.4, 0.5]) || (0.44..0.5).contains(&x.hypot(y + 0.3));
    assert_cut_out(&made(drawn(bag, ORANGE, WHITE)), bag);
    let eye: Figure = |x, y| ball(x, y) && !dot(x, y, [0.0, 0.0, 0.2]);
    let line: Figure = |x, y| ball(x, y) && !dot(x, y, [0.0, 0.0, 0.75]);
    assert_eq!(middle(&made(drawn(eye, ORANGE, WHITE))), WHITE);
    assert_eq!(middle(&made(drawn(line, grey(20), WHITE))), WHITE);
}

#[test]
fn with_no_background_to_tell_apart_it_is_a_disc() {
    let gradient = RgbaImage::from_fn(64, 64, |x, y| [4 * x as u8, 4 * y as u8, 0, 255].into());
    let halves = picture(|x, y| if x > y { WHITE } else { grey(0) });
    let tiny =
        RgbaImage::from_fn(9, 9, |x, y| if x % 8 == 0 || y % 8 == 0 { WHITE } else { NAVY }.into());
    for picture in [noise(), gradient, halves, tiny] {
        let made = made(picture);
        assert_eq!((made.cut, &made.parts[..]), (Cut::Busy, &[Part::WHOLE][..]));
        assert!(made.accuracy.iou > 0.98 && made.accuracy.spill < 0.002, "{:?}", made.accuracy);
    }
}

#[test]
fn a_disc_can_be_asked_for_and_all_of_it_is_picture() {
    for paper in [WHITE, CLEAR] {
        let made = made_with(
            drawn(star, ORANGE, paper),
            Recipe { shape: Shape::Disc, ..Recipe::default() },
        );
        assert_eq!((made.cut, &made.parts[..]), (Cut::Disc, &[Part::WHOLE][..]));
        assert_eq!(middle(&made), ORANGE);
        assert!(made.accuracy.spill < 0.002);
    }
}

#[test]
fn each_override_saves_a_subject_that_would_pass_for_background() {
    let lenient = Recipe { tolerance: Some(40), ..Recipe::default() };
    for (ink, paper, recipe) in [
        ([255, 255, 225, 255], WHITE, Recipe { sat_max: 15, ..lenient.clone() }),
        (grey(36), grey(8), Recipe { lum_min: 22, ..lenient.clone() }),
        (grey(230), WHITE, Recipe { val_min: 242, ..lenient.clone() }),
    ] {
        assert_eq!(made_with(drawn(egg, ink, paper), lenient.clone()).cut, Cut::Busy);
        assert_cut_out(&made_with(drawn(egg, ink, paper), recipe), egg);
    }
}

#[test]
fn more_tolerance_takes_a_shadow_away() {
    let shaded = picture(|x, y| match egg(x, y) {
        true => ORANGE,
        false if egg(x - 0.1, y - 0.25) => grey(225),
        false => WHITE,
    });
    assert!(agreement(&made(shaded.clone()), egg) < 0.93);
    assert_cut_out(&made_with(shaded, Recipe { tolerance: Some(40), ..Recipe::default() }), egg);
}

#[test]
fn a_blank_picture_is_refused() {
    let mut roll = dice();
    let grainy = RgbaImage::from_fn(50, 50, |_, _| grey(253 + roll(3)).into());
    let plain = [CLEAR, WHITE, NAVY].map(|colour| RgbaImage::from_pixel(50, 50, colour.into()));
    for picture in plain.into_iter().chain([grainy]) {
        assert_eq!(make(picture, tier(0), &Recipe::default()).err(), Some(Unusable::Blank));
    }
}
