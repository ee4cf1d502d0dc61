//! The warehouse and the adventure.

use melonforge_testbed::{Client, Engine, Player, at_once, eventually, on_both_engines};
use serde_json::{Value, json};

use crate::site::{DAY, HOUR, Site};

on_both_engines!(
    a_new_player_sees_nine_swords_and_the_tables_and_fuses_them,
    thirty_two_fusions_of_the_same_items_on_two_servers_give_one_success,
    a_repeated_key_gives_the_first_reply_again,
    the_keys_of_a_player_who_never_comes_back_are_forgotten,
    a_lock_since_the_preview_makes_the_fusion_fail_with_nothing_lost,
    every_other_action_is_stored_and_every_refusal_is_named,
    the_adventure_goes_by_the_servers_clock,
    a_run_pays_its_loot_once,
);

fn ann(site: &Site) -> Client {
    site.client.as_player(&Player::named("Ann"))
}

fn first_three() -> Value {
    json!({ "items": [1, 2, 3] })
}

fn items(warehouse: &Value) -> &Vec<Value> {
    warehouse["items"].as_array().unwrap()
}

fn stars_of_swords(warehouse: &Value) -> Vec<u64> {
    let swords = items(warehouse).iter().filter(|item| item["template"] == "wooden-sword");
    swords.map(|item| item["star"].as_u64().unwrap()).collect()
}

fn a_new_player_sees_nine_swords_and_the_tables_and_fuses_them(engine: Engine) {
    let site = Site::new(engine);
    let (ann, bo) = (ann(&site), site.client.as_player(&Player::named("Bo")));
    site.client.get("/api/warehouse").is_problem(401, "unauthorized");
    let new = ann.warehouse();
    let sword = json!({
        "id": 1, "template": "wooden-sword", "quality": "common", "star": 0, "enhance": 0, "level": 1,
        "wornBy": null, "locked": false,
    });
    sword
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(new["items"][0].get(field), Some(value)));
    assert_eq!(new["starMul"], json!([1.0, 1.5, 2.25, 3.375, 5.0625, 7.59375]));
    assert_eq!(new["fuseCost"][0], json!({ "iron": 8, "stone": 6, "gold": 600, "paper": 0 }));
    assert_eq!((&new["fuseQualityMul"]["rare"], site.database.count("players")), (&json!(1.6), 0));

    let made = &ann.post("warehouse/fuse", first_three()).expect(200)["gained"]["items"][0];
    assert_eq!(
        (items(&ann.warehouse()).last(), &made["origin"]),
        (Some(made), &json!({ "kind": "fused" }))
    );
    assert_eq!(ann.post("warehouse/fuse-all", json!({ "revision": 1 })).expect(200)["fusions"], 3);
    let after = ann.warehouse();
    assert_eq!((stars_of_swords(&after), &after["revision"]), (vec![2], &json!(2)));
    assert_eq!(after["materials"], json!({ "iron": 20, "stone": 15, "gold": 2000, "paper": 20 }));
    assert_eq!(bo.warehouse(), new);
}

fn thirty_two_fusions_of_the_same_items_on_two_servers_give_one_success(engine: Engine) {
    let site = Site::new(engine);
    let servers = [site.client.clone(), site.add_server(|_| {})];
    for (name, route, body, stars) in [
        ("Ann", "warehouse/fuse", first_three(), vec![0, 0, 0, 0, 0, 0, 1]),
        ("Bo", "warehouse/fuse-all", json!({ "revision": 0 }), vec![2]),
    ] {
        let clients = servers.each_ref().map(|server| server.as_player(&Player::named(name)));
        let mut statuses =
            at_once(32, |number| clients[number % 2].post(route, body.clone()).status);
        statuses.sort();
        assert_eq!(statuses, [&[200][..], &[409; 31]].concat());
        let warehouse = clients[0].warehouse();
        assert_eq!((stars_of_swords(&warehouse), &warehouse["revision"]), (stars, &json!(1)));
    }
    assert_eq!(ann(&site).warehouse()["materials"]["gold"], 4400);
}

fn a_repeated_key_gives_the_first_reply_again(engine: Engine) {
    let site = Site::new(engine);
    let other = site.add_server(|_| {}).as_player(&Player::named("Ann"));
    let keyed = |key| [ann(&site), other.clone()].map(|client| client.with("idempotency-key", key));
    let (clients, enhance) = (keyed("one"), json!({ "item": 1 }));
    let replies = at_once(8, |number| {
        clients[number % 2].post("warehouse/enhance", enhance.clone()).expect(200)
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(other.warehouse()["items"][0]["enhance"], 1);
    clients[0].post("warehouse/enhance", json!({ "item": 2 })).is_problem(422, "key_reused");
    clients[0].post("warehouse/wear", enhance.clone()).is_problem(422, "key_reused");

    // A refusal is a first reply too.
    let [fusing, _] = keyed("two");
    other.post("warehouse/lock", json!({ "item": 1, "locked": true })).expect(200);
    fusing.post("warehouse/fuse", first_three()).is_problem(409, "item_locked");
    other.post("warehouse/lock", json!({ "item": 1, "locked": false })).expect(200);
    fusing.post("warehouse/fuse", first_three()).is_problem(409, "item_locked");

    let bo = site.client.as_player(&Player::named("Bo")).with("idempotency-key", "one");
    bo.post("warehouse/fuse", first_three()).expect(200);
    site.wait(DAY);
    assert_eq!(clients[1].post("warehouse/enhance", enhance.clone()).expect(200), replies[0]);
    site.wait(1);
    clients[1].post("warehouse/enhance", enhance.clone()).expect(200);
    assert_eq!(
        (&other.warehouse()["items"][0]["enhance"], site.database.count("answers")),
        (&json!(2), 2)
    );
    let (longest, too_long) = ("k".repeat(255), "k".repeat(256));
    keyed(&longest)[0].post("warehouse/enhance", enhance.clone()).expect(200);
    keyed(&too_long)[0].post("warehouse/enhance", enhance).is_problem(400, "bad_request");
}

fn the_keys_of_a_player_who_never_comes_back_are_forgotten(engine: Engine) {
    let site = Site::new(engine);
    for (name, wait) in [("Ann", 1), ("Bo", DAY)] {
        let player = site.client.as_player(&Player::named(name));
        player.with("idempotency-key", name).post("warehouse/fuse", first_three()).expect(200);
        site.wait(wait);
    }
    site.add_server(|_| {});
    eventually(|| (site.database.sql("SELECT key FROM answers") == ["Bo"]).then_some(()));
}

fn a_lock_since_the_preview_makes_the_fusion_fail_with_nothing_lost(engine: Engine) {
    let site = Site::new(engine);
    let ann = ann(&site);
    ann.post("warehouse/lock", json!({ "item": 2, "locked": true })).expect(200);
    let before = ann.warehouse();
    ann.post("warehouse/fuse", first_three()).is_problem(409, "item_locked");
    ann.post("warehouse/fuse-all", json!({ "revision": 0 })).is_problem(409, "warehouse_changed");
    assert_eq!(ann.warehouse(), before);
}

fn every_other_action_is_stored_and_every_refusal_is_named(engine: Engine) {
    let site = Site::new(engine);
    let ann = ann(&site);
    let flute =
        |warehouse: Value| items(&warehouse).iter().find(|it| it["id"] == 14).unwrap().clone();
    assert_eq!(flute(ann.warehouse())["affixes"], json!([]));
    for (route, body) in [
        ("identify", json!({ "item": 14 })),
        ("enhance", json!({ "item": 14, "to": 1 })),
        ("wear", json!({ "item": 14 })),
        ("take-off", json!({ "item": 12 })),
        ("salvage", json!({ "items": [12, 9] })),
        ("fuse-all", json!({ "revision": 5, "kind": "manual" })),
    ] {
        ann.post(&format!("warehouse/{route}"), body).expect(200);
    }
    let before = ann.warehouse();
    let flute = flute(before.clone());
    assert!(
        flute["affixes"][0]["value"].is_u64() && flute["enhance"] == 1 && flute["wornBy"] == "hero"
    );
    assert_eq!(before["materials"], json!({ "iron": 59, "stone": 46, "gold": 4270, "paper": 12 }));
    for (route, body, code) in [
        ("warehouse/identify", json!({ "item": 14 }), "already_identified"),
        ("warehouse/salvage", json!({ "items": [1, 14] }), "item_worn"),
        ("warehouse/salvage", json!({ "items": [9] }), "no_such_item"),
        ("warehouse/fuse", json!({ "items": [1, 1, 2] }), "item_named_twice"),
        ("warehouse/fuse", json!({ "items": [1, 2, 10] }), "mixed_group"),
        ("warehouse/fuse", json!({ "items": [2, 3, 4] }), "not_oldest"),
        ("warehouse/fuse-all", json!({ "revision": 6, "kind": "manual" }), "too_few_items"),
        ("warehouse/collect", json!({}), "nothing_to_take"),
        ("adventure/fight", json!({ "stage": 2 }), "stage_closed"),
    ] {
        ann.post(route, body).is_problem(409, code);
    }
    assert_eq!(ann.warehouse(), before);
}

fn the_adventure_goes_by_the_servers_clock(engine: Engine) {
    let site = Site::new(engine);
    let ann = ann(&site);
    ann.post("warehouse/wear", json!({ "item": 1 })).expect(200);
    let fights: Vec<_> =
        (0..8).map(|_| ann.post("adventure/fight", json!({ "stage": 1 })).expect(200)).collect();
    assert!(fights[0]["fight"]["won"] == true && fights[0]["change"]["stock"]["cleared"] == 1);
    assert!(fights.iter().any(|other| other["fight"]["blows"] != fights[0]["fight"]["blows"]));
    ann.send("POST", "/api/adventure/claim", "").is_problem(409, "nothing_to_take");
    site.wait(20 * HOUR);
    assert_eq!(ann.get("/api/warehouse").expect(200)["now"], site.now());
    let claims = at_once(4, |_| ann.send("POST", "/api/adventure/claim", ""));
    let paid: Vec<_> = claims.iter().filter(|claim| claim.status == 200).collect();
    let [claim] = paid[..] else { panic!("{claims:?}") };
    assert_eq!(
        (items(&claim.json["gained"]).len(), &claim.json["gained"]["materials"]["iron"]),
        (12, &json!(24))
    );
}

fn a_run_pays_its_loot_once(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play(1));
    let before = ann(&site).warehouse();
    let replies = at_once(4, |_| site.client.submit(&run).json);
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    let (loot, after) = (&replies[0]["loot"], ann(&site).warehouse());
    assert_eq!(loot["items"][0]["origin"], json!({ "kind": "game", "score": run.score }));
    assert_eq!(*items(&after), [items(&before).clone(), items(loot).clone()].concat());
    let gold = |of: &Value| of["materials"]["gold"].as_u64().unwrap();
    assert_eq!(gold(loot), 100 * u64::from(run.replay.play().unwrap().merged()[5]));
    assert!(gold(loot) > 0 && gold(&after) == gold(&before) + gold(loot));
}
