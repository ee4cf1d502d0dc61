//! Secrets and nicknames.

use melonforge_game::{Game, Mode};
use melonforge_testbed::{Engine, Player, finish, on_both_engines};
use serde_json::json;

use crate::site::{Site, TODAY};

on_both_engines!(
    a_nickname_is_tidied_stays_text_and_changes_on_every_row,
    a_secret_is_needed_and_only_its_hash_is_stored,
    a_record_has_the_best_of_all_the_callers_runs_in_each_mode,
);

fn a_nickname_is_tidied_stays_text_and_changes_on_every_row(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play(1));
    let ann = site.client.as_player(&run.player);
    site.enter(&run);
    for (typed, stored) in [
        ("';DROP runs;", "';DROP runs;"),
        ("<img src=x>", "<img src=x>"),
        ("$1 %s \\0 ?", "$1 %s \\0 ?"),
        ("a\0b\u{202e}c\n", "abc"),
        ("👨‍👩‍👧‍👦🇨🇳合成大西瓜合成大西瓜合", "👨‍👩‍👧‍👦🇨🇳合成大西瓜合成大西瓜"),
        (" ", "Player"),
    ] {
        let reply = ann.send("PUT", "/api/me", json!({ "name": typed }).to_string());
        assert_eq!(
            [reply.expect(200), ann.get("/api/me").expect(200)],
            [0; 2].map(|_| json!({ "name": stored }))
        );
        for window in ["recent", "all"] {
            assert_eq!(site.client.leaderboard(window)["rows"][0]["name"], stored);
        }
    }

    site.enter(&run.player.play(2));
    site.wait(3000);
    let nameless = json!({ "replay": run.player.play(3).replay.to_string() });
    ann.send("POST", "/api/runs", nameless.to_string()).expect(201);
    assert_eq!(ann.get("/api/me").expect(200)["name"], "Ann");
}

fn a_secret_is_needed_and_only_its_hash_is_stored(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play(1));
    let body = json!({ "replay": run.replay.to_string(), "name": "Ann" }).to_string();
    let [short, long] = [31, 257].map(|length| format!("Bearer {}", "a".repeat(length)));
    let basic = format!("Basic {}", run.player.secret);
    let strangers = [&short, &long, &basic].map(|value| site.client.with("authorization", value));
    for client in strangers.iter().chain([&site.client]) {
        for (method, path) in
            [("POST", "/api/runs"), ("PUT", "/api/me"), ("POST", "/api/me/career")]
        {
            client.send(method, path, &body).is_problem(401, "unauthorized");
        }
    }
    for secret in ["a".repeat(32), "a".repeat(256), run.player.secret.clone()] {
        let client = site.client.with("authorization", &format!("Bearer {secret}"));
        client.get("/api/me").is_problem(404, "unknown_player");
    }

    site.enter(&run);
    let hex = match engine {
        Engine::Sqlite => "SELECT lower(hex(id)) FROM players",
        Engine::Postgres => "SELECT encode(id, 'hex') FROM players",
    };
    let id = run.player.id().to_bytes().map(|byte| format!("{byte:02x}")).concat();
    assert_eq!(site.database.sql(hex), [id]);
}

fn a_record_has_the_best_of_all_the_callers_runs_in_each_mode(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let record = || site.client.as_player(&ann).get("/api/me/record").expect(200);
    site.enter(&Player::named("Bo").play(1));
    let none = json!({ "classic": 0, "tumble": 0 });
    assert_eq!(record(), json!({ "name": null, "bests": none, "sprintBests": none, "groups": [] }));

    let tumble = finish(&ann, Game::new(Mode::Tumble.rules(), ann.origin(0)));
    site.enter(&tumble);
    let mut best = 0;
    for run in [ann.play_daily(TODAY - 5, 1), ann.play(2), ann.play(3), ann.play(4)] {
        site.enter(&run);
        best = best.max(run.score);
        let bests = json!({ "classic": best, "tumble": tumble.score });
        assert_eq!(
            record(),
            json!({ "name": "Ann", "bests": bests, "sprintBests": none, "groups": [] })
        );
    }
}
