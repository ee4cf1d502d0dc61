//! Playing a replay back, and seeking in it.

use std::cell::Cell;
use std::sync::LazyLock;

use melonforge_game::{Action, Format, Game, Games, Mode, Policy, Recording, Replay};
use melonforge_play::{Viewer, Way};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::browser::{Profile, game};
use crate::match_tab::{MatchTab, challenge_of, hashes, played_match};
use crate::tab::recorded;

static REPLAY: LazyLock<Replay> = LazyLock::new(|| recorded(Mode::Tumble, 4));
/// The game's hash at each tick, before that tick's inputs.
static HASHES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut game = REPLAY.start().unwrap();
    let mut hashes = vec![game.hash()];
    while REPLAY.advance(&mut game, &mut |_| {}).unwrap() {
        hashes.push(game.hash());
    }
    hashes
});

/// A viewer on a machine that plays twenty ticks in a millisecond.
struct Watching {
    viewer: Viewer,
    frame_ms: f64,
}

impl Watching {
    fn of(replay: &Replay) -> Self {
        Self::of_any(Recording::Game(replay.clone().into()))
    }

    fn of_any(recording: Recording) -> Self {
        Self { viewer: Viewer::new(recording).unwrap(), frame_ms: 0.0 }
    }

    fn frames(&mut self, count: u32) {
        let clock = Cell::new(0.0);
        for _ in 0..count {
            self.frame_ms += 1000.0 / 60.0;
            if self.viewer.is_moving() {
                self.viewer.run_until(self.frame_ms, &|| clock.replace(clock.get() + 0.05));
            }
        }
    }

    /// Gives how many frames it takes.
    fn come_to_rest(&mut self) -> usize {
        let frame = || self.viewer.is_moving().then(|| self.frames(1));
        std::iter::from_fn(frame).count()
    }

    fn game(&self) -> &Game {
        self.viewer.board(0).game
    }
}

#[test]
fn it_plays_at_1_2_4_and_8_times_and_rests_in_a_pause() {
    let mut watching = Watching::of(&REPLAY);
    for speed in [1, 2, 4, 8, 1] {
        assert_eq!(watching.viewer.transport().speed, speed);
        watching.frames(1);
        let before = watching.game().tick();
        watching.frames(30);
        assert!((watching.game().tick() - before).abs_diff(30 * speed) <= 1);
        watching.viewer.next_speed();
    }
    watching.viewer.toggle_playback();
    let tick = watching.game().tick();
    watching.come_to_rest();
    assert!(watching.game().tick() == tick && watching.viewer.transport().checked);
}

#[test]
fn a_far_seek_is_spread_over_frames_until_the_scout_has_left_its_bookmarks() {
    let mut watching = Watching::of(&REPLAY);
    let second = watching.viewer.transport().length - 2;
    watching.viewer.pause();
    let frames = [second, 1, second].map(|second| {
        watching.viewer.seek_to(second);
        assert_eq!(watching.viewer.transport().time, second);
        let frames = watching.come_to_rest();
        assert_eq!(watching.game().hash(), HASHES[60 * second as usize]);
        frames
    });
    assert!(frames[0] > 10 && frames[1] == 1 && frames[2] <= 3, "{frames:?}");
    assert!(watching.viewer.take_events().is_empty(), "a seek makes no sound");
}

#[test]
fn a_seek_that_takes_more_than_a_frame_says_how_far_it_has_got() {
    let mut watching = Watching::of(&REPLAY);
    watching.viewer.pause();
    watching.viewer.seek_to(watching.viewer.transport().length - 2);
    let shares = std::iter::from_fn(|| {
        watching.frames(1);
        watching.viewer.transport().seeking
    });
    let shares: Vec<_> = shares.collect();
    assert!(shares.len() > 10 && shares.is_sorted() && shares[shares.len() - 1] > 80, "{shares:?}");
    assert_eq!(watching.game().tick(), 60 * watching.viewer.transport().time);
    watching.viewer.seek_to(1);
    watching.frames(1);
    assert_eq!(watching.viewer.transport().seeking, None);
}

#[test]
fn it_stops_at_the_end_and_play_starts_it_again() {
    let mut watching = Watching::of(&REPLAY);
    watching.viewer.seek_to(watching.viewer.transport().length - 2);
    watching.come_to_rest();
    let end = watching.viewer.transport();
    assert!(!end.playing && end.time == end.length);
    assert_eq!(watching.game().hash(), watching.viewer.final_games().unwrap().game(0).hash());
    watching.viewer.toggle_playback();
    watching.frames(11);
    assert!(watching.viewer.transport().playing && (9..=10).contains(&watching.game().tick()));
}

#[test]
fn a_replay_that_ends_with_a_drop_shows_it_however_its_end_is_reached() {
    let replay = Replay { last_tick: 80, ..game(1, 3) };
    let ways: [fn(&mut Viewer); 3] =
        [|_| {}, |viewer| viewer.skip(999), |viewer| viewer.seek_to(9)];
    for way in ways {
        let mut watching = Watching::of(&replay);
        way(&mut watching.viewer);
        watching.come_to_rest();
        assert_eq!(watching.game().hash(), replay.play().unwrap().hash());
    }
}

#[test]
fn the_scout_finds_a_broken_rule_long_before_it_is_shown() {
    let mut replay = REPLAY.clone();
    replay.inputs.last_mut().unwrap().action = Action::Revive;
    let mut watching = Watching::of(&replay);
    watching.frames(replay.last_tick / 60);
    assert_eq!(watching.viewer.fault(), Some(replay.play().err().unwrap()));
    assert!(
        watching.viewer.final_games().is_none() && watching.game().tick() < replay.last_tick / 10
    );
}

/// Both boards, and how many volleys are crossing to each.
fn moment(games: &Games) -> ([String; 2], [usize; 2]) {
    (hashes(games), [0, 1].map(|side| games.on_their_way_to(side).len()))
}

/// Seeks back and forth, and checks each stop against the recording played straight through.
fn check_seeks(recording: Recording) {
    let (mut games, mut moments) = (recording.start().unwrap(), Vec::new());
    loop {
        moments.extend(games.tick().is_multiple_of(60).then(|| moment(&games)));
        if !recording.advance(&mut games, &mut |_, _| {}).unwrap() {
            break;
        }
    }
    let (last, mut watching) = (recording.last_tick() / 60 - 1, Watching::of_any(recording));
    watching.viewer.pause();
    for second in [last, 3, last / 2, last / 2 + 1, 0, last - 1] {
        watching.viewer.seek_to(second);
        watching.come_to_rest();
        assert_eq!(moment(watching.viewer.games()), moments[second as usize], "at {second} s");
        assert_eq!(watching.viewer.games().outcome().filter(|_| second < 4), None);
    }
    watching.viewer.toggle_playback();
    watching.come_to_rest();
    assert_eq!(moment(watching.viewer.games()), moment(&games));
    assert!(games.outcome().is_some() && watching.viewer.games().outcome() == games.outcome());
}

#[test]
fn a_seek_in_a_match_shows_both_boards_and_the_crossing_stones_as_they_were() {
    for format in Format::VERSUS {
        check_seeks(played_match(format, [Policy::Blind, Policy::Greedy]));
    }
}

#[test]
fn a_seek_in_a_challenge_shows_the_ghost_playing_on_after_the_try_has_ended() {
    let ghost = played_match(Format::Attack, [Policy::Greedy; 2]);
    let mut tab = MatchTab::begin(&Profile::default(), &challenge_of(&ghost));
    tab.overflow(0);
    assert!(tab.game(0).tick() + 600 < ghost.last_tick());
    check_seeks(tab.versus.recording().unwrap());
}

#[test]
fn a_match_that_is_watched_reports_each_event_with_its_side() {
    let mut watching =
        Watching::of_any(played_match(Format::Duel, [Policy::Blind, Policy::Greedy]));
    watching.viewer.skip(120);
    let mut drops = [0, 0];
    for (side, event) in watching.viewer.take_events() {
        drops[side] += u32::from(matches!(event, melonforge_game::Event::Dropped { .. }));
    }
    assert_eq!(drops, [4, 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_pressed_the_board_is_a_moment_of_the_replay(
        presses in prop::collection::vec((0..6u8, 0..90u32, 0..8u32), 1..20),
    ) {
        let mut watching = Watching::of(&REPLAY);
        for (press, second, frames) in presses {
            match press {
                0 => watching.viewer.toggle_playback(),
                1 => watching.viewer.next_speed(),
                2 => watching.viewer.jump(Way::Left),
                3 => watching.viewer.jump(Way::Right),
                4 => watching.viewer.skip(second),
                _ => watching.viewer.seek_to(second),
            }
            watching.frames(frames);
            prop_assert_eq!(&watching.game().hash(), &HASHES[watching.game().tick() as usize]);
        }
    }
}
