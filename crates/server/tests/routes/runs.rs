//! Handing honest games in.

use melonforge_testbed::{Engine, Player, at_once, on_both_engines};
use serde_json::json;

use crate::site::Site;

on_both_engines!(
    a_run_gets_the_verifiers_score_a_row_and_its_replay_back,
    the_same_run_again_gets_the_first_reply_even_when_its_rank_has_changed,
    one_run_sent_32_times_at_once_to_two_servers_is_one_row,
    a_players_runs_are_three_seconds_apart_across_servers,
    play_beyond_the_time_that_has_passed_is_ranked_but_not_rewarded,
);

fn a_run_gets_the_verifiers_score_a_row_and_its_replay_back(engine: Engine) {
    // The nonce's top bit is the sign of the column that holds it.
    let (site, run) = (Site::new(engine), Player::named("Ann").play(u64::MAX));
    let receipt = site.client.submit(&run).expect(201);
    let id = &receipt["runId"];
    let expected = json!({
        "runId": id, "score": run.score, "rank": 1, "window": "recent", "rewarded": true,
        "loot": receipt["loot"], "outOfDate": false, "hidden": false,
    });
    assert_eq!(receipt, expected);

    let row = |own| json!({ "rank": 1, "name": "Ann", "score": run.score, "runId": id, "at": site.now(), "own": own });
    let as_ann = site.client.as_player(&run.player);
    for window in ["", "recent", "month", "all"] {
        assert_eq!(site.client.leaderboard(window), json!({ "rows": [row(false)], "me": null }));
        assert_eq!(as_ann.leaderboard(window), json!({ "rows": [row(true)], "me": row(true) }));
    }
    let empty = json!({ "rows": [], "me": null });
    assert_eq!(as_ann.leaderboard("daily"), empty);
    assert_eq!(as_ann.get("/api/boards/tumble").expect(200), empty);
    let stored = site.client.get(&format!("/api/runs/{id}")).expect(200);
    assert_eq!(stored, json!({ "replay": run.replay.to_string() }));
}

fn the_same_run_again_gets_the_first_reply_even_when_its_rank_has_changed(engine: Engine) {
    let site = Site::new(engine);
    let mut runs = ["Ann", "Bo"].map(|name| Player::named(name).play(1));
    runs.sort_by_key(|run| run.score);
    let first = site.client.submit(&runs[0]).expect(201);
    let better = site.client.enter(&runs[1]);
    assert_eq!(site.client.submit(&runs[0]).expect(200), first);
    assert_eq!(site.client.run_ids("recent"), [better, first["runId"].as_i64().unwrap()]);
}

fn one_run_sent_32_times_at_once_to_two_servers_is_one_row(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play(1));
    let servers = [site.client.clone(), site.add_server(|_| {})];
    let replies = at_once(32, |number| servers[number % 2].submit(&run));
    let count = |status| replies.iter().filter(|reply| reply.status == status).count();
    assert_eq!([count(201), count(200)], [1, 31]);
    assert!(replies.iter().all(|reply| reply.json == replies[0].json));
    assert_eq!([site.database.count("runs"), site.client.run_ids("recent").len()], [1, 1]);
}

fn a_players_runs_are_three_seconds_apart_across_servers(engine: Engine) {
    let site = Site::new(engine);
    let servers = [site.client.clone(), site.add_server(|_| {})];
    let runs: Vec<_> = (0..6).map(|nonce| Player::named("Ann").play(nonce)).collect();
    let replies = at_once(6, |number| servers[number % 2].submit(&runs[number]));
    let refused: Vec<_> = (0..6).filter(|&number| replies[number].status != 201).collect();
    assert_eq!(refused.len(), 5);
    for &number in &refused {
        replies[number].is_problem(429, "too_soon");
        assert_eq!(replies[number].header("retry-after"), Some("3"));
    }
    site.wait(2999);
    assert_eq!(site.client.submit(&runs[refused[0]]).header("retry-after"), Some("1"));
    site.wait(1);
    site.client.enter(&runs[refused[0]]);
    assert_eq!(site.database.count("runs"), 2);
}

fn play_beyond_the_time_that_has_passed_is_ranked_but_not_rewarded(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    site.enter(&ann.play(1));
    site.database.sql("UPDATE players SET rewarded_ms = 7200000");
    let (hasty, later) = (ann.play(2), ann.play(3));
    site.wait(3000);
    let receipt = site.client.submit(&hasty).expect(201);
    assert!(receipt["rewarded"] == false && receipt["rank"].is_u64());
    assert_eq!(
        (&receipt["loot"]["items"], &receipt["loot"]["materials"]["gold"]),
        (&json!([]), &json!(0))
    );
    site.wait(i64::from(later.replay.last_tick) * 1000 / 60);
    assert_eq!(site.client.submit(&later).expect(201)["rewarded"], true);
    assert_eq!(site.client.submit(&hasty).expect(200), receipt);
}
