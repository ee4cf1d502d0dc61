//! The replays of matches and challenges: the bytes behind a valid checksum, and playing them.

use melonforge_game::{
    Challenge, Contestant, Format, Games, Match, Mode, Policy, Recording, Shapes,
};

use crate::replay::{MOST_TICKS, body_of, check_board, golden, opening, seal};

fn players() -> [Contestant; 2] {
    [Contestant::Person("西瓜".into()), Contestant::Computer("blind".into())]
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut recordings = Vec::new();
    for (format, mode) in Format::VERSUS.into_iter().zip(Mode::ALL.into_iter().cycle()) {
        let mut played = Match::new(mode.rules().in_format(format), 5, Shapes::built_in(mode));
        recordings.extend(played.replay(players()).map(|it| Recording::Match(it.into())));
        Policy::play_match(&mut played, [Policy::Greedy, Policy::Blind]);
        recordings.extend(played.replay(players()).map(|it| Recording::Match(it.into())));
    }
    recordings.extend([[true, false], [false, true], [true, true]].map(forfeited));
    for whole in golden() {
        recordings.push(Recording::Game(opening(&whole, 12).into()));
    }
    for recording in recordings.clone() {
        let Ok(games) = recording.start() else { continue };
        let (ghost, _) = recording.game_to_beat(&games);
        let (inputs, last_tick) = (recording.inputs(0).iter().copied().take(2).collect(), 200);
        let challenge = Challenge { ghost, players: players(), inputs, last_tick };
        recordings.push(Recording::Challenge(challenge.into()));
    }
    recordings.iter().map(|recording| body_of(&recording.to_string())).collect()
}

fn forfeited(sides: [bool; 2]) -> Recording {
    let rules = Mode::Classic.rules().in_format(Format::Attack);
    let mut played = Match::new(rules, 5, Shapes::built_in(rules.mode));
    for tick in 0..100 {
        _ = played.drop_at(tick % 2, tick as f32);
        played.step(&mut |_, _| {});
    }
    played.forfeit(sides);
    Recording::Match(played.replay(players()).expect("it was only played").into())
}

pub fn check(body: &[u8]) -> bool {
    let sealed = seal(body);
    let Ok(recording) = sealed.parse::<Recording>() else { return false };
    assert_eq!(recording.to_string(), sealed, "a match has one spelling");
    play(&recording);
    true
}

fn play(recording: &Recording) {
    let Ok(mut games) = recording.start() else { return };
    while games.tick() < MOST_TICKS {
        match (recording.advance(&mut games, &mut |_, _| {}), recording, &games) {
            (Ok(true), ..) => (0..games.sides()).for_each(|side| check_board(games.game(side))),
            (Ok(false), Recording::Match(replay), Games::Match(played)) => {
                return assert_eq!(played.replay(replay.players.clone()).as_ref(), Some(&**replay));
            }
            _ => return,
        }
    }
}
