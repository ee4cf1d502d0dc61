//! How two boards stand, and what is announced of that.

use melonforge_game::{Format, Games, Policy, Recording};
use melonforge_play::Announcement::{Beaten, Lead, SecondsLeft};
use melonforge_play::{Announcement, Announcer, Scoreboard};

use crate::match_tab::{friend, new_match, played_match};

/// The scoreboard at each tick, with the boards at the end.
fn follow(recording: &Recording, mut check: impl FnMut(&Games, Scoreboard)) -> Scoreboard {
    let mut games = recording.start().unwrap();
    check(&games, Scoreboard::of(&games, None));
    while recording.advance(&mut games, &mut |_, _| {}).unwrap() {
        check(&games, Scoreboard::of(&games, None));
    }
    Scoreboard::of(&games, None)
}

#[test]
fn in_a_sprint_the_higher_score_leads_and_the_last_ten_seconds_are_each_announced_once() {
    let (mut announcer, mut counted) = (Announcer::default(), Vec::new());
    let end =
        follow(&played_match(Format::Sprint, [Policy::Blind, Policy::Greedy]), |games, now| {
            let [left, right] = [0, 1].map(|side| games.game(side).score());
            assert_eq!(now.leader, (left != right).then_some(usize::from(right > left)));
            assert_eq!(now.share, (100 * left).checked_div(left + right).unwrap_or(50));
            if let Some(SecondsLeft(left)) = announcer.follow(now) {
                counted.push((left, games.tick()));
            }
        });
    assert_eq!(counted, (1..=10).rev().map(|left| (left, 7_200 - 60 * left)).collect::<Vec<_>>());
    assert_eq!((end.seconds, end.seconds_left), (120, Some(0)));
    assert_eq!(
        end.sides.map(|side| (side.has_overflowed, side.is_in_danger)),
        [(true, false), (false, false)]
    );
}

#[test]
fn in_an_attack_the_side_with_more_room_leads_whatever_the_scores() {
    let (mut led_from_behind, mut last_share, mut most_seconds) = (false, 50, 0);
    let end =
        follow(&played_match(Format::Attack, [Policy::Blind, Policy::Sprout]), |games, now| {
            led_from_behind |= now.leader == Some(1) && now.sides[1].score < now.sides[0].score;
            last_share = if games.outcome().is_none() { now.share } else { last_share };
            assert_eq!(now.sides[1].waiting > 0, now.sides[1].falls_in > 0);
            most_seconds = most_seconds.max(now.sides[1].falls_in);
        });
    assert!(led_from_behind && most_seconds >= 5);
    assert!(last_share < 25, "a box that is about to overflow has {last_share}% of the room");
    assert_eq!((end.leader, end.share, end.seconds_left), (Some(1), 0, None));
}

#[test]
fn a_held_fruit_shows_its_last_three_seconds() {
    let Recording::Match(mut idle) = new_match(Format::Duel, 1, friend()) else { panic!() };
    idle.last_tick = 500;
    let mut shown = Vec::new();
    follow(&Recording::Match(idle), |games, now| shown.push((now.sides[0].drops_in, games.tick())));
    shown.dedup_by_key(|(seconds, _)| *seconds);
    assert_eq!(shown, [(None, 0), (Some(3), 300), (Some(2), 360), (Some(1), 420), (None, 480)]);
}

/// What is announced, and in which second, of boards that each give the second, the leader and the first score.
fn news(boards: impl IntoIterator<Item = (u32, Option<usize>, u32)>) -> Vec<(u32, Announcement)> {
    let mut announcer = Announcer::default();
    let hear = |(seconds, leader, score)| {
        let mut now = Scoreboard { seconds, leader, target: Some(100), ..Scoreboard::default() };
        now.sides[0].score = score;
        Some((seconds, announcer.follow(now)?))
    };
    boards.into_iter().filter_map(hear).collect()
}

#[test]
fn the_first_lead_is_no_news_and_a_change_is_announced_at_most_every_six_seconds() {
    let leader = |second| match second {
        0 | 20 => None,
        1..3 | 8..10 | 15.. => Some(0),
        _ => Some(1),
    };
    assert_eq!(news((0..30).map(|it| (it, leader(it), 0))), [(7, Lead(1)), (15, Lead(0))]);
}

#[test]
fn passing_the_ghosts_final_score_is_announced_once_and_a_seek_brings_no_news() {
    let scores = [90, 100, 101, 150];
    assert_eq!(news((0..).zip(scores).map(|(second, it)| (second, Some(0), it))), [(2, Beaten)]);
    assert_eq!(news([(0, Some(1), 0), (60, Some(0), 150), (61, Some(0), 150)]), []);
}
