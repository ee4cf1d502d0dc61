//! What a gamepad's readings mean, and where a move through a screen leads.

use melonforge_play::gamepad::Heading::{Down, Left, Right, Up};
use melonforge_play::gamepad::PadInput::{Back, Confirm, Move, Pause, Steer};
use melonforge_play::gamepad::{Gamepad, Reading, nearest};
use melonforge_play::{Steering, Way};

fn pressing(down: &[usize]) -> Reading {
    Reading { buttons: (0..17).map(|it| down.contains(&it)).collect(), stick: [0.0; 2] }
}

fn pushing(x: f32, y: f32) -> Reading {
    Reading { stick: [x, y], ..Reading::default() }
}

fn awake() -> Gamepad {
    let mut pad = Gamepad::default();
    pad.read(pressing(&[]), 0.0);
    pad
}

#[test]
fn a_button_acts_once_as_it_goes_down() {
    for (button, input) in [(0, Confirm), (1, Back), (9, Pause)] {
        let mut pad = awake();
        let heard =
            [&[button][..], &[button], &[], &[button]].map(|it| pad.read(pressing(it), 0.0));
        assert_eq!(heard, [vec![input], vec![], vec![], vec![input]]);
    }
}

#[test]
fn the_press_that_wakes_a_pad_does_nothing() {
    for button in [0, 1, 9, 13, 14] {
        let mut pad = Gamepad::default();
        assert_eq!([0.0, 16.0].map(|ms| pad.read(pressing(&[button]), ms)), [[], []], "{button}");
    }
}

#[test]
fn the_cross_steers_as_the_arrow_keys_do_and_moves_through_a_menu() {
    let mut pad = awake();
    assert_eq!(pad.read(pressing(&[14]), 0.0), [Steer(Steering::Press(Way::Left)), Move(Left)]);
    let turn =
        [Steer(Steering::Release(Way::Left)), Steer(Steering::Press(Way::Right)), Move(Right)];
    assert_eq!(pad.read(pressing(&[15]), 16.0), turn);
    assert_eq!(pad.read(pressing(&[12]), 32.0), [Steer(Steering::Release(Way::Right)), Move(Up)]);
}

#[test]
fn a_direction_that_is_held_repeats_after_400_ms_and_then_every_130() {
    for held in [pressing(&[13]), pushing(0.1, 0.9)] {
        let mut pad = awake();
        let moves = |ms: &u32| pad.read(held.clone(), f64::from(*ms)) == [Move(Down)];
        assert_eq!((0..700).step_by(10).filter(moves).collect::<Vec<_>>(), [0, 400, 530, 660]);
    }
}

#[test]
fn a_stick_has_a_dead_zone_says_where_it_is_while_pushed_and_says_once_that_it_is_back() {
    let mut pad = awake();
    assert_eq!(pad.read(pushing(0.19, -0.19), 0.0), []);
    let [Steer(Steering::Tilt(tilt))] = pad.read(pushing(0.4, 0.0), 0.0)[..] else { panic!() };
    assert!((tilt - 0.25).abs() < 1e-6);
    assert_eq!(pad.read(pushing(-1.0, 0.7), 0.0), [Steer(Steering::Tilt(-1.0)), Move(Left)]);
    assert_eq!(pad.read(pushing(-1.0, 0.7), 16.0), [Steer(Steering::Tilt(-1.0))]);
    assert_eq!(pad.read(pushing(0.1, 0.0), 32.0), [Steer(Steering::Tilt(0.0))]);
    assert_eq!(pad.read(pushing(0.0, 0.0), 48.0), []);
}

#[test]
fn a_move_leads_to_the_nearest_control_straight_ahead_and_stops_at_the_edge() {
    // Two buttons in a row, a wide one under them, and a small one that is nearer but off to the side.
    let controls = [
        [0.0, 0.0, 100.0, 40.0],
        [110.0, 0.0, 200.0, 40.0],
        [0.0, 100.0, 200.0, 140.0],
        [230.0, 50.0, 270.0, 90.0],
    ];
    let moves =
        |from: usize| [Up, Down, Left, Right].map(|to| nearest(controls[from], to, &controls));
    assert_eq!(moves(0), [None, Some(2), None, Some(1)]);
    assert_eq!(moves(1), [None, Some(2), Some(0), Some(3)]);
    assert_eq!(moves(2)[..2], [Some(0), None]);
}
