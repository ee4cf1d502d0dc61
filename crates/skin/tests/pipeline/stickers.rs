//! The rim around a photo.

use melonforge_game::Tier;
use melonforge_skin::{Made, Recipe, Rim, close_up, finish, rim_colour};

use crate::drawings::*;
use crate::photos::*;

/// The share of the sprite's outermost solid pixels, from the left and the right, that have about that colour.
fn share_of_edge(made: &Made, colour: [u8; 3]) -> f32 {
    let ends = made.sprite.rows().flat_map(|row| {
        let solid: Vec<_> = row.filter(|pixel| pixel[3] == 255).collect();
        [solid.first().copied(), solid.last().copied()]
    });
    let is_it = |pixel: &image::Rgba<u8>| (0..3).all(|at| pixel[at].abs_diff(colour[at]) < 24);
    let ends: Vec<_> = ends.flatten().map(is_it).collect();
    ends.iter().filter(|&&is_it| is_it).count() as f32 / ends.len() as f32
}

#[test]
fn a_photo_round_or_cut_out_has_its_tiers_rim_inside_its_circles() {
    let subject = Subject(egg, [240.0, 180.0], 170.0);
    for recipe in [Recipe::default(), looped(subject.circled(1.0))] {
        let matte = matte_of(&photo_of(subject), &recipe);
        for tier in [0, 5, 10].map(tier) {
            let made = finish(&matte, tier, &recipe).unwrap();
            assert!(share_of_edge(&made, rim_colour(tier)) > 0.95, "{tier:?}");
            // The figure counts the rim as part of the sprite.
            assert!(made.accuracy.iou > 0.95, "{:?}", made.accuracy);
        }
    }
}

#[test]
fn a_small_tier_has_a_close_up_with_its_own_rim() {
    let recipe = Recipe::default();
    let matte = matte_of(&photo_of(PET), &recipe);
    let made = finish(&matte, tier(0), &recipe).unwrap();
    let sprite = close_up(&matte, tier(0), &recipe).unwrap();
    assert!(sprite.width() > 4 * made.sprite.width());
    assert!(share_of_edge(&Made { sprite, ..made }, rim_colour(tier(0))) > 0.95);
    assert!(close_up(&matte, Tier::LARGEST, &recipe).is_none());
}

#[test]
fn a_drawing_has_none_and_either_can_be_told_otherwise() {
    let rim = |rim| Recipe { rim, ..Recipe::default() };
    let (own, blue) = (rim_colour(tier(6)), [0, 0, 200]);
    assert_eq!(share_of_edge(&made(drawn(egg, ORANGE, WHITE)), own), 0.0);
    assert!(
        share_of_edge(&made_with(drawn(egg, ORANGE, WHITE), rim(Rim::Colour(blue))), blue) > 0.95
    );
    assert_eq!(share_of_edge(&made_with(photo_of(PET), rim(Rim::None)), own), 0.0);
}

#[test]
fn no_two_tiers_have_rims_that_are_alike() {
    for (index, a) in Tier::ALL.map(rim_colour).iter().enumerate() {
        for (apart, b) in Tier::ALL.map(rim_colour)[index + 1..].iter().enumerate() {
            let difference: u32 = (0..3).map(|at| u32::from(a[at].abs_diff(b[at]))).sum();
            assert!(difference > if apart == 0 { 200 } else { 90 }, "{a:?} {b:?}");
        }
    }
}
