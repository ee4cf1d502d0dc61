//! Replays, skins, forge saves, and games on TinyWebDB.

use std::fs;
use std::path::Path;

use melonforge_api::tinywebdb::{self, Account, Form, Listing, Verdict};
use melonforge_forge::{Tables, Warehouse};
use melonforge_game::Replay;
use melonforge_skin::Pack;
use serde_json::Value;

use super::{assert_keeps, bytes, json, list, read, releases, releases_since_1_1};
use crate::desk::Desk;

#[test]
fn a_replay_ends_as_it_did() {
    let desk = Desk::new();
    for game in releases().iter().flat_map(|release| list(release, "replays.json")) {
        desk.write("game.txt", game["replay"].as_str().unwrap());
        assert_keeps(&desk.json("verify game.txt --json")[0], &game["result"]);
    }
}

#[test]
fn a_pack_has_its_pictures_and_its_shapes_in_both_forms() {
    for release in releases() {
        let (desk, whole) = (Desk::new(), read(&release, "skin.json"));
        let whole: Value = serde_json::from_str(&whole).unwrap();
        let replay = list(&release, "replays.json")[0]["replay"].clone();
        let replay: Replay = replay.as_str().unwrap().parse().unwrap();
        for pack in ["skin", "skin.json"] {
            let export = desk.command("export game.html --skin").arg(release.join(pack)).output();
            assert_eq!(String::from_utf8_lossy(&export.unwrap().stderr), "");
            let page = desk.read("game.html");
            let offer = page.split("data-skin=").nth(1).unwrap().split(['>', '<']).nth(1).unwrap();
            assert_keeps(&serde_json::from_str(offer).unwrap(), &whole);
            let pack: Pack = offer.parse().unwrap();
            assert_eq!(pack.shapes(replay.ruleset.mode).ok(), replay.shapes);
        }
    }
}

#[test]
fn a_forge_save_loses_nothing() {
    for release in releases() {
        let then = read(&release, "forge-save.json");
        let now = Warehouse::import(&Tables::standard(), &then).unwrap().save();
        let [now, then] = [now, then].map(|save| save.parse::<Value>().unwrap());
        assert_keeps(&now["warehouse"], &then["warehouse"]);
    }
}

#[test]
fn a_compact_skin_is_its_pack_without_the_placeholders() {
    for release in releases_since_1_1() {
        let mut pack: Pack = read(&release, "compact-skin.json").parse().unwrap();
        pack.tiers.iter_mut().for_each(|art| art.blur = None);
        let compact = bytes(&release, "compact-skin.bin");
        assert_eq!(Pack::from_compact(&compact), Some(pack));
    }
}

/// A later release may cut out better, but a hint must go on meaning the same part of its picture.
#[test]
fn a_skin_toml_chooses_what_it_chose() {
    let inside = |mask: &Path| -> Vec<bool> {
        image::open(mask).unwrap().into_luma8().iter().map(|&level| level > 127).collect()
    };
    for release in releases_since_1_1() {
        let desk = Desk::new();
        let mut build = desk.command("skin build --out pack --masks masks --max-parts 2 --json");
        let output = build.arg(release.join("hints")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let report = serde_json::from_slice(&output.stdout).unwrap();
        assert_keeps(&report, &json(&release, "hints-report.json"));
        for mask in fs::read_dir(release.join("hints-masks")).unwrap().map(Result::unwrap) {
            let then = inside(&mask.path());
            let now = inside(&desk.path("masks").join(mask.file_name()));
            let changed = now.iter().zip(&then).filter(|(now, then)| now != then).count();
            let area = then.iter().filter(|&&is_inside| is_inside).count();
            assert!(20 * changed < area, "{mask:?}: {changed} pixels of {area} have changed");
        }
    }
}

/// The service, with the tags that a release's page wrote to it.
struct TinyWebDb {
    tags: Value,
    listing: Listing,
}

impl tinywebdb::Client for TinyWebDb {
    type Error = ();
    const GARBLED: () = ();

    async fn post(&mut self, form: &Form) -> Result<String, ()> {
        let (_, text) = form.iter().find(|(name, _)| *name == "tag").unwrap();
        let mut found = self.tags.as_object().unwrap().clone();
        found.retain(|tag, _| tag.contains(text));
        Ok(Value::from(found).to_string())
    }

    async fn judge(&mut self, replay: &Replay, score: u32) -> Verdict {
        tinywebdb::judge(replay, score)
    }

    fn show(&mut self, listing: Listing) -> bool {
        self.listing = listing;
        true
    }
}

#[tokio::test]
async fn a_game_on_tinywebdb_is_listed_and_proved() {
    for release in releases_since_1_1() {
        let then = json(&release, "tinywebdb.json");
        let replay: Replay = then["replay"].as_str().unwrap().parse().unwrap();
        let [url, user, secret] = Default::default();
        let account = Account { url, user, secret, prefix: tinywebdb::DEFAULT_PREFIX.into() };
        let mut service = TinyWebDb { tags: then["tags"].clone(), listing: Listing::default() };
        let (board, now) = ((replay.ruleset, "built-in"), then["now"].as_i64().unwrap());
        tinywebdb::read_leaderboard(&account, board, now, &mut service).await.unwrap();
        let entry = service.listing.lines.remove(0).entry;
        assert_eq!(
            [Value::from(entry.name), entry.score.into()],
            ["name", "score"].map(|it| then[it].clone())
        );
        assert_eq!((entry.replay, entry.verdict), (Some(replay), Some(Verdict::Verified)));
    }
}
