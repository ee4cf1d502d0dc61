//! Finding the drops that cost most.

use melonforge_game::{
    Action, Autoplayer, Challenge, Format, Game, Games, Mark, Mode, Policy, Recording, ReplayError,
    Review,
};

use crate::boards::*;

fn recording_of(game: &Game) -> Recording {
    Recording::Game(game.replay().unwrap().into())
}

/// Runs a review to its end, and checks the progress that it reports on the way.
fn review(recording: &Recording, side: usize) -> Result<Vec<Mark>, ReplayError> {
    let (mut review, mut percents) = (Review::new(recording.clone(), side)?, Vec::new());
    while let Some(percent) = review.advance()? {
        percents.push(percent);
    }
    assert!(percents.is_sorted() && percents.last() == Some(&100), "{percents:?}");
    assert_eq!(review.advance(), Ok(None));
    Ok(review.marks())
}

/// The board of a mark, three seconds after a drop at `x`.
fn aftermath(recording: &Recording, side: usize, mark: Mark, x: f32) -> Game {
    let mut games = recording.start().unwrap();
    while games.game(side).tick() < mark.tick {
        assert!(recording.advance(&mut games, &mut |_, _| {}).unwrap());
    }
    let mut game = games.game(side).for_practice();
    assert_eq!(game.aim(x), x);
    game.drop_at(x).unwrap();
    assert_eq!(game.drops(), mark.drop);
    run(&mut game, 180);
    game
}

/// Three marks, apart and in order, each on a drop of this side and with a choice that plays on.
fn assert_sound(recording: &Recording, side: usize, marks: &[Mark]) {
    assert_eq!(marks.len(), 3);
    assert!(marks.is_sorted_by(|a, b| a.drop + 4 < b.drop), "{marks:?}");
    for &mark in marks {
        let input = recording.inputs(side).iter().find(|input| input.tick == mark.tick).unwrap();
        assert_eq!(input.action.x(), Some(mark.played));
        assert!((mark.better - mark.played).abs() >= 12.0);
        assert_eq!(aftermath(recording, side, mark, mark.better).ending(), None);
    }
}

fn play_drops(game: &mut Game, player: &mut Autoplayer, drops: u32) {
    let until = game.drops() + drops;
    while game.drops() < until {
        player.advance(game, |_| {});
    }
    run(game, 59);
}

/// A place where the held fruit would land on its like, if that is one of the larger ones and
/// the next fruit could not make the same merge.
fn large_merge(game: &Game) -> Option<f32> {
    let mut places = (0..42).map(|place| place as f32 * 10.0);
    let is_chance = game.held() >= tier(3) && game.next() != game.held();
    places.find(|&x| is_chance && game.landing(x).on == Some(game.held()))
}

#[test]
fn a_blunder_in_good_play_is_marked_with_a_drop_that_scores_more() {
    let mut game = game_with(Mode::Classic.rules(), 2);
    let mut player = Autoplayer::new(Policy::Search, 1);
    while game.drops() < 10 || large_merge(&game).is_none() {
        play_drops(&mut game, &mut player, 1);
    }
    let far_wall = game.aim(if large_merge(&game) < Some(210.0) { 420.0 } else { 0.0 });
    let planted = (game.drops() + 1, game.tick(), far_wall);
    game.drop_at(far_wall).unwrap();
    play_drops(&mut game, &mut player, 10);

    let recording = recording_of(&game);
    let marks = review(&recording, 0).unwrap();
    let found: Vec<_> = marks.iter().map(|mark| (mark.drop, mark.tick, mark.played)).collect();
    assert_eq!(found, [planted], "the search player's own drops are no mistakes");
    let score_after = |x| aftermath(&recording, 0, marks[0], x).score();
    assert!(score_after(marks[0].better) > score_after(marks[0].played));
}

#[test]
fn a_whole_game_has_three_marks_and_none_where_it_was_lost_either_way() {
    // At the end of this game, the search player's choice only puts the loss off for a moment.
    let recording = recording_of(&finished(Mode::Classic, Policy::Random, 9));
    assert_sound(&recording, 0, &review(&recording, 0).unwrap());
}

#[test]
fn an_empty_game_and_a_fair_first_drop_have_no_marks() {
    let mut game = empty(Mode::Classic);
    assert_eq!(review(&recording_of(&game), 0), Ok(vec![]));
    game.drop_at(210.0).unwrap();
    assert_eq!(review(&recording_of(&game), 0), Ok(vec![]));
}

#[test]
fn a_side_of_a_match_has_its_own_marks_and_the_same_as_a_ghost() {
    let mut played = new_match(Format::Attack, Mode::Classic, 1);
    let mut player = Autoplayer::new(Policy::Random, 1);
    // Side 0 does nothing, and side 1 starts only after a fruit has dropped by itself.
    while played.tick() < 2_400 {
        let due = player.due_drop(played.game(1)).filter(|_| played.tick() > 500);
        _ = due.map(|x| played.drop_at(1, x).is_ok());
        played.step(&mut |_, _| {});
    }
    played.forfeit([true, false]);
    let recording = Recording::Match(played.replay(two_people()).unwrap().into());
    let marks = review(&recording, 1).unwrap();
    assert_sound(&recording, 1, &marks);
    assert_eq!(review(&recording, 0), Ok(vec![]));

    let (ghost, _) = recording.game_to_beat(&Games::Match(played.into()));
    let attempt = ghost.start().unwrap().attempt;
    let challenge = Recording::Challenge(Challenge::new(ghost, &attempt, two_people()).into());
    assert_eq!(review(&challenge, 1), Ok(marks));
}

#[test]
fn an_illegal_replay_or_a_side_that_is_not_there_is_refused() {
    let mut game = empty(Mode::Classic);
    play_drops(&mut game, &mut Autoplayer::new(Policy::Random, 1), 3);
    assert_eq!(review(&recording_of(&game), 1), Err(ReplayError::Malformed));
    let mut replay = game.replay().unwrap();
    replay.inputs[2].action = Action::Drop { x: 0 };
    let refusal = review(&Recording::Game(replay.into()), 0);
    assert_eq!(refusal, Err(ReplayError::DropInWall { tick: 120 }));
}
