//! Tries at a ghost.

use melonforge_game::{
    Autoplayer, Challenge, ChallengeGames, Format, Game, Games, Ghost, Mode, Origin, PlayerId,
    Policy, Recording, Report,
};

use crate::boards::*;

fn end_of(recording: &Recording) -> Games {
    let mut games = recording.start().unwrap();
    while recording.advance(&mut games, &mut |_, _| {}).unwrap() {}
    games
}

/// Plays a try live, and gives it with its recording as that comes back from text.
fn attempt(
    ghost: &Ghost,
    mut due_drop: impl FnMut(&Game) -> Option<f32>,
) -> (ChallengeGames, Recording) {
    let mut games = ghost.start().unwrap();
    while games.attempt.ending().is_none() {
        _ = due_drop(&games.attempt).map(|x| games.attempt.drop_at(x).is_ok());
        ghost.step(&mut games, &mut |_, _| {});
    }
    let challenge = Challenge::new(ghost.clone(), &games.attempt, two_people());
    let recording = Recording::Challenge(challenge.into());
    assert_eq!(recording.to_string().parse().as_ref(), Ok(&recording));
    assert_eq!(end_of(&recording).game(0).hash(), games.attempt.hash());
    (games, recording)
}

fn attempt_by(ghost: &Ghost, policy: Policy) -> (ChallengeGames, Recording) {
    let mut player = Autoplayer::new(policy, 1);
    attempt(ghost, |game| player.due_drop(game))
}

#[test]
fn the_higher_final_score_wins_a_challenge_and_is_the_next_to_beat() {
    let player = PlayerId::from_secret("a secret");
    let mut first = Game::new(Mode::Classic.rules(), Origin::Owned { player, nonce: 1 });
    Autoplayer::new(Policy::Blind, 1).finish(&mut first);
    let (games, won) = attempt_by(&first.replay().unwrap().into(), Policy::Greedy);
    assert_eq!(games.attempt.origin(), Origin::Free { seed: first.origin().seed() });
    let Ok(Report::Match(end)) = won.verify() else { panic!() };
    assert_eq!((end.scores, end.winner), ([games.attempt.score(), first.score()], Some(0)));

    let (ghost, side) = won.game_to_beat(&end_of(&won));
    assert_eq!((&ghost, side), (&games.attempt.replay().unwrap().into(), 0));
    let (short, lost) = attempt_by(&ghost, Policy::Blind);
    let Ok(Report::Match(end)) = lost.verify() else { panic!() };
    assert!(short.game(1).score() < games.attempt.score(), "the ghost was still playing");
    assert_eq!((end.scores[1], end.winner), (games.attempt.score(), Some(1)));
    assert_eq!(lost.game_to_beat(&end_of(&lost)), (ghost, 1));
}

#[test]
fn a_try_that_copies_the_winner_of_a_match_gets_the_same_stones_and_the_same_board() {
    for format in Format::VERSUS {
        let played = finished_match(format, Mode::Classic, [Policy::Greedy; 2], 3);
        let recording = Recording::Match(played.replay(two_people()).unwrap().into());
        let (ghost, side) = recording.game_to_beat(&end_of(&recording));
        assert_eq!(Some(side), played.summary().winner);
        let (winner, mut at_the_end) = (played.game(side), None);
        let (games, _) = attempt(&ghost, |game| {
            at_the_end = at_the_end.take().or((game.tick() == winner.tick()).then(|| game.hash()));
            ghost.inputs().iter().find(|input| input.tick == game.tick())?.action.x()
        });
        assert_eq!(at_the_end.unwrap_or(games.attempt.hash()), winner.hash(), "{format}");
        assert_eq!(winner.stones().fallen > 0, format == Format::Attack);
    }
}
