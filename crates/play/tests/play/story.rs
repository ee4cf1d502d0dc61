//! The story of a game.

use std::cell::Cell;

use melonforge_game::{Event, Mode, Recording, Replay, Tier};
use melonforge_play::story::{Retelling, pile_height};

use crate::tab::{recorded, seeded};

pub fn retold(recording: Recording) -> Retelling {
    let (mut played, clock) = (Retelling::new(recording).unwrap(), Cell::new(0.0));
    while played.play_turn(&|| clock.replace(clock.get() + 0.1)).unwrap() {}
    played
}

/// A chain climbs one tier at a time, each link within a second, so none can be longer than this.
fn longest_climb(replay: &Replay) -> u32 {
    let (mut game, mut merges) = (replay.start().unwrap(), Vec::new());
    let mut tiers = Vec::new();
    while replay
        .advance(&mut game, &mut |event| {
            tiers.extend(if let Event::Merged { tier, .. } = event { Some(tier) } else { None })
        })
        .unwrap()
    {
        for tier in tiers.drain(..) {
            let leads_here = |&&(tick, made, _): &&(u32, Tier, u32)| {
                game.tick() - tick <= 60 && made.next() == Some(tier)
            };
            let before = merges.iter().filter(leads_here).map(|merge| merge.2).max();
            merges.push((game.tick(), tier, before.unwrap_or(0) + 1));
        }
    }
    merges.iter().map(|merge| merge.2).max().unwrap()
}

#[test]
fn it_has_a_moment_for_each_drop_and_agrees_with_the_game() {
    for (mode, seed) in [(Mode::Classic, 1), (Mode::Tumble, 2)] {
        let replay = recorded(mode, seed);
        let (game, story) =
            (replay.play().unwrap(), retold(Recording::Game(replay.clone().into())).story);
        let (first, last) = (story.moments[0], *story.moments.last().unwrap());
        assert_eq!(story.moments.len() as u32, game.drops() + 1);
        assert_eq!((first.score, first.height, last.score), (0, 0.0, game.score()));
        assert!(story.moments.is_sorted_by_key(|moment| moment.score) && last.height > 1.0);
        assert_eq!((story.largest, story.merges), (game.largest(), game.merged().iter().sum()));
        assert!((2..=longest_climb(&replay)).contains(&story.chain), "{}", story.chain);
    }
}

#[test]
fn merges_that_are_far_apart_in_time_are_no_chain() {
    // A pair of cherries at each wall, each left to rest.
    let has_four_cherries = |seed: &u64| {
        let mut game = seeded(Mode::Classic, *seed);
        (0..4).all(|_| {
            let is_cherry = game.held().number() == 0 && game.drop_at(0.0).is_ok();
            (0..170).for_each(|_| _ = game.step());
            is_cherry
        })
    };
    let mut game = seeded(Mode::Classic, (0..).find(has_four_cherries).unwrap());
    for x in [0.0, 0.0, 420.0, 420.0] {
        game.drop_at(x).unwrap();
        (0..170).for_each(|_| _ = game.step());
    }
    let story = retold(Recording::Game(game.replay().unwrap().into())).story;
    assert_eq!((story.merges, story.chain), (2, 1));
}

#[test]
fn a_falling_fruit_is_no_part_of_the_pile() {
    let mut game = seeded(Mode::Classic, 1);
    game.drop_at(200.0).unwrap();
    game.step();
    assert_eq!(pile_height(&game), 0.0);
    (0..120).for_each(|_| _ = game.step());
    assert!((0.03..0.25).contains(&pile_height(&game)));
}
