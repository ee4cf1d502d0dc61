//! A group's life: its standings, its rounds, what its owner can do, and its end.

use std::cmp::Reverse;

use melonforge_game::{Game, Mode};
use melonforge_server::HideTarget;
use melonforge_testbed::{Engine, Player, Run, at_once, eventually, finish, on_both_engines};
use serde_json::{Value, json};

use crate::group_site::{Group, pack, play_with, site, taking_skins};
use crate::site::{DAY, Site, TODAY};

on_both_engines!(
    standings_and_who_was_passed_match_a_model,
    only_the_groups_own_game_is_taken,
    a_game_for_a_past_round_or_a_replaced_skin_is_paid_and_not_ranked,
    only_the_owner_changes_a_group,
    a_removed_player_stays_out_until_they_are_let_back_in,
    a_players_groups_follow_their_secret,
    a_link_says_whether_its_group_was_deleted_or_has_expired,
    runs_that_race_with_a_deletion_are_all_paid,
);

const NOTHING: Value = Value::Null;

#[track_caller]
fn assert_paid_and_unranked(receipt: &Value, why: &str) {
    let is_so = receipt["rank"].is_null() && receipt["rewarded"] == true && receipt[why] == true;
    assert!(is_so, "{receipt}");
}

fn standings_and_who_was_passed_match_a_model(engine: Engine) {
    let site = site(engine);
    let group = Group::create(&site, "Us", NOTHING);
    // Each player's best, from the top.
    let (mut model, mut most_passed) = (Vec::<(String, u32, Value)>::new(), 0);
    for nonce in 0..40 {
        let run = Player::named(&format!("P{}", nonce * 7 % 23)).play(nonce);
        let (name, receipt) = (run.player.name.clone(), group.submit(&run).expect(201));
        let place = |model: &[(String, u32, Value)]| model.iter().position(|best| best.0 == name);
        let before = place(&model).unwrap_or(model.len());
        if model.get(before).is_none_or(|best| best.1 < run.score) {
            model.retain(|best| best.0 != name);
            model.push((name.clone(), run.score, receipt["runId"].clone()));
            model.sort_by_key(|best| Reverse(best.1));
        }
        let now = place(&model).unwrap();
        let passed: Vec<_> = model[now + 1..=before].iter().map(|best| &best.0).collect();
        let result =
            json!({ "passed": passed.len(), "passedNames": passed[..passed.len().min(3)] });
        assert!(receipt["rank"] == now + 1 && receipt["window"] == "all", "{receipt}");
        assert_eq!(receipt["group"], result);
        assert_eq!(group.submit(&run).expect(200), receipt);
        most_passed = most_passed.max(passed.len());

        let seen = group.seen_by(&name);
        let rows = seen["rows"].as_array().unwrap().iter();
        let rows: Vec<_> =
            rows.map(|row| json!([row["name"], row["score"], row["runId"]])).collect();
        assert_eq!(json!(rows), json!(model));
        assert!(seen["me"] == seen["rows"][now] && seen["players"] == model.len(), "{seen}");
        let mut top = group.send(&name, "GET", "?rows=3", NOTHING).expect(200);
        assert_eq!(
            top["rows"].take(),
            json!(seen["rows"].as_array().unwrap()[..model.len().min(3)])
        );
        assert!(top["me"] == seen["me"] && top["players"] == seen["players"], "{top}");
    }
    assert!(most_passed > 3 && model.len() > 20);
}

fn only_the_groups_own_game_is_taken(engine: Engine) {
    let (site, bo) = (site(engine), Player::named("Bo"));
    let group = Group::create(&site, "Us", pack(1.05));
    let fruit = Group::create(&site, "Fruit", NOTHING);
    let tumble = finish(&bo, Game::new(Mode::Tumble.rules(), bo.origin(3)));
    for (group, run) in [
        (&group, bo.play(1)),
        (&group, play_with(&bo, 2, 1.08)),
        (&fruit, tumble),
        (&fruit, bo.play_daily(TODAY, 4)),
    ] {
        group.submit(&run).is_problem(422, "wrong_game");
    }
    let run = play_with(&bo, 5, 1.05);
    let submit = |fields| site.client.submit_with(&run, fields);
    submit(json!({ "group": group.code, "round": 2 })).is_problem(422, "wrong_game");
    submit(json!({ "group": "0123456789abcdef01234567" })).is_problem(404, "unknown_group");
    assert_eq!(site.database.count("runs"), 0);
    assert_eq!(submit(json!({ "group": group.code, "round": 1 })).expect(201)["rank"], 1);
}

fn a_game_for_a_past_round_or_a_replaced_skin_is_paid_and_not_ranked(engine: Engine) {
    let (site, bo) = (site(engine), Player::named("Bo"));
    let group = Group::create(&site, "Us", pack(1.05));
    let start = |round: Value| group.send("Ann", "POST", "/rounds", round);
    let in_round = |run: &Run, round: u32| {
        site.client.submit_with(run, json!({ "group": group.code, "round": round })).expect(201)
    };
    site.wait(7 * DAY - 1);
    assert_eq!(in_round(&play_with(&bo, 1, 1.05), 1)["rank"], 1);
    start(json!({ "round": 2, "days": 1 })).is_problem(409, "wrong_round");
    site.wait(1);
    assert_paid_and_unranked(&in_round(&play_with(&Player::named("Cy"), 2, 1.05), 1), "outOfDate");
    assert_eq!(group.names(), ["Bo"]);

    // Sent twice, as after a lost reply.
    (0..2).for_each(|_| _ = start(json!({ "round": 2, "days": 1 })).expect(204));
    let seen = group.seen_by("Bo");
    assert!(
        seen["round"] == 2 && seen["endsAt"] == site.now() + DAY && seen["skin"] == 1,
        "{seen}"
    );
    assert!(seen["rows"] == json!([]) && seen["lastWinner"]["name"] == "Bo", "{seen}");
    assert_paid_and_unranked(&in_round(&play_with(&bo, 3, 1.05), 1), "outOfDate");
    assert_eq!(in_round(&play_with(&bo, 4, 1.05), 2)["rank"], 1);

    // A late request ends no later round.
    group.send("Ann", "POST", "/end", json!({ "round": 1 })).expect(204);
    start(json!({ "round": 3, "days": 30 })).is_problem(409, "wrong_round");
    group.send("Ann", "POST", "/end", json!({ "round": 2 })).expect(204);
    start(json!({ "round": 3, "days": 30, "pack": pack(1.08) })).expect(204);
    assert_eq!(group.send("Bo", "GET", "/skin", NOTHING).expect(200), pack(1.08));
    assert_paid_and_unranked(&group.submit(&play_with(&bo, 5, 1.05)).expect(201), "outOfDate");
    assert_eq!(group.submit(&play_with(&bo, 6, 1.08)).expect(201)["rank"], 1);

    site.wait(30 * DAY);
    start(json!({ "round": 4, "days": 7, "dropSkin": true })).expect(204);
    group.send("Bo", "GET", "/skin", NOTHING).is_problem(404, "not_found");
    assert_eq!(group.submit(&bo.play(7)).expect(201)["rank"], 1);
    assert_eq!(site.database.sql("SELECT bytes FROM group_storage"), ["0"]);
}

fn only_the_owner_changes_a_group(engine: Engine) {
    let site = site(engine);
    let group = Group::create(&site, " \u{202e}Us\n", NOTHING);
    let run = group.submit(&Player::named("Cy").play(1)).expect(201)["runId"].take();
    let before = group.seen_by("Ann");
    for (method, path, body) in [
        ("PUT", "", json!({ "title": "Mine" })),
        ("DELETE", "", NOTHING),
        ("POST", "/end", json!({ "round": 1 })),
        ("POST", "/rounds", json!({ "round": 2, "days": 1 })),
        ("PUT", &format!("/players/{run}"), json!({ "removed": true })),
    ] {
        group.send("Bo", method, path, body).is_problem(403, "not_owner");
    }
    assert!(group.seen_by("Ann") == before && before["title"] == "Us" && before["role"] == "owner");
    let renamed = group.send("Ann", "PUT", "", json!({ "title": "西".repeat(41) })).expect(200);
    assert!(
        renamed["title"] == "西".repeat(40) && group.seen_by("Bo")["title"] == renamed["title"]
    );
}

fn a_removed_player_stays_out_until_they_are_let_back_in(engine: Engine) {
    let (site, [ann, bo]) = (site(engine), ["Ann", "Bo"].map(Player::named));
    let [group, other] = ["Us", "Them"].map(|title| Group::create(&site, title, NOTHING));
    let id = |group: &Group, run| group.submit(&run).expect(201)["runId"].as_i64().unwrap();
    let (own, his, elsewhere) =
        (id(&group, ann.play(1)), id(&group, bo.play(1)), id(&other, bo.play(2)));
    let (public, both) = (site.enter(&bo.play(3)), group.names());
    let remove = |run: i64, removed: bool| {
        group.send("Ann", "PUT", &format!("/players/{run}"), json!({ "removed": removed }))
    };
    remove(own, true).is_problem(400, "bad_request");
    [elsewhere, public].into_iter().for_each(|run| remove(run, true).is_problem(404, "not_found"));
    remove(his, true).expect(204);

    // Neither leaving and joining again, nor the host's moderation, brings him back.
    ["DELETE", "PUT"]
        .iter()
        .for_each(|method| _ = group.send("Bo", method, "/me", NOTHING).expect(204));
    [true, false].into_iter().for_each(|hidden| site.set_hidden(HideTarget::Player, his, hidden));
    assert_paid_and_unranked(&group.submit(&bo.play(4)).expect(201), "hidden");
    assert_eq!((group.names(), other.names()), (vec!["Ann".into()], vec!["Bo".into()]));
    assert_eq!(site.client.run_ids("recent"), [public]);
    site.client.get(&format!("/api/runs/{his}?group={}", group.code)).is_problem(404, "not_found");
    let (seen, owners) = (group.seen_by("Bo"), group.seen_by("Ann"));
    assert!(seen["role"] == "removed" && seen["removed"] == json!([]), "{seen}");

    assert_eq!(owners["removed"][0]["name"], "Bo");
    remove(owners["removed"][0]["runId"].as_i64().unwrap(), false).expect(204);
    assert_eq!(group.names().len(), both.len());
    assert_eq!(group.seen_by("Bo")["me"]["score"], bo.play(1).score.max(bo.play(4).score));
}

fn titles_of(site: &Site, player: &str) -> Vec<Value> {
    let record = site.client.as_player(&Player::named(player)).get("/api/me/record").expect(200);
    record["groups"].as_array().unwrap().iter().map(|group| group["title"].clone()).collect()
}

fn a_players_groups_follow_their_secret(engine: Engine) {
    let site = site(engine);
    let [first, second] = ["First", "Second"].map(|title| Group::create(&site, title, NOTHING));
    assert_eq!(second.seen_by("Bo")["role"], "visitor");
    second.send("Bo", "PUT", "/me", NOTHING).expect(204);
    site.wait(1);
    first.submit(&Player::named("Bo").play(1)).expect(201);
    assert_eq!(
        [titles_of(&site, "Ann"), titles_of(&site, "Bo")],
        [["Second", "First"], ["First", "Second"]]
    );
    first.send("Bo", "DELETE", "/me", NOTHING).expect(204);
    first.send("Ann", "DELETE", "/me", NOTHING).is_problem(400, "bad_request");
    assert_eq!((titles_of(&site, "Bo"), first.names()), (vec![json!("Second")], vec!["Bo".into()]));
}

fn a_link_says_whether_its_group_was_deleted_or_has_expired(engine: Engine) {
    let (site, bo) = (site(engine), Player::named("Bo"));
    let [deleted, old] = ["A", "B"].map(|title| Group::create(&site, title, pack(1.05)));
    let assert_gone = |group: &Group, why, nonce| {
        for path in ["", "/skin", "/skin.bin", "/preview.jpg"] {
            group.send("Ann", "GET", path, NOTHING).is_problem(404, why);
        }
        assert_paid_and_unranked(
            &group.submit(&play_with(&bo, nonce, 1.05)).expect(201),
            "outOfDate",
        );
    };
    deleted.send("Bo", "POST", "/reports", json!({ "reason": "Rude" })).expect(204);
    (0..2).for_each(|_| _ = deleted.send("Ann", "DELETE", "", NOTHING).expect(204));
    assert_gone(&deleted, "group_deleted", 1);
    assert_eq!(["group_skins", "group_reports"].map(|table| site.database.count(table)), [1, 0]);

    site.wait(37 * DAY - 1);
    assert_eq!(
        (old.seen_by("Bo")["title"].take(), titles_of(&site, "Ann")),
        (json!("B"), vec![json!("B")])
    );
    site.wait(1);
    assert_gone(&old, "group_expired", 2);
    assert!(titles_of(&site, "Ann").is_empty());
    // A server sweeps as it starts.
    site.add_server(taking_skins);
    eventually(|| (site.database.count("group_skins") == 0).then_some(()));
    assert_gone(&old, "group_expired", 3);
    assert_eq!(site.database.sql("SELECT bytes FROM group_storage"), ["0"]);
    assert_eq!(site.database.sql("SELECT title FROM friend_groups"), ["", ""]);
}

fn runs_that_race_with_a_deletion_are_all_paid(engine: Engine) {
    let site = site(engine);
    let here = Group::create(&site, "Us", pack(1.0));
    let there = Group { code: here.code.clone(), client: site.add_server(taking_skins) };
    let runs: Vec<_> = (0..8).map(|number| Player::named(&format!("P{number}")).play(1)).collect();
    at_once(9, |number| match runs.get(number) {
        Some(run) => {
            assert_eq!([&here, &there][number % 2].submit(run).expect(201)["rewarded"], true)
        }
        None => {
            eventually(|| (site.database.count("runs") > 1).then_some(()));
            here.send("Ann", "DELETE", "", NOTHING).expect(204);
        }
    });
    assert_eq!(["runs", "group_members"].map(|table| site.database.count(table)), [8, 0]);
}
