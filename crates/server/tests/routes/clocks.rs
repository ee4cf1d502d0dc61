//! A server whose clock is wrong for a while.

use melonforge_testbed::{Client, Engine, Player, on_both_engines};
use serde_json::json;

use crate::site::{DAY, HOUR, Site};

on_both_engines!(
    games_are_paid_whichever_way_the_clock_is_stepped,
    idle_loot_runs_again_once_its_player_looks_or_claims,
);

const YEAR: i64 = 365 * DAY;

fn games_are_paid_whichever_way_the_clock_is_stepped(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    for (nonce, step) in (0..).zip([YEAR, -YEAR, 3000, -50 * YEAR, 3000, 50 * YEAR]) {
        site.wait(step);
        assert_eq!(site.client.submit(&ann.play(nonce)).expect(201)["rewarded"], true, "{step}");
    }
}

fn idle_loot_runs_again_once_its_player_looks_or_claims(engine: Engine) {
    let site = Site::new(engine);
    let claim = |client: &Client| client.send("POST", "/api/adventure/claim", "");
    site.wait(YEAR);
    let [ann, bo] = ["Ann", "Bo"].map(|name| {
        let client = site.client.as_player(&Player::named(name));
        client.post("warehouse/wear", json!({ "item": 1 })).expect(200);
        let fight = client.post("adventure/fight", json!({ "stage": 1 })).expect(200);
        assert_eq!(fight["fight"]["won"], true);
        client
    });
    site.wait(-YEAR);
    assert_eq!(ann.warehouse()["idle"]["since"], site.now());
    claim(&bo).is_problem(409, "nothing_to_take");
    site.wait(HOUR);
    for client in [ann, bo] {
        assert_eq!(claim(&client).expect(200)["gained"]["materials"]["iron"], 3);
    }
}
