//! What becomes of matches that nobody attends to.

use melonforge_api::matches::Closing;
use melonforge_game::Format;
use melonforge_testbed::{Contender, Engine, eventually, match_replay, next_turn, on_both_engines};
use serde_json::json;

use super::venue::{ann, cy};
use crate::site::{DAY, HOUR, Site};

on_both_engines!(
    old_invitations_go_a_match_with_no_server_is_drawn_and_after_a_month_that_goes_too
);

/// Gives the code of a match whose server has stopped after a few drops.
fn abandoned(site: &Site) -> String {
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let (server, wait_for_end) = site.add_server_until(async { _ = stopped.await }, |_| {});
    let code = server.invite(Format::Duel);
    let mut pair = Contender::pair([&server; 2], &code);
    (0..2).for_each(|_| assert!(next_turn(&mut pair)));
    drop(stop);
    wait_for_end();
    pair.iter().for_each(|it| assert_eq!(it.socket.closing(), Closing::TryAgain));
    code
}

fn old_invitations_go_a_match_with_no_server_is_drawn_and_after_a_month_that_goes_too(
    engine: Engine,
) {
    let site = Site::new(engine);
    let code = abandoned(&site);
    site.client.invite(Format::Sprint);
    let wanted = json!({ "format": "duel", "mode": "classic" });
    site.client.as_player(&cy()).post("matches/quick", wanted).expect(200);

    // A lone server charges the absent, which takes short steps. Any other waits for theirs to come back.
    let step = if engine == Engine::Sqlite { 1500 } else { 3000 };
    let revision = || site.database.sql("SELECT MAX(revision) FROM match_states");
    let view = || site.client.get(&format!("/api/matches/{code}"));
    let mut written = revision();
    site.wait(HOUR);
    let ended = eventually(|| {
        if std::mem::replace(&mut written, revision()) != written {
            site.wait(step);
        }
        Some(view().expect(200)).filter(|view| view["phase"] == "over")
    });
    let replay = match_replay(ended["replay"].as_str().unwrap());
    assert!(ended["winner"].is_null() && replay.forfeited == [true; 2]);
    assert!(replay.inputs.iter().all(|inputs| !inputs.is_empty()));
    let count = |tables: [&str; 3]| tables.map(|table| site.database.count(table));
    eventually(|| {
        (count(["matches", "match_drops", "match_states WHERE is_live = 1"]) == [1, 0, 0])
            .then_some(())
    });

    site.wait(30 * DAY);
    eventually(|| (site.database.count("match_seekers") == 0).then_some(()));
    view().expect(200);
    site.wait(HOUR);
    eventually(|| (count(["matches", "match_states", "match_drops"]) == [0; 3]).then_some(()));
    assert_eq!(site.client.knock(&code, &ann()).closing(), Closing::UnknownMatch);
}
