//! How large and how costly one request may be, and how many may wait.

use std::num::NonZeroUsize;

use melonforge_api::MAX_BODY_BYTES;
use melonforge_testbed::{Engine, Player, at_once, eventually, on_both_engines};
use serde_json::json;

use crate::site::Site;

on_both_engines!(
    a_body_may_reach_the_limit_but_not_pass_it,
    a_replay_may_reach_the_work_limit_but_not_pass_it,
    a_full_queue_refuses_with_503_and_the_refused_can_come_again,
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
