//! How circles follow outlines.

use melonforge_game::{Part, Shapes};
use melonforge_skin::{Accuracy, Made, Recipe, Rescue, greedy_cover, make};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::drawings::*;

/// IoU and spill on the sprite, counted here from the pack format's own definition.
fn counted(made: &Made) -> (f32, f32) {
    let unit = |at: u32| ((at as f32 + 0.5) / made.sprite.width() as f32 - 0.5) * 2.0 / 0.92;
    let (mut outline, mut both, mut spilled) = (0.0, 0.0, 0.0);
    for (x, y, pixel) in made.sprite.enumerate_pixels() {
        let covered = made.parts.iter().any(|part| dot(unit(x), unit(y), part.in_radii()));
        outline += f32::from(pixel[3] > 127);
        both += f32::from(pixel[3] > 127 && covered);
        spilled += f32::from(pixel[3] <= 127 && covered);
    }
    (both / (outline + spilled), spilled / outline)
}

#[test]
fn circles_follow_concave_figures_and_the_report_is_true() {
    let figures = [egg, banana, ring, star, stick, dog];
    let mut total = 0.0;
    for made in figures.map(made_of) {
        let (iou, spill) = counted(&made);
        assert!(made.parts.len() <= 16 && spill <= 0.012 && made.rescue.is_none(), "{spill}");
        assert!((made.accuracy.iou - iou).abs() + (made.accuracy.spill - spill).abs() < 0.0005);
        total += iou;
    }
    assert!(total / figures.len() as f32 >= 0.94, "{total}");
}

#[test]
fn the_fit_beats_greedy_cover_on_rings_and_thin_diagonal_things() {
    for made in [ring, stick, banana, dog].map(made_of) {
        let greedy = Accuracy::of(&made.sprite, &greedy_cover(&made.sprite, 16));
        assert!(made.accuracy.iou > greedy.iou + 0.02, "{:?} {greedy:?}", made.accuracy);
    }
}

#[test]
fn a_ball_is_one_circle_and_a_snowman_two() {
    assert_eq!(made_of(ball).parts.len(), 1);
    let snowman = made_of(|x, y| dot(x, y, [0.0, 0.35, 0.55]) || dot(x, y, [0.0, -0.45, 0.35]));
    assert!(snowman.parts.len() == 2 && snowman.accuracy.iou > 0.99);
}

#[test]
fn fewer_circles_can_be_asked_for() {
    for max_parts in [1, 3, 8] {
        let made = made_with(drawn(dog, ORANGE, CLEAR), Recipe { max_parts, ..Recipe::default() });
        assert_eq!((made.parts.len(), made.rescue), (max_parts.into(), None));
        assert!(counted(&made).1 <= 0.012);
    }
}

#[test]
fn a_hair_is_thickened() {
    let made = made_of(hair);
    assert_eq!(made.rescue, Some(Rescue::Thickened));
    assert!(made.parts.iter().any(|part| part.in_radii()[2] >= 0.1));
    let (iou, spill) = counted(&made);
    assert!(iou * (1.0 + spill) > 0.85);
}

#[test]
fn a_scatter_of_dust_is_put_on_a_disc() {
    let made =
        made_of(|x, y| dot((x * 4.5).rem_euclid(1.0), (y * 4.5).rem_euclid(1.0), [0.5, 0.5, 0.1]));
    assert_eq!((made.rescue, &made.parts[..]), (Some(Rescue::Disc), &[Part::WHOLE][..]));
    assert!(counted(&made).1 <= 0.012);
}

#[test]
fn the_same_picture_gives_the_same_circles() {
    assert_eq!(made_of(dog).parts, made_of(dog).parts);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 16, max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_scribble_is_playable_and_spills_only_with_a_warning(
        strokes in prop::collection::vec((prop::array::uniform4(-0.8..0.8f32), 0.01..0.25f32), 1..5),
        number in 0..11u8,
        max_parts in 1..=16u8,
    ) {
        let covers = |x, y| strokes.iter().any(|&([a, b, c, d], radius)| stroke(x, y, [a, b, c, d, radius]));
        let scribble = picture(|x, y| if covers(x, y) { ORANGE } else { CLEAR });
        let made = make(scribble, tier(number), &Recipe { max_parts, ..Recipe::default() }).unwrap();
        prop_assert_eq!(Shapes::check(tier(number), &made.parts), Ok(()));
        prop_assert!(made.parts.len() <= max_parts.into());
        prop_assert!(made.rescue.is_some() || counted(&made).1 <= 0.012);
    }
}
