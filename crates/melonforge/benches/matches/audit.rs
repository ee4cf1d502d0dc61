//! After a run: every drop has arrived once, and each match that has ended has one result and has paid once.

use melonforge_game::Recording;
use melonforge_testbed::Client;
use serde_json::json;

use crate::load::Played;
use crate::script::LAST_TICK;

pub fn check(client: &Client, played: &Played) {
    for (script, record) in played.fixture.scripts.iter().zip(played.records.iter().rev()) {
        let all = script.play(0..LAST_TICK).drops;
        let is_whole = record.received.iter().zip(all).all(|(&(tick, _), drop)| tick == drop.0);
        assert!(is_whole, "a drop was lost or doubled");
    }
    if played.is_due {
        check_result(client, played);
        check_loot(client, played);
    }
}

fn check_result(client: &Client, Played { fixture, records, .. }: &Played) {
    let [first, second] = records.each_ref().map(|it| &it.result.as_ref().expect("it has ended").0);
    assert_eq!(first, second);
    let stored = client.get(&format!("/api/matches/{}", fixture.code)).expect(200);
    assert_eq!(
        (&stored["replay"], &stored["scores"]),
        (&json!(first.replay), &json!(first.scores))
    );
    let Ok(Recording::Match(replay)) = first.replay.parse() else { panic!("it is no match") };
    assert_eq!(replay.forfeited, [false; 2]);
    for (script, record) in fixture.scripts.iter().zip(records) {
        let (made, all) = (&replay.inputs[record.side], script.play(0..LAST_TICK).drops);
        // A board that has overflowed takes no more.
        assert!(!made.is_empty() && made.iter().zip(all).all(|(made, drop)| made.tick == drop.0));
    }
}

fn check_loot(client: &Client, Played { fixture, records, .. }: &Played) {
    for (script, record) in fixture.scripts.iter().zip(records) {
        assert_ne!(record.loot.as_ref().expect("it has paid").0, "null");
        assert_eq!(client.as_player(&script.player()).warehouse()["revision"], 1);
    }
}
