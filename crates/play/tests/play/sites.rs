//! Pages that share an origin, and what 1.0.0 left there.

use melonforge_api::{Backend, Code};
use melonforge_play::saves::{Backdrop, Site};
use serde_json::json;

use crate::browser::{Profile, exported, game, served};

const SECRET: &str = "ANj5iaBRL_DbmsCJy1HgEPcf-0umhEhx";

fn for_another_origin(path: &str) -> Site {
    Site { backend: Backend::Server("https://example.com/".into()), ..exported(path) }
}

#[test]
fn each_page_has_its_own_game_and_skin_and_each_server_its_own_player() {
    let browser = Profile::default();
    let sites =
        [served(""), served("a/"), served("b/"), for_another_origin("c.html"), exported("d.html")];
    let mut secrets = Vec::new();
    for (site, nonce) in sites.iter().zip(0..) {
        let mut saves = browser.open(site);
        saves.inherit_game(&|_| true);
        assert_eq!(saves.game.load(), None);
        saves.game.keep(&game(nonce, 3), 1);
        saves.choose_skin(&site.page, "");
        secrets.extend(site.server().map(|_| saves.identity.get().secret.clone()));
    }
    for (site, nonce) in sites.iter().zip(0..) {
        assert_eq!(browser.game(site), Some(game(nonce, 3)));
        assert_eq!(browser.open(site).skin("").as_ref(), Some(&site.page));
    }
    secrets.sort();
    secrets.dedup();
    assert_eq!(secrets.len(), 4);
}

#[test]
fn a_server_starts_with_the_origins_backdrop_and_takes_down_only_its_own() {
    let browser = Profile::default();
    browser.put("backdrop", json!({ "id": "village", "picture": "data:" }));
    let chosen = |site: &Site| browser.open(site).backdrop.get().id.clone();
    for site in [served("a/"), for_another_origin("b.html")] {
        assert_eq!(chosen(&site), "village");
        browser.open(&site).backdrop.change(&mut |backdrop| *backdrop = Backdrop::default());
        assert_eq!([chosen(&site), chosen(&exported("c.html"))], ["", "village"]);
    }
}

#[test]
fn a_game_of_the_first_release_goes_to_one_page_that_knows_it() {
    for (key, site) in
        [("game", served("a/")), ("game https://example.com/", for_another_origin("a/"))]
    {
        let browser = Profile::default();
        browser.put(key, json!({ "replay": game(1, 3).to_string() }));
        let inherited = [("x/", false), ("a/", true), ("y/", true)].map(|(path, knows)| {
            let mut saves = browser.open(&Site { page: served(path).page, ..site.clone() });
            saves.inherit_game(&|_| knows);
            saves.game.load()
        });
        assert_eq!(inherited, [None, Some(game(1, 3)), None]);
    }
}

#[test]
fn its_player_stays_that_of_every_server_on_the_origin_and_of_no_other() {
    let browser = Profile::default();
    browser.put("player", json!({ "secret": SECRET, "name": "Ann" }));
    browser.open(&served("")).identity.rename("Anna");
    let secret = |site| browser.open(&site).identity.get().secret.clone();
    assert_eq!([served(""), served("a/"), exported("b/")].map(secret), [SECRET; 3]);
    assert_ne!(secret(for_another_origin("")), SECRET);
}

#[test]
fn a_daily_game_that_it_set_aside_as_late_is_sent_again() {
    let browser = Profile::default();
    let games = ["daily_closed", "wrong_player"]
        .map(|code| json!({ "replay": code, "score": 1, "secret": SECRET, "refusal": code }));
    browser.put("outbox https://example.org/", json!({ "games": games, "sent_at": 5 }));
    let refusals: Vec<_> =
        browser.tab().outbox.get().games.iter().map(|game| game.refusal).collect();
    assert_eq!(refusals, [None, Some(Code::WrongPlayer)]);
}
