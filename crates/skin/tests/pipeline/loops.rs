//! Cutting out from a loop, and mending with strokes.

use image::{GrayImage, imageops};
use melonforge_skin::{
    Area, Cut, Cutter, Point, Recipe, Shape, Stroke, Unusable, Window, make, matte,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::drawings::*;
use crate::photos::*;

fn is_set(mask: &GrayImage, [x, y]: Point) -> bool {
    mask[((x * mask.width() as f32) as u32, (y * mask.height() as f32) as u32)][0] > 127
}

#[test]
fn a_loop_cuts_a_pet_out_whether_it_is_closed_left_open_or_crosses_itself() {
    let (photo, mut crossed) = (photo_of(PET), PET.circled(1.0));
    crossed.swap(3, 6);
    for around in [PET.circled(1.0), PET.circled(0.9), PET.circled(2.2), crossed] {
        let matte = matte_of(&photo, &looped(around));
        let iou = PET.iou(&matte.mask(SIZE));
        assert!(matte.cut == Cut::Loop && iou > 0.94, "{:?} {iou}", matte.cut);
    }
}

#[test]
fn a_loop_may_run_along_the_edge_or_just_arch_from_edge_to_edge() {
    let bust = Subject(
        |x, y| dot(x, y, [0.0, -0.2, 0.5]) || dot(x, y, [0.0, 1.0, 0.8]),
        [240.0, 220.0],
        160.0,
    );
    let arch = vec![[0.17, 1.0], [0.22, 0.6], [0.32, 0.22], [0.68, 0.22], [0.78, 0.6], [0.83, 1.0]];
    for around in [arch.clone(), [arch, vec![[0.5, 1.0]]].concat()] {
        let iou = bust.iou(&matte_of(&photo_of(bust), &looped(around)).mask(SIZE));
        assert!(iou > 0.96, "{iou}");
    }
}

#[test]
fn a_cut_out_has_a_smooth_edge_with_no_fringe() {
    let subject = Subject(egg, [240.0, 180.0], 170.0);
    let red = |x, y| [fur(x, y)[0], 20, 20, 255];
    let photo = scene(|x, y| if subject.covers(x, y) { red(x, y) } else { garden(x, y) });
    let cutout = matte_of(&photo, &looped(subject.circled(1.0))).cutout;
    let edge: Vec<_> = cutout.pixels().filter(|pixel| (40..215).contains(&pixel[3])).collect();
    let green = edge.iter().filter(|pixel| pixel[1] > pixel[0]).count();
    assert!(edge.len() > 1000 && green * 100 < edge.len(), "{green} of {}", edge.len());
}

#[test]
fn an_erase_dab_takes_a_whole_toy_away_and_a_keep_dab_brings_a_hat_back() {
    let body = Subject(ball, [240.0, 200.0], 110.0);
    let (toy, hat) = (Subject(ball, [345.0, 215.0], 42.0), Subject(ball, [240.0, 95.0], 42.0));
    let photo = scene(|x, y| match () {
        () if body.covers(x, y) => fur(x, y),
        () if toy.covers(x, y) => [230, 40, 160, 255]
            .map(|level| level - if (x / 5 + y / 5) % 2 == 0 && level < 255 { 35 } else { 0 }),
        // There is more of the hat's colour outside the loop.
        () if hat.covers(x, y) || x < 110 => [40, 60, 200, 255],
        () => garden(x, y),
    });
    let mut recipe = looped(Subject(ball, [255.0, 175.0], 140.0).circled(1.0));
    let held = |recipe: &Recipe| {
        let mask = matte_of(&photo, recipe).mask(SIZE);
        [body, toy, hat].map(|part| (part.held(&mask) * 2.0).round() / 2.0)
    };
    assert_eq!(held(&recipe), [1.0, 1.0, 0.0]);
    recipe.strokes = vec![dab(false, toy.point(0.1, 0.0)), dab(true, hat.point(0.0, -0.1))];
    assert_eq!(held(&recipe), [1.0, 0.0, 1.0]);
}

#[test]
fn where_strokes_cross_the_later_one_counts() {
    let (photo, spot) = (photo_of(PET), PET.point(0.7, -0.25));
    for keeps in [true, false] {
        let strokes = vec![dab(!keeps, spot), dab(keeps, spot)];
        let mask = matte_of(&photo, &Recipe { strokes, ..looped(PET.circled(1.0)) }).mask(SIZE);
        assert_eq!(is_set(&mask, spot), keeps);
    }
}

#[test]
fn strokes_also_mend_a_picture_on_a_plain_background() {
    let captioned: Figure =
        |x, y| dot(x, y, [0.0, -0.2, 0.6]) || stroke(x, y, [-0.5, 0.75, 0.5, 0.75, 0.08]);
    let recipe = Recipe { strokes: vec![dab(false, [0.5, 0.875])], ..Recipe::default() };
    let mask = matte_of(&drawn(captioned, ORANGE, WHITE), &recipe).mask([SIDE; 2]);
    assert!(is_set(&mask, [0.5, 0.4]) && !is_set(&mask, [0.27, 0.875]));
}

#[test]
fn a_cutter_that_has_seen_other_hints_gives_what_a_new_one_does() {
    let (photo, mut recipe) = (photo_of(PET), looped(PET.circled(1.0)));
    let window = Window::of(SIZE, &recipe).unwrap();
    let mut cutter = Cutter::new(window.pixels(photo.clone()), window.area);
    cutter
        .matte(&Recipe { strokes: vec![dab(false, PET.point(0.0, 0.1))], ..recipe.clone() })
        .unwrap();
    recipe.strokes.push(dab(false, PET.point(0.7, -0.25)));
    assert!(cutter.matte(&recipe).unwrap().cutout == matte_of(&photo, &recipe).cutout);
}

#[test]
fn a_picture_that_is_turned_takes_its_hints_with_it() {
    let (photo, mut recipe) = (photo_of(PET), looped(PET.circled(1.0)));
    recipe.turn();
    let mask = imageops::rotate270(&matte_of(&photo, &recipe).mask([SIZE[1], SIZE[0]]));
    assert!(PET.iou(&mask) > 0.94);
}

#[test]
fn hints_that_leave_nothing_say_which() {
    let photo = scene(|x, y| if x < 240 { WHITE } else { garden(x, y) });
    let cause = |recipe| matte(photo.clone(), &recipe).err();
    let on_white = vec![[0.1, 0.1], [0.4, 0.1], [0.4, 0.8], [0.1, 0.8]];
    for around in [on_white, vec![[0.6, 0.1], [0.7, 0.4], [0.8, 0.7]], vec![[0.7, 0.5]; 3]] {
        assert_eq!(cause(looped(around)), Some(Unusable::EmptyLoop));
    }
    let crop = Some(Area { start: [0.1, 0.1], end: [0.4, 0.8] });
    assert_eq!(cause(Recipe { crop, ..Recipe::default() }), Some(Unusable::EmptyCrop));
    let rows = (0..=60).flat_map(|row| [0.0, 1.0].map(|x| [x, row as f32 / 60.0]));
    let strokes = vec![Stroke { keeps: false, points: rows.collect() }];
    let erased = Recipe { strokes, ..looped(PET.circled(1.0)) };
    assert_eq!(matte(photo_of(PET), &erased).err(), Some(Unusable::AllErased));
}

fn points(counts: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Point>> {
    let fraction = || prop_oneof![1 => Just(0.0), 1 => Just(1.0), 6 => 0.0..1.0f32];
    vec([fraction(), fraction()], counts)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_hints_give_a_sprite_that_can_be_played_or_a_cause(
        size in [2..300u32, 2..300u32],
        around in points(0..7),
        strokes in vec((any::<bool>(), points(1..3)), 0..3),
        corners in proptest::option::weighted(0.3, points(2..3)),
        is_disc in proptest::bool::weighted(0.2),
    ) {
        let photo = imageops::thumbnail(&photo_of(PET), size[0], size[1]);
        let recipe = Recipe {
            shape: if is_disc { Shape::Disc } else { Shape::Outline },
            strokes: strokes.into_iter().map(|(keeps, points)| Stroke { keeps, points }).collect(),
            crop: corners.and_then(Area::around),
            max_parts: 4,
            ..looped(around)
        };
        match make(photo, tier(0), &recipe) {
            Ok(made) => prop_assert!(!made.parts.is_empty() && made.sprite.pixels().any(|it| it[3] == 255)),
            Err(Unusable::EmptyLoop) => prop_assert!(!recipe.around.is_empty() || !recipe.strokes.is_empty()),
            Err(Unusable::EmptyCrop) => prop_assert!(recipe.crop.is_some()),
            Err(cause) => prop_assert!(cause == Unusable::AllErased && !recipe.strokes.is_empty(), "{cause}"),
        }
    }
}
