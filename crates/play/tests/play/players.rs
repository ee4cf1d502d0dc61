//! Who wins when the browser, its cookie and the server disagree.

use melonforge_play::saves::{Identity, Player, Source};
use serde_json::json;

use crate::browser::Profile;

fn secret(name: &str) -> String {
    format!("{name:~<32}")
}

fn ann() -> Player {
    Player::new(secret("ann"), "Ann", Source::Settled)
}

/// The name and whether it must be sent, after the server has said `name`.
fn after_hearing(identity: &mut Identity, name: Option<&str>) -> (String, bool) {
    let asked = identity.get().clone();
    identity.hear_name(&asked, name);
    (identity.get().name.clone(), identity.get().has_unsent_name())
}

#[test]
fn the_cookie_restores_its_player_however_many_visits_that_takes() {
    let browser = Profile::default();
    let stand_in = browser.tab().identity.put_to_use().clone();
    let mut later = browser.tab().identity;
    assert!(!later.hear_cookie(&secret("ann")));
    assert_eq!(later.get().secret, secret("ann"));
    assert_eq!(later.find(stand_in.id()), Some(stand_in));
}

#[test]
fn only_a_recovery_replaces_another_players_cookie() {
    let mut identity = Profile::default().tab().identity;
    let own = identity.get().secret.clone();
    assert!(!identity.hear_cookie(&own) && !identity.hear_cookie(&secret("bo")));
    assert_eq!(identity.get().secret, own);
    identity.recover(ann());
    assert!(identity.hear_cookie(&own) && !identity.hear_cookie(&secret("ann")));
    assert_eq!(identity.former(), [], "a player who has done nothing is not kept");
}

#[test]
fn a_replaced_player_can_be_returned_to_with_their_unsent_name() {
    let mut identity = Profile::default().tab().identity;
    identity.rename("Bo");
    let bo = identity.get().clone();
    identity.recover(ann());
    identity.recover(Player::new(bo.secret.clone(), "Older name", Source::Settled));
    assert!(identity.get().name == "Bo" && identity.get().has_unsent_name());
    assert_eq!(identity.former().iter().map(Player::id).collect::<Vec<_>>(), [ann().id()]);
}

#[test]
fn only_an_edit_outranks_the_servers_name() {
    let mut identity = Profile::default().tab().identity;
    identity.recover(ann());
    assert_eq!(after_hearing(&mut identity, Some("Anna")), ("Anna".into(), false));
    assert_eq!(after_hearing(&mut identity, Some("Player")), (String::new(), false));
    assert!(!identity.rename(" ") && identity.rename("One"));
    assert_eq!(after_hearing(&mut identity, Some("Anna")), ("One".into(), true));

    let sent = identity.get().clone();
    identity.rename("Two");
    identity.name_was_sent(&sent);
    assert!(identity.get().has_unsent_name());
    let again = identity.get().clone();
    identity.name_was_sent(&again);
    identity.hear_name(&sent, Some("A slow reply"));
    assert_eq!(after_hearing(&mut identity, None), ("Two".into(), true));
}

#[test]
fn a_name_from_the_first_release_is_sent_only_to_a_server_that_has_none() {
    for (theirs, ours, unsent) in
        [(Some("Newer"), "Newer", false), (Some("Player"), "Ann", true), (None, "Ann", true)]
    {
        let browser = Profile::default();
        browser.put("player", json!({ "secret": secret("ann"), "name": "Ann" }));
        assert_eq!(after_hearing(&mut browser.tab().identity, theirs), (ours.into(), unsent));
    }
}
