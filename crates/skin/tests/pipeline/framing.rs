//! What becomes of a photo that has no loop.

use melonforge_skin::{Area, Cut, Recipe, RgbaImage, Shape, Unusable, finish, matte};

use crate::drawings::*;
use crate::photos::*;

fn untouched(photo: &RgbaImage) -> melonforge_skin::Matte {
    matte_of(photo, &Recipe::default())
}

#[test]
fn a_disc_finds_a_subject_that_the_middle_would_lose() {
    for centre in [[90.0, 250.0], [400.0, 120.0]] {
        let subject = Subject(egg, centre, 80.0);
        let matte = untouched(&photo_of(subject));
        let held = subject.held(&matte.mask(SIZE));
        let in_middle = |x: u32, y: u32| {
            [255 * u8::from(x.abs_diff(240).pow(2) + y.abs_diff(180).pow(2) < 180 * 180)]
        };
        let by_middle =
            subject.held(&image::GrayImage::from_fn(480, 360, |x, y| in_middle(x, y).into()));
        assert!(
            matte.cut == Cut::Busy && held > 0.9 && held > by_middle + 0.2,
            "{held} {by_middle}"
        );
    }
}

#[test]
fn a_tall_subject_keeps_its_top() {
    let is_person = |x: u32, y: u32| x.abs_diff(120) < 40 && (70..560).contains(&y);
    let paint = |x, y| if is_person(x, y) { fur(x, y) } else { garden(x, y) }.into();
    let mask = untouched(&RgbaImage::from_fn(240, 600, paint)).mask([240, 600]);
    assert_eq!([80, 180, 500].map(|y| mask[(120, y)][0]), [255, 255, 0]);
}

const PORTRAIT: [u32; 2] = [360, 640];
const HEAD: Subject = Subject(ball, [180.0, 145.0], 55.0);
const LOUD: Colour = [255, 20, 150, 255];
/// It stands out from the garden about a seventh as much as [`LOUD`] does.
const DULL: Colour = [165, 125, 90, 255];

/// A person with a dull head, in a loud coat that ends at the row `hem`.
fn portrait(hem: u32) -> RgbaImage {
    let is_coat = |x: u32, y: u32| x.abs_diff(180) < 90 && (220..hem).contains(&y);
    let is_neck = |x: u32, y: u32| x.abs_diff(180) < 24 && (160..220).contains(&y);
    upright_scene(is_coat, |x, y| HEAD.covers(x, y) || is_neck(x, y))
}

fn upright_scene(
    is_loud: impl Fn(u32, u32) -> bool,
    is_dull: impl Fn(u32, u32) -> bool,
) -> RgbaImage {
    let paint = |x, y| match (is_loud(x, y), is_dull(x, y)) {
        (true, _) => LOUD,
        (_, true) => DULL,
        _ => garden(x, y),
    };
    RgbaImage::from_fn(PORTRAIT[0], PORTRAIT[1], |x, y| paint(x, y).into())
}

#[test]
fn a_dull_head_above_loud_clothes_is_kept() {
    for hem in [560, PORTRAIT[1]] {
        let held = HEAD.held(&untouched(&portrait(hem)).mask(PORTRAIT));
        assert!(held > 0.99, "{held} with the hem at {hem}");
    }
}

#[test]
fn the_smallest_tier_closes_in_on_the_head_and_not_on_the_clothes() {
    let recipe = Recipe { rim: melonforge_skin::Rim::None, ..Recipe::default() };
    let matte = untouched(&portrait(560));
    let [small, large] = [0, 6].map(|number| {
        let sprite = finish(&matte, tier(number), &recipe).unwrap().sprite;
        let is_head = |pixel: &&image::Rgba<u8>| (0..4).all(|at| pixel[at].abs_diff(DULL[at]) < 20);
        sprite.pixels().filter(is_head).count() as f32 / sprite.pixels().len() as f32
    });
    assert!(large > 0.04 && small > 1.3 * large, "{small} {large}");
}

#[test]
fn a_post_behind_a_pet_is_not_taken_for_its_head() {
    let pet = Subject(ball, [180.0, 480.0], 100.0);
    let is_post = |x: u32, y: u32| x.abs_diff(180) < 30 && (60..480).contains(&y);
    let photo = upright_scene(|x, y| pet.covers(x, y), is_post);
    let held = pet.held(&untouched(&photo).mask(PORTRAIT));
    assert!(held > 0.95, "{held}");
}

#[test]
fn a_photos_own_border_is_no_background_and_stays_out_of_the_disc() {
    let photo = photo_of(PET);
    for paper in [WHITE, [0, 0, 0, 255]] {
        let is_border = |x: u32, y: u32| !(30..450).contains(&x) || !(40..320).contains(&y);
        let matte = untouched(&scene(|x, y| if is_border(x, y) { paper } else { photo[(x, y)].0 }));
        let mask = matte.mask(SIZE);
        assert_eq!(matte.cut, Cut::Busy);
        assert!(mask.enumerate_pixels().all(|(x, y, level)| level[0] == 0 || !is_border(x, y)));
    }
}

#[test]
fn a_cut_out_with_scraps_or_half_a_scene_in_it_becomes_a_disc() {
    let on_white = |is_more: fn(u32, u32) -> bool| {
        let paint = |x, y| {
            if PET.covers(x, y) {
                fur(x, y)
            } else if is_more(x, y) {
                garden(x, y)
            } else {
                WHITE
            }
        };
        untouched(&scene(paint)).cut
    };
    assert!(matches!(on_white(|_, _| false), Cut::Background { .. }));
    assert_eq!(on_white(|x, y| x + y < 70), Cut::Busy);
    assert_eq!(on_white(|_, y| y > 240), Cut::Busy);
}

#[test]
fn a_crop_is_used_whole_as_a_disc_or_is_cut_out() {
    let crop = Area { start: [0.5, 0.25], end: [0.875, 0.75] };
    let recipe = Recipe { crop: Some(crop), shape: Shape::Disc, ..Recipe::default() };
    let disc = matte_of(&photo_of(PET), &recipe);
    assert_eq!((disc.cut, disc.area.in_pixels(SIZE)), (Cut::Disc, [[240, 90], [180, 180]]));

    let [left, right] = [120.0, 330.0].map(|x| Subject(ball, [x, 180.0], 70.0));
    let pair = scene(|x, y| if left.covers(x, y) || right.covers(x, y) { ORANGE } else { WHITE });
    assert!(
        right.iou(&matte_of(&pair, &Recipe { shape: Shape::Outline, ..recipe }).mask(SIZE)) > 0.97
    );
}

#[test]
fn the_small_tiers_close_in_on_a_disc_that_nobody_has_placed() {
    let matte = untouched(&photo_of(Subject(ball, [240.0, 180.0], 60.0)));
    let recipe = Recipe { rim: melonforge_skin::Rim::None, ..Recipe::default() };
    let [small, large] = [0, 6].map(|number| {
        let sprite = finish(&matte, tier(number), &recipe).unwrap().sprite;
        let is_fur =
            |pixel: &&image::Rgba<u8>| pixel[3] > 200 && pixel[0] > pixel[1].saturating_add(10);
        sprite.pixels().filter(is_fur).count() as f32 / sprite.pixels().len() as f32
    });
    assert!(small > 1.4 * large, "{small} {large}");
}

#[test]
fn a_picture_of_one_pixel_is_too_small_and_not_blank() {
    for (width, height) in [(1, 1), (500, 1), (0, 0)] {
        let picture = RgbaImage::from_fn(width, height, |x, y| garden(x, y).into());
        assert_eq!(
            matte(picture, &Recipe::default()).err(),
            Some(Unusable::TooSmall(width, height))
        );
    }
}
