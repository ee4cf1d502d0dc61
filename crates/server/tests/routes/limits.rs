//! What keeps one caller from spoiling it for the rest.

use std::num::{NonZeroU32, NonZeroUsize};

use melonforge_api::MAX_BODY_BYTES;
use melonforge_testbed::{Engine, Player, at_once, eventually, on_both_engines};
use serde_json::json;

use crate::site::Site;

on_both_engines!(
    a_body_may_reach_the_limit_but_not_pass_it,
    a_replay_may_reach_the_work_limit_but_not_pass_it,
    a_full_queue_refuses_with_503_and_the_refused_can_come_again,
    each_address_has_its_own_rates_and_only_a_trusted_proxy_can_name_one,
    long_verifications_use_up_an_addresss_writes,
);

fn a_body_may_reach_the_limit_but_not_pass_it(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play(1));
    let ann = site.client.as_player(&run.player);
    let body = json!({ "replay": run.replay.to_string() }).to_string();
    let padded = |length: usize| body.clone() + &" ".repeat(length - body.len());
    for length in [MAX_BODY_BYTES + 1, 10_000_000] {
        ann.send("POST", "/api/runs", padded(length)).is_problem(413, "too_large");
    }
    let long_replay = json!({ "replay": "A".repeat(256 * 1024 + 1) }).to_string();
    ann.send("POST", "/api/runs", &long_replay).is_problem(413, "too_large");
    ann.send("POST", "/api/runs", padded(MAX_BODY_BYTES)).expect(201);
    let text = run.replay.to_string();
    let longest = json!({ "replay": text.clone() + &" ".repeat(256 * 1024 - text.len()) });
    ann.send("POST", "/api/runs", longest.to_string()).expect(200);
}

fn a_replay_may_reach_the_work_limit_but_not_pass_it(engine: Engine) {
    let run = Player::named("Ann").play(1);
    let work = run.replay.play().unwrap().work();
    let site = Site::with(engine, |config| config.limits.work = work - 1);
    site.client.submit(&run).is_problem(422, "too_costly");
    site.add_server(|config| config.limits.work = work).enter(&run);
}

fn a_full_queue_refuses_with_503_and_the_refused_can_come_again(engine: Engine) {
    let site = Site::with(engine, |config| {
        (config.limits.verifiers, config.limits.queue) = (NonZeroUsize::MIN, 1);
    });
    let mut nonces = 0..;
    let (run, refusal) = eventually(|| {
        site.wait(3000);
        let nonce = nonces.next()?;
        let runs = at_once(8, |number| Player::named(&number.to_string()).play(nonce));
        let replies = at_once(8, |number| site.client.submit(&runs[number]));
        runs.into_iter().zip(replies).find(|(_, reply)| reply.status != 201)
    });
    refusal.is_problem(503, "busy");
    assert_eq!(refusal.header("retry-after"), Some("2"));
    site.enter(&run);
}

fn each_address_has_its_own_rates_and_only_a_trusted_proxy_can_name_one(engine: Engine) {
    let site = Site::new(engine);
    let [direct, proxied] = ["10.0.0.0/8", "127.0.0.1/32"].map(|proxy| {
        site.add_server(|config| {
            (config.limits.read_rate, config.limits.write_rate) =
                (NonZeroU32::new(1), NonZeroU32::new(1));
            config.trusted_proxies = vec![proxy.parse().unwrap()];
        })
    });
    let senders = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    for (server, expected) in [(&direct, [200, 429, 429]), (&proxied, [200, 200, 429])] {
        let read = |sender| server.with("x-forwarded-for", sender).get("/api/skins").status;
        assert_eq!(senders.map(read), expected);
    }
    let rename =
        || direct.as_player(&Player::named("Ann")).send("PUT", "/api/me", r#"{"name":""}"#);
    rename().expect(200);
    let refusal = rename();
    refusal.is_problem(429, "rate_limited");
    assert!((1..=60).contains(&refusal.header("retry-after").unwrap().parse().unwrap()));
}

fn long_verifications_use_up_an_addresss_writes(engine: Engine) {
    let run = Player::named("Ann").play(1);
    let site = Site::with(engine, |config| {
        config.limits.work = run.replay.play().unwrap().work() - 1;
        config.limits.write_rate = NonZeroU32::new(4);
    });
    let statuses = [0; 3].map(|_| site.client.submit(&run).status);
    assert_eq!(statuses, [422, 422, 429]);
}
