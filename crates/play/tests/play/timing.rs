//! Frames at any rate, stalls and pauses.

use melonforge_game::Mode;
use melonforge_play::{Phase, Solo, Steering, Way};

use crate::browser::Profile;
use crate::tab::Tab;

fn playing() -> Tab {
    Tab::playing(&Profile::default(), Mode::Tumble, 3)
}

#[test]
fn the_game_runs_at_the_same_speed_at_any_frame_rate() {
    let hashes = [30, 60, 120, 144].map(|hz| {
        let mut tab = playing();
        tab.act(|solo| solo.drop_at(100.0));
        // The first frame only starts the clock.
        tab.frames(1 + 3 * hz, hz.into());
        let tick = tab.game().tick();
        assert!((179..=180).contains(&tick), "{tick} ticks at {hz} Hz");
        tab.act(|solo| solo.skip(180 - tick));
        tab.game().hash()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]));
}

#[test]
fn a_held_arrow_glides_as_far_at_30_hz_as_at_144() {
    for hz in [30, 144] {
        let mut tab = playing();
        tab.act(|solo| solo.steer(Steering::Press(Way::Left)));
        tab.frames(1 + hz / 3, hz.into());
        tab.act(|solo| solo.steer(Steering::Release(Way::Left)));
        tab.frames(10, hz.into());
        let aim = tab.solo.board().aim.x(tab.game());
        assert!((aim - 121.0).abs() < 0.5, "{aim} at {hz} Hz");
    }
}

#[test]
fn a_stick_pushed_half_way_glides_a_quarter_as_fast_until_a_pause_lets_go_of_it() {
    for (tilt, moved) in [(1.0, 140.0), (-0.5, -35.0)] {
        let mut tab = playing();
        tab.act(|solo| solo.steer(Steering::Tilt(tilt)));
        tab.frames(16, 60.0);
        tab.act(Solo::pause);
        tab.act(Solo::resume);
        tab.frames(16, 60.0);
        let aim = tab.solo.board().aim.x(tab.game());
        assert!((aim - 210.0 - moved).abs() < 0.5, "{aim} at {tilt}");
    }
}

#[test]
fn at_144_hz_a_falling_fruit_is_lower_in_every_frame() {
    let mut tab = playing();
    tab.act(Solo::drop_at_aim);
    tab.frames(20, 144.0);
    let heights = [(); 30].map(|()| {
        tab.frames(1, 144.0);
        tab.solo.board().poses().next().unwrap().1.position.y
    });
    assert!(heights.is_sorted_by(|above, below| above < below), "{heights:?}");
}

#[test]
fn a_stall_does_not_fast_forward_the_game() {
    let mut tab = playing();
    tab.frames(2, 0.1);
    assert_eq!(tab.game().tick(), 15);
}

#[test]
fn a_hidden_page_pauses_and_the_time_of_a_pause_counts_for_nothing() {
    let mut tab = playing();
    tab.frames(11, 50.0);
    let tick = tab.game().tick();
    tab.act(Solo::hide);
    tab.frames(10, 1.0);
    assert!(tab.solo.phase() == Phase::Paused && !tab.solo.is_moving());
    tab.act(Solo::resume);
    tab.frames(1, 1.0);
    assert_eq!(tab.game().tick(), tick);
    tab.frames(5, 50.0);
    assert!((tick + 5..=tick + 7).contains(&tab.game().tick()));
}

#[test]
fn a_game_left_alone_waits_at_ten_seconds_and_goes_on_at_the_next_drop() {
    let mut tab = playing();
    tab.act(Solo::drop_at_aim);
    tab.frames(60, 5.0);
    assert!(tab.game().tick() == 600 && !tab.solo.is_moving());
    tab.frames(100, 1.0);
    tab.act(Solo::drop_at_aim);
    tab.frames(11, 60.0);
    assert!((609..=610).contains(&tab.game().tick()));
}
