//! Nothing that is unproved harms a row that is proved.

use melonforge_api::tinywebdb::{Verdict, judge};
use melonforge_game::{Autoplayer, Game, Mode, Origin, Policy, Replay};
use serde_json::json;

use crate::service::{FALSE, MINUTE, NOW, Service, owned, replay};

fn ranked(service: &Service) -> Vec<String> {
    let lines = service.read(Mode::Tumble).lines.into_iter();
    lines.map(|line| format!("{} {}", line.rank.unwrap_or(0), line.entry.name)).collect()
}

#[test]
fn a_false_copy_with_an_earlier_time_replaces_nothing_and_a_bare_claim_outranks_nothing() {
    let (mut service, game) = (Service::default(), replay(Mode::Tumble, 1));
    service.write("author", 9, NOW, &game);
    service.write("author", FALSE, NOW - MINUTE, &game);
    for _repeat in 0..2 {
        service.write_json(NOW, &json!({"n": "old", "s": 5000, "t": NOW}));
    }
    service.write("classic", 50, NOW, &replay(Mode::Classic, 2));
    assert_eq!(ranked(&service), ["1 author", "2 old", "0 author"]);
    assert_eq!(service.names(Mode::Classic), ["classic"]);
}

#[test]
fn hundreds_of_newer_false_and_bare_rows_push_no_true_one_off() {
    let mut service = Service::default();
    for game in 0..3 {
        service.write("true", 3 - game, NOW - 300 * MINUTE, &replay(Mode::Tumble, game.into()));
    }
    for minute in 0..125 {
        let at = NOW - minute * MINUTE;
        service.write("false", FALSE, at, &replay(Mode::Tumble, 100 + minute as u64));
        service.write_json(at, &json!({"n": "bare", "s": 99, "t": at}));
    }
    let leaderboard = ranked(&service);
    assert_eq!(leaderboard[..4], ["1 true", "2 true", "3 true", "4 bare"]);
    assert_eq!(leaderboard[19..], ["20 bare"]);
}

#[test]
fn true_copies_under_other_names_share_the_games_place_and_take_no_other() {
    let mut service = Service::default();
    for game in 1..=20 {
        service.write(
            "author",
            game,
            NOW - i64::from(game) * MINUTE,
            &replay(Mode::Tumble, game.into()),
        );
    }
    let best = replay(Mode::Tumble, 20);
    // Sent again after a lost reply, and then backdated by someone else.
    for (name, age) in [("author", 19), ("author", 9000), ("earlier", 9000)] {
        service.write(name, 20, NOW - age * MINUTE, &best);
    }
    (0..25).for_each(|copy| service.write(&format!("copy {copy}"), 20, NOW, &best));
    let leaderboard = ranked(&service);
    let authors: Vec<_> =
        leaderboard.iter().filter(|line| line.ends_with("author")).cloned().collect();
    assert_eq!(authors, (1..=20).map(|rank| format!("{rank} author")).collect::<Vec<_>>());
    assert_eq!(leaderboard.iter().filter(|line| line.starts_with("1 ")).count(), 27);
}

#[test]
fn a_row_is_verified_only_by_its_players_finished_game_with_that_score() {
    let play = |origin| {
        let mut game = Game::new(Mode::Classic.rules(), origin);
        Autoplayer::new(Policy::Random, 1).finish(&mut game);
        (game.replay().unwrap(), game.score())
    };
    let (replay, score) = play(owned(1));
    assert_eq!(judge(&replay, score), Verdict::Verified);
    assert_eq!(judge(&replay, score + 1), Verdict::False);
    let cut = Replay { last_tick: replay.last_tick - 1, ..replay };
    assert_eq!(judge(&cut, cut.play().unwrap().score()), Verdict::False);
    let (free, score) = play(Origin::Free { seed: 1 });
    assert_eq!(judge(&free, score), Verdict::False);
}
