//! Sprints, which have boards of their own, and the formats that have none.

use melonforge_game::{
    Autoplayer, Challenge, Contestant, Format, Game, Ghost, Match, Mode, Origin, Policy, Recording,
    Ruleset, Shapes,
};
use melonforge_testbed::{Engine, Player, Run, on_both_engines};
use serde_json::{Value, json};

use crate::group_site::Group;
use crate::site::{HOUR, Site, TODAY};

on_both_engines!(
    sprints_and_endless_games_never_share_a_board_or_a_best,
    a_sprint_pays_its_loot_once,
    a_sprint_counts_only_whole_and_neither_as_a_daily_challenge_nor_in_a_group,
    matches_and_their_formats_are_refused_by_name_and_have_no_board,
);

fn sprint(player: &Player, mode: Mode, origin: Origin) -> Run {
    let mut game = Game::new(mode.rules().in_format(Format::Sprint), origin);
    Autoplayer::new(Policy::Greedy, 1).finish(&mut game);
    Run { player: player.clone(), replay: game.replay().unwrap(), score: game.score() }
}

fn run_ids(site: &Site, board: &str) -> Vec<i64> {
    let rows = site.client.get(&format!("/api/boards/{board}")).expect(200)["rows"].take();
    rows.as_array().unwrap().iter().map(|row| row["runId"].as_i64().unwrap()).collect()
}

fn sprints_and_endless_games_never_share_a_board_or_a_best(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let runs = [
        ann.play(1),
        sprint(&ann, Mode::Classic, ann.origin(2)),
        sprint(&ann, Mode::Tumble, ann.origin(3)),
    ];
    let [endless, classic, tumble] = runs.each_ref().map(|run| {
        site.wait(HOUR);
        let receipt = site.client.submit(run).expect(201);
        assert_eq!((&receipt["score"], &receipt["rank"]), (&json!(run.score), &json!(1)));
        vec![receipt["runId"].as_i64().unwrap()]
    });
    for window in ["recent", "month", "all"] {
        let on = |board: &str| run_ids(&site, &format!("{board}window={window}"));
        assert_eq!([on("classic?"), on("classic?format=endless&")], [&endless[..]; 2]);
        assert_eq!(on("classic?format=sprint&"), classic);
        assert_eq!((on("tumble?format=sprint&"), on("tumble?")), (tumble.clone(), vec![]));
    }
    let me = site.client.as_player(&ann).get("/api/me/record").expect(200);
    assert_eq!(me["bests"], json!({ "classic": runs[0].score, "tumble": 0 }));
    assert_eq!(me["sprintBests"], json!({ "classic": runs[1].score, "tumble": runs[2].score }));
}

fn a_sprint_pays_its_loot_once(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let run = sprint(&ann, Mode::Classic, ann.origin(1));
    let gold = |of: &Value| of["materials"]["gold"].as_u64().unwrap();
    let before = gold(&site.client.as_player(&ann).warehouse());
    let receipt = site.client.submit(&run).expect(201);
    assert_eq!(site.client.submit(&run).expect(200), receipt);
    let paid = gold(&site.client.as_player(&ann).warehouse()) - before;
    assert!(paid > 0 && paid == gold(&receipt["loot"]));
    assert_eq!(paid, 100 * u64::from(run.replay.play().unwrap().merged()[5]));
}

fn a_sprint_counts_only_whole_and_neither_as_a_daily_challenge_nor_in_a_group(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let run = sprint(&ann, Mode::Classic, ann.origin(1));
    let edited = |last_tick, format| {
        let mut run = run.clone();
        run.replay.inputs.retain(|input| input.tick < last_tick);
        (run.replay.last_tick, run.replay.ruleset) =
            (last_tick, Ruleset::present(Mode::Classic, format));
        site.client.submit(&run)
    };
    edited(7_199, Format::Sprint).is_problem(422, "unfinished_game");
    edited(7_201, Format::Sprint).is_problem(422, "illegal_replay");
    edited(7_200, Format::Endless).is_problem(422, "unfinished_game");
    let daily = Origin::Daily { day: TODAY, player: ann.id(), nonce: 2 };
    site.client.submit(&sprint(&ann, Mode::Classic, daily)).is_problem(422, "wrong_game");
    Group::create(&site, "Ours", Value::Null).submit(&run).is_problem(422, "wrong_game");
    assert_eq!(site.database.count("runs"), 0);
    edited(7_200, Format::Sprint).expect(201);
}

fn matches_and_their_formats_are_refused_by_name_and_have_no_board(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let is_refused = |replay: String, code, words| {
        let reply = site.client.as_player(&ann).post("runs", json!({ "replay": replay }));
        reply.is_problem(422, code);
        assert!(reply.text().contains(words), "{}", reply.text());
    };
    let players = ["Ann", "Bo"].map(|name| Contestant::Person(name.into()));
    let rules = Mode::Classic.rules().in_format(Format::Sprint);
    let mut played = Match::new(rules, 1, Shapes::built_in(Mode::Classic));
    Policy::play_match(&mut played, [Policy::Blind; 2]);
    let own = ann.play(1).replay;
    let challenge = Challenge::new(Ghost::from(own.clone()), &own.play().unwrap(), players.clone());
    let two_sided = [
        Recording::Match(played.replay(players).unwrap().into()),
        Recording::Challenge(challenge.into()),
    ];
    for recording in two_sided {
        is_refused(recording.to_string(), "invalid_replay", "two players' games");
    }
    for format in [Format::Duel, Format::Attack] {
        let mut replay = own.clone();
        replay.ruleset = Ruleset::present(Mode::Classic, format);
        is_refused(replay.to_string(), "illegal_replay", format.name());
        site.client
            .get(&format!("/api/boards/classic?format={format}"))
            .is_problem(404, "not_found");
    }
    site.client.get("/api/boards/classic?format=marathon").is_problem(400, "bad_request");
    assert_eq!(site.database.count("runs"), 0);
    // As with every other parameter, an empty one is as good as none.
    site.client.get("/api/boards/classic?format=").expect(200);
}
