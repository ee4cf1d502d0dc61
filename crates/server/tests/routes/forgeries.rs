//! Replays that must add no row.

use melonforge_game::{Action, Game, Input, Mode, Origin, Part, Replay, Shapes, Tier};
use melonforge_testbed::{Engine, Player, Reply, Run, finish, on_both_engines};
use serde_json::json;

use crate::site::Site;

on_both_engines!(
    each_kind_of_bad_replay_is_refused_by_name_and_leaves_nothing,
    a_stored_run_cannot_be_made_to_look_new,
    an_edited_game_counts_only_for_what_it_really_scores,
);

fn post(site: &Site, player: &Player, replay: &str) -> Reply {
    let body = json!({ "replay": replay, "name": "Forger", "score": 999_999 });
    site.client.as_player(player).send("POST", "/api/runs", body.to_string())
}

fn edited(run: &Run, edit: impl FnOnce(&mut Replay)) -> String {
    let mut replay = run.replay.clone();
    edit(&mut replay);
    replay.to_string()
}

/// Square fruit, stacked to the line in a game where no two alike come in a row.
fn scoreless(player: &Player) -> Replay {
    let square = [-0.7, 0.7].map(|x| [-0.7, 0.7].map(|y| Part::rounded([x, y, 0.39]))).concat();
    let face =
        [-0.35, 0.0, 0.35].map(|x| [-0.7, 0.7].map(|y| Part::rounded([x, y, 0.39]))).concat();
    let shapes = Shapes::new(Tier::ALL.map(|_| [&square[..], &face].concat())).unwrap();
    let tower = |nonce| {
        let rules = Mode::Classic.rules();
        let mut game = Game::with_shapes(rules, player.origin(nonce), shapes.clone());
        while game.ending().is_none() && game.score() == 0 {
            if game.tick().is_multiple_of(90) {
                _ = game.drop_at(210.0);
            }
            game.step();
        }
        game.replay().filter(|_| game.score() == 0)
    };
    (100..1000).find_map(tower).unwrap()
}

fn each_kind_of_bad_replay_is_refused_by_name_and_leaves_nothing(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let (run, bos) = (ann.play(1), Player::named("Bo").play(1));
    let text = run.replay.to_string();
    let swapped = [&text[..60], if &text[60..61] == "A" { "B" } else { "A" }, &text[61..]].concat();
    let free = finish(&ann, Game::new(Mode::Classic.rules(), Origin::Free { seed: 1 }));
    let revive = Input { tick: run.replay.last_tick, action: Action::Revive };
    for (replay, code) in [
        (String::new(), "invalid_replay"),
        ("{\"score\": 999999}".into(), "invalid_replay"),
        (text[..text.len() - 9].into(), "invalid_replay"),
        (format!("{text}AAAA"), "invalid_replay"),
        (swapped, "invalid_replay"),
        (edited(&run, |replay| replay.ruleset.version = 99), "newer_replay"),
        (edited(&run, |replay| replay.last_tick -= 1), "unfinished_game"),
        (edited(&run, |replay| replay.inputs.truncate(10)), "illegal_replay"),
        (edited(&run, |replay| replay.last_tick += 1), "illegal_replay"),
        (edited(&run, |replay| replay.inputs[1].tick = replay.inputs[0].tick), "illegal_replay"),
        (edited(&run, |replay| replay.inputs[0].action = Action::Drop { x: 0 }), "illegal_replay"),
        (edited(&run, |replay| replay.inputs.push(revive)), "illegal_replay"),
        (free.replay.to_string(), "free_game"),
        (bos.replay.to_string(), "wrong_player"),
        (scoreless(&ann).to_string(), "zero_score"),
    ] {
        post(&site, &ann, &replay).is_problem(422, code);
    }
    assert_eq!(["runs", "players", "bests"].map(|table| site.database.count(table)), [0; 3]);
    assert_eq!(post(&site, &ann, &text).expect(201)["score"], run.score);
}

fn a_stored_run_cannot_be_made_to_look_new(engine: Engine) {
    let (site, ann, bo) = (Site::new(engine), Player::named("Ann"), Player::named("Bo"));
    let run = ann.play(1);
    let (id, text) = (site.enter(&run), run.replay.to_string());
    site.wait(3000);
    for respelled in [
        format!("\u{feff} \"{text}\"\r\n"),
        format!("{}\n> {}==", &text[..40], &text[40..]),
        format!("https://example.org/#replay={text}"),
    ] {
        assert_eq!(post(&site, &ann, &respelled).expect(200)["runId"], id);
    }
    let other_game = finish(&bo, Game::new(Mode::Classic.rules(), ann.origin(1)));
    let other_mode = finish(&ann, Game::new(Mode::Tumble.rules(), ann.origin(1)));
    for rival in [other_game, other_mode] {
        post(&site, &ann, &rival.replay.to_string()).is_problem(409, "run_conflict");
    }
    post(&site, &bo, &text).is_problem(422, "wrong_player");
    // Another name on it is another seed, so the drops no longer make a whole game.
    for (player, nonce) in [(&ann, 2), (&bo, 1)] {
        let relabelled = edited(&run, |replay| replay.origin = player.origin(nonce));
        assert_eq!(post(&site, player, &relabelled).status, 422);
    }
    assert_eq!((site.database.count("runs"), site.client.run_ids("recent")), (1, vec![id]));
}

fn an_edited_game_counts_only_for_what_it_really_scores(engine: Engine) {
    let (site, mut stored) = (Site::new(engine), 0);
    for nonce in 0..12 {
        let mut run = Player::named("Ann").play(nonce);
        // Late edits may leave the ending where it was, and early ones do not.
        let from_end = (nonce * nonce) as usize % run.replay.inputs.len();
        let input = run.replay.inputs.iter_mut().rev().nth(from_end).unwrap();
        input.action = Action::Drop { x: 210 * 64 + nonce as u16 };
        site.wait(3000);
        let reply = site.client.submit(&run);
        match run.replay.play() {
            Ok(game) if game.ending().is_some() => {
                assert_eq!(reply.expect(201)["score"], game.score());
                stored += 1;
            }
            _ => assert_eq!(reply.status, 422),
        }
    }
    assert!((1..12).contains(&stored), "both outcomes should be tried, but {stored} were stored");
    assert_eq!(site.database.count("runs"), stored);
}
