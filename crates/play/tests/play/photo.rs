//! Gestures on a photo of 4000 by 3000 pixels. Whole, it is a tenth of that, 14 px from the stage's corner.

use melonforge_game::Vec2;
use melonforge_play::photo::{Edit, Key, Stage, Tool};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const STAGE: Vec2 = Vec2::new(428.0, 328.0);

fn stage(tool: Tool) -> Stage {
    Stage::new(STAGE, Vec2::new(4000.0, 3000.0), tool)
}

fn at([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x + 14.0, y + 14.0)
}

fn draw(stage: &mut Stage, line: &[[f32; 2]]) -> Option<Edit> {
    stage.press(1, at(line[0]), true);
    line.iter().for_each(|&point| _ = stage.drag(1, at(point)));
    stage.lift(1)
}

/// Two fingers, level with each other around a place, go from one distance apart to another.
fn pinch(stage: &mut Stage, [x, y]: [f32; 2], from: f32, to: f32) -> Option<Edit> {
    let fingers = |apart: f32| [(1, at([x - apart / 2.0, y])), (2, at([x + apart / 2.0, y]))];
    fingers(from).into_iter().for_each(|(id, place)| stage.press(id, place, true));
    for step in 1..=50 {
        let apart = from + (to - from) * step as f32 / 50.0;
        fingers(apart).into_iter().for_each(|(id, place)| _ = stage.drag(id, place));
    }
    assert_eq!(stage.lift(1), None);
    stage.lift(2)
}

#[test]
fn a_line_comes_as_fractions_and_follows_the_edge_when_it_leaves_the_photo() {
    let line = [[100.0, 75.0], [101.0, 75.0], [500.0, 150.0], [200.0, 320.0]];
    let points = vec![[0.25, 0.25], [1.0, 0.5], [0.5, 1.0]];
    assert_eq!(draw(&mut stage(Tool::Loop), &line), Some(Edit::Loop(points)));
}

#[test]
fn a_tap_is_a_dab_but_no_loop_and_does_not_place_the_circle() {
    let tap = |tool| draw(&mut stage(tool), &[[200.0, 150.0]]);
    assert_eq!(tap(Tool::Erase), Some(Edit::Stroke { keeps: false, points: vec![[0.5, 0.5]] }));
    assert_eq!([tap(Tool::Loop), tap(Tool::Circle)], [None, None]);
}

#[test]
fn an_endless_scribble_is_thinned() {
    let line: Vec<_> =
        (0..5000).map(|step| [(step % 2) as f32 * 300.0, step as f32 / 20.0]).collect();
    let Some(Edit::Loop(points)) = draw(&mut stage(Tool::Loop), &line) else { panic!() };
    assert!((200..=400).contains(&points.len()));
}

#[test]
fn a_second_finger_drops_the_line_and_zooms_in_for_the_next() {
    let mut stage = stage(Tool::Keep);
    assert_eq!(pinch(&mut stage, [100.0, 150.0], 40.0, 160.0), None);
    let Some(Edit::Stroke { points, .. }) = draw(&mut stage, &[[100.0, 150.0], [260.0, 150.0]])
    else {
        panic!()
    };
    assert_eq!(points, [[0.25, 0.5], [0.35, 0.5]]);
}

#[test]
fn the_circle_is_pinched_moved_and_pulled_by_its_knob() {
    let mut stage = stage(Tool::Circle);
    pinch(&mut stage, [200.0, 150.0], 200.0, 100.0).unwrap();
    assert!((stage.circle.radius - 750.0).abs() < 1.0);
    let moved = draw(&mut stage, &[[200.0, 150.0], [-300.0, -300.0]]);
    assert_eq!(moved, Some(Edit::Circle([[0.0, 0.0], [0.375, 0.5]])));
    let knob = stage.knob() - at([0.0; 2]);
    draw(&mut stage, &[[knob.x, knob.y], [knob.x + 20.0, knob.y + 20.0]]).unwrap();
    assert!((stage.circle.radius - 1033.0).abs() < 1.0);
}

#[test]
fn the_view_closes_in_on_a_small_circle() {
    let mut stage = stage(Tool::Circle);
    pinch(&mut stage, [200.0, 150.0], 300.0, 30.0);
    assert!(stage.circle.radius < 151.0 && stage.circle.radius * stage.viewport.scale() > 55.0);
}

#[test]
fn a_cancelled_gesture_leaves_nothing() {
    for tool in [Tool::Circle, Tool::Loop] {
        let (mut stage, before) = (stage(tool), stage(tool).circle);
        stage.press(1, at([200.0, 150.0]), true);
        stage.drag(1, at([240.0, 100.0]));
        stage.cancel();
        assert_eq!((stage.lift(1), stage.circle, stage.line.len()), (None, before, 0));
    }
}

#[test]
fn keys_draw_a_loop_and_place_the_circle() {
    let arrows = [(4.0, 0.0), (0.0, 3.0)].map(|(x, y)| Key::Arrow(Vec2::new(x, y)));
    let mut pen = stage(Tool::Loop);
    let edits: Vec<_> = [Key::Pen, arrows[0], arrows[1], Key::Pen].map(|key| pen.key(key)).into();
    assert_eq!(
        edits,
        [None, None, None, Some(Edit::Loop(vec![[0.5, 0.5], [0.6, 0.5], [0.6, 0.6]]))]
    );
    let mut circle = stage(Tool::Circle);
    assert_eq!(circle.key(arrows[0]), Some(Edit::Circle([[0.225, 0.0], [0.975, 1.0]])));
    assert!(circle.key(Key::Smaller).is_some() && circle.circle.radius < 1400.0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_the_fingers_do_every_edit_is_inside_the_photo(
        events in proptest::collection::vec((0..9u8, 0..3i32, -200.0..700.0f32, -200.0..700.0f32), 0..80),
    ) {
        let mut stage = stage(Tool::Circle);
        for (kind, id, x, y) in events {
            let (place, mut edit) = (Vec2::new(x, y), None);
            match kind {
                0 | 1 => stage.press(id, place, true),
                2..=4 => _ = stage.drag(id, place),
                5 => edit = stage.lift(id),
                6 => edit = stage.zoom(place, (x / 300.0).exp2()),
                7 => stage.resize(Vec2::new(x.max(0.0), y.max(0.0))),
                _ => stage.choose([Tool::Loop, Tool::Keep, Tool::Circle][id as usize]),
            }
            let points = match edit {
                Some(Edit::Loop(points) | Edit::Stroke { points, .. }) => points,
                Some(Edit::Circle(corners)) => corners.into(),
                None => Vec::new(),
            };
            prop_assert!(points.as_flattened().iter().all(|at| (0.0..=1.0).contains(at)), "{points:?}");
        }
    }
}
