//! Each skin that a server was started with has leaderboards of its own.

use melonforge_game::Mode;
use melonforge_server::{Config, Skin};
use melonforge_testbed::{Engine, Player, on_both_engines};
use serde_json::{Value, json};

use crate::group_site::{discs, play_with};
use crate::site::Site;

on_both_engines!(
    only_the_servers_own_skins_have_leaderboards,
    skins_with_the_same_shapes_share_no_row_in_whatever_order_they_are_given,
);

fn hosting<const COUNT: usize>(skins: [(&str, f32); COUNT]) -> impl FnOnce(&mut Config) {
    let skin = |(name, radius): (&str, _)| Skin {
        name: name.into(),
        shapes: vec![(Mode::Classic, discs(radius))],
    };
    move |config| (config.skins, config.limits.run_interval) = (skins.map(skin).into(), 0)
}

fn only_the_servers_own_skins_have_leaderboards(engine: Engine) {
    let (site, ann) = (Site::with(engine, hosting([("Plums", 1.05)])), Player::named("Ann"));
    let ranked = site.enter(&play_with(&ann, 1, 1.05));
    for (run, fields) in [
        (play_with(&ann, 2, 1.08), json!({})),
        (play_with(&ann, 3, 1.05), json!({ "skin": "Pears" })),
        (play_with(&ann, 4, 1.05), json!({ "unranked": true })),
        (ann.play(5), json!({ "unranked": true })),
        (ann.play(6), json!({ "skin": "Plums" })),
    ] {
        let receipt = site.client.submit_with(&run, fields).expect(201);
        assert!(receipt["rank"].is_null() && receipt["rewarded"] == true, "{receipt}");
        let path = format!("/api/runs/{}", receipt["runId"]);
        site.client.get(&path).is_problem(404, "not_found");
        site.client.as_player(&ann).get(&path).expect(200);
    }

    // It is the value that 1.0.0 gave, and stored the runs under.
    let id = discs(1.05).digest(Mode::Classic).unwrap();
    let skins = site.client.get("/api/skins").expect(200);
    assert_eq!(skins, json!({ "skins": [{ "name": "Plums", "shapes": { "classic": id } }] }));
    assert_eq!(site.database.sql("SELECT DISTINCT board FROM bests"), [format!("classic/1/{id}")]);
    for selection in
        [format!("shapes={id}"), "skin=Plums".into(), format!("skin=Plums&shapes={id}")]
    {
        assert_eq!(site.client.run_ids(&format!("all&{selection}")), [ranked]);
    }
    assert!(site.client.run_ids("all").is_empty() && site.client.run_ids("recent").is_empty());
    let path = format!("/api/boards/classic?shapes={}", discs(1.08).digest(Mode::Classic).unwrap());
    site.client.get(&path).is_problem(404, "unknown_shapes");
}

fn skins_with_the_same_shapes_share_no_row_in_whatever_order_they_are_given(engine: Engine) {
    let mut skins = [("Cats", 1.0), ("Dogs", 1.0), ("Plums", 1.05), ("Pears", 1.05)];
    let (site, ann) = (Site::with(engine, hosting(skins)), Player::named("Ann"));
    let enter = |nonce, (name, radius)| {
        let receipt =
            site.client.submit_with(&play_with(&ann, nonce, radius), json!({ "skin": name }));
        (name, receipt.expect(201)["runId"].as_i64().unwrap())
    };
    let mut ids: Vec<_> = (0..).zip(skins).map(|(nonce, skin)| enter(nonce, skin)).collect();
    let public = site.enter(&ann.play(9));

    skins.reverse();
    ids.reverse();
    let reversed = site.add_server(hosting(skins));
    let described = reversed.get("/api/skins").expect(200)["skins"].take();
    for (place, (name, id)) in ids.iter().enumerate() {
        let shapes = described[place]["shapes"]["classic"].as_str().unwrap();
        assert_eq!(reversed.run_ids(&format!("all&shapes={shapes}")), [*id], "{name}");
        assert_eq!(reversed.run_ids(&format!("recent&skin={name}")), [*id]);
    }
    assert_eq!(reversed.run_ids("recent"), [public]);
    // A run that names no skin goes where it always went.
    let unnamed = reversed.submit_with(&play_with(&ann, 10, 1.05), Value::Null).expect(201);
    assert!(reversed.run_ids("recent&skin=Plums").contains(&unnamed["runId"].as_i64().unwrap()));
}
