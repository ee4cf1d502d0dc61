//! The records of `localStorage`, and the backup file. `e2e/tests/released.spec.ts` opens what needs a page.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use melonforge_api::{Backend, PerMode};
use melonforge_forge::GameTally;
use melonforge_game::{Format, Mode};
use melonforge_play::PlayedFor;
use melonforge_play::navigation::Entry;
use melonforge_play::saves::backup::{self, Contents};
use melonforge_play::saves::{Browser, Saves, Site, Unavailable, record};
use serde_json::{Value, json};

use super::{assert_keeps, bytes, json, keeps, releases, releases_since_1_1};

/// What stands for the addresses in the samples.
const SERVER: &str = "http://server.invalid/";
const FILE: &str = "file:///game.html";

type Records = BTreeMap<String, String>;

struct LocalStorage(Mutex<Records>);

impl Browser for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.0.lock().unwrap().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.0.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.0.lock().unwrap().remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().cloned().collect()
    }

    fn new_secret(&self) -> String {
        "~".repeat(32)
    }
}

/// The pages that shared a sample's storage.
fn pages(sample: &Value) -> [Site; 2] {
    let site = |page: &str, root: &str, backend, group| Site {
        page: page.into(),
        root: root.into(),
        backend,
        group,
    };
    let server = || Backend::Server(SERVER.into());
    match sample["group"].as_str() {
        Some(code) => [None, Some(code.into())].map(|group| site(SERVER, SERVER, server(), group)),
        None => [Backend::Device, server()].map(|backend| site(FILE, "file:///", backend, None)),
    }
}

fn records(sample: &Value) -> Records {
    let records: Records = serde_json::from_value(sample["local"].clone()).unwrap();
    records.into_iter().map(|(key, text)| (key.replacen("melonforge.", "", 1), text)).collect()
}

/// What a page makes of a record, and the part of the stored `data` that this must keep.
fn open_record(saves: &mut Saves, name: &str, data: &Value) -> (Value, Value) {
    let whole = |now| (now, data.clone());
    // A restore rightly changes the rest, which says how a player came to be here.
    let who = |player: &Value| json!([player["secret"], player["name"]]);
    match name {
        "backdrop" => whole(json!(saves.backdrop.get())),
        "best" => whole(json!(saves.best(Format::Endless))),
        "best-sprint" => whole(json!(saves.best(Format::Sprint))),
        "boards" => whole(json!(saves.device_games.get())),
        "career" => (json!(saves.career()), data["career"].clone()),
        "former-players" => {
            let now = saves.identity.former().iter().rev().map(|it| who(&json!(it))).collect();
            (now, data.as_array().unwrap().iter().map(who).collect())
        }
        "found" => {
            let then: PerMode = serde_json::from_value(data.clone()).unwrap();
            let found = Mode::ALL.map(|mode| saves.found(mode).0 & then.of(mode));
            (json!(found), json!(Mode::ALL.map(|mode| then.of(mode))))
        }
        "game" => {
            saves.inherit_game(&|_| true);
            let replay = saves.game.load().map(|it| it.to_string());
            let discarded = saves.game.last_discarded().map(|it| it.to_string());
            (json!([replay, discarded]), json!([data["replay"], data["discarded"][0][0]]))
        }
        "groups" => whole(json!(saves.groups.get())),
        "history" => whole(json!(saves.history.games())),
        "matches" => whole(json!(saves.matches.get())),
        "online" => whole(json!(saves.online_notes().get())),
        "outbox" | "outbox-groups" => {
            let mut games = saves.outbox.get().games.clone();
            games.retain(|it| matches!(it.played_for, PlayedFor::Group(..)) == (name != "outbox"));
            (json!(games), data["games"].clone())
        }
        "owed" => {
            let read = |tally| serde_json::from_str::<GameTally>(tally).unwrap();
            let owed = saves.owed.get().iter();
            whole(
                owed.map(|(game, tally)| {
                    json!([game, serde_json::to_string(&read(tally)).unwrap()])
                })
                .collect(),
            )
        }
        "player" => (who(&json!(saves.identity.get())), who(data)),
        "sent" => whole(json!(saves.sent_at.get())),
        "settings" => whole(json!(saves.settings.get())),
        "skin" => (json!(saves.skin(data["offered"].as_str().unwrap())), data["id"].clone()),
        "uncounted" => whole(json!(saves.uncounted())),
        _ => panic!("no test opens the record {name}"),
    }
}

/// One of `pages`, opened on `stored`, has each of the `expected` records, and none has any trouble.
fn assert_pages_have(pages: &[Site], stored: &Records, expected: &Records) {
    // A tab's token means nothing once that tab has gone.
    for (key, text) in expected.iter().filter(|(key, _)| !key.starts_with("tab")) {
        let (name, data) =
            (key.split(' ').next().unwrap(), &text.parse::<Value>().unwrap()["data"]);
        let open = |site| {
            let mut saves = Saves::open(Arc::new(LocalStorage(stored.clone().into())), site);
            let opened = open_record(&mut saves, name, data);
            assert_eq!(saves.take_news(), None, "{key}");
            opened
        };
        let opened: Vec<_> = pages.iter().map(open).collect();
        assert!(opened.iter().any(|(now, then)| keeps(now, then)), "{key}: {}", json!(opened));
    }
}

fn assert_sample_opens(release: &Path, name: &str) {
    let sample = json(release, name);
    assert_pages_have(&pages(&sample), &records(&sample), &records(&sample));
}

#[test]
fn every_record_is_read_as_it_was_written() {
    releases().iter().for_each(|release| assert_sample_opens(release, "browser.json"));
    for release in releases_since_1_1() {
        assert_sample_opens(&release, "served.json");
        assert_sample_opens(&release, "interrupted.json");
    }
}

#[test]
fn a_backup_gives_an_empty_browser_every_record() {
    for (release, name) in
        releases_since_1_1().flat_map(|it| [(it.clone(), "browser"), (it, "served")])
    {
        let file = bytes(&release, &format!("{name}.backup"));
        let size = file.len() as u64;
        let place = backup::locate(&file[..backup::HEAD_BYTES], size).unwrap();
        let text = &file[place.start as usize..place.end as usize];
        let contents = Contents::parse(text, size - place.end).unwrap();
        assert_keeps(&json!(contents), &serde_json::from_slice(text).unwrap());

        let pages = pages(&json(&release, &format!("{name}.json")));
        let empty = Arc::new(LocalStorage(Mutex::default()));
        assert!(Saves::open(empty.clone(), &pages[0]).restore(&contents));
        assert_pages_have(&pages, &empty.0.lock().unwrap(), &contents.local.into_iter().collect());
    }
}

#[test]
fn an_entry_of_a_tabs_history_has_its_screens() {
    for release in releases_since_1_1() {
        let text = json(&release, "browser.json")["entry"].as_str().unwrap().to_owned();
        let entry: Entry = record::parse(&text).ok().unwrap();
        assert_keeps(&json!(entry), &text.parse::<Value>().unwrap()["data"]);
    }
}
