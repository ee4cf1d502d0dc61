//! Loot that has found a warehouse full.

use melonforge_forge::{Dice, GameTally, Tables, Warehouse};
use melonforge_testbed::{Engine, Player, on_both_engines};
use serde_json::{Value, json};

use crate::site::Site;

on_both_engines!(waiting_loot_is_not_rewritten_and_comes_in_whole_and_oldest_first);

fn waiting_loot_is_not_rewritten_and_comes_in_whole_and_oldest_first(engine: Engine) {
    let (site, player) = (Site::new(engine), Player::named("Ann"));
    let (ann, lock) = (site.client.as_player(&player), json!({ "item": 1, "locked": true }));
    ann.post("warehouse/lock", lock.clone()).expect(200);
    // As 1.0.0 stored it, with the waiting items in the save.
    let (tables, mut warehouse, mut dice) =
        (Tables::standard(), Warehouse::default(), Dice::new(1, 0));
    let tally = GameTally { score: 3000, merged: [9; 11] };
    let won = (0..500).flat_map(|_| warehouse.reward(&tables, tally, &mut dice).items);
    let mut won: Vec<Value> = won.map(|item| json!(item)).collect();
    site.database.sql(&format!("UPDATE warehouses SET save = '{}'", warehouse.save()));
    assert_eq!(ann.warehouse()["waiting"], 500);
    ann.post("warehouse/collect", json!({})).is_problem(409, "warehouse_full");

    ann.post("warehouse/lock", lock.clone()).expect(200);
    let save_length = || site.database.sql("SELECT CAST(LENGTH(save) AS BIGINT) FROM warehouses");
    let length = save_length();
    let receipt = site.client.submit(&player.play(1)).expect(201);
    won.extend(receipt["loot"]["items"].as_array().unwrap().clone());
    assert!(won.len() > 2500 && ann.warehouse()["waiting"] == won.len() - 2000);
    assert_eq!(site.database.count("waiting_items"), won.len() - 2000);
    assert!(
        length == save_length() && length[0].parse::<usize>().unwrap() < warehouse.save().len()
    );

    for (salvaged, last) in [(2..=4, 2003), (5..=1000, won.len())] {
        let first_kept = *salvaged.end();
        ann.post("warehouse/salvage", json!({ "items": Vec::from_iter(salvaged) })).expect(200);
        ann.post("warehouse/collect", json!({})).expect(200);
        let now = ann.warehouse();
        assert!(now["items"].as_array().unwrap()[1..] == won[first_kept..last]);
        assert_eq!(now["waiting"], won.len() - last);
        assert_eq!(site.database.count("waiting_items"), won.len() - last);
    }
    ann.post("warehouse/collect", json!({})).is_problem(409, "nothing_to_take");
}
