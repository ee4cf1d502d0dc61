//! `--skin` on the other commands.

use std::fs;

use crate::desk::{Desk, as_windows_saves};
use crate::fixtures::*;

const PLAY: &str = "autoplay --mode classic --seed 1 --policy random --json";

fn desk_with_pack() -> Desk {
    let desk = desk_with([("a.png", png()), ("b.png", png())]);
    desk.build("--max-parts 4");
    desk
}

#[test]
fn a_replay_made_with_a_skin_verifies_where_the_skin_has_never_been() {
    let (desk, elsewhere) = (desk_with_pack(), Desk::new());
    let played = desk.json(&format!("{PLAY} --skin pack --out game.txt")).remove(0);
    assert_ne!(played["hash"], desk.json(PLAY)[0]["hash"]);
    elsewhere.write("game.txt", desk.read("game.txt"));
    let verified = elsewhere.json("verify game.txt --json").remove(0);
    assert_eq!((&verified["hash"], &verified["score"]), (&played["hash"], &played["score"]));
}

#[test]
fn a_pack_plays_the_same_however_it_was_saved() {
    let desk = desk_with_pack();
    let play = format!("{PLAY} --skin pack");
    let expected = desk.json(&play).remove(0);
    let pack: serde_json::Value = desk.read("pack/skin.json").parse().unwrap();
    for saved in as_windows_saves(&format!("{pack:#}\n")) {
        desk.write("pack/skin.json", saved);
        assert_eq!(desk.json(&play)[0]["hash"], expected["hash"]);
    }
}

#[test]
fn every_command_refuses_a_bad_pack_with_the_reason() {
    let desk = Desk::new();
    desk.write(
        "far.json",
        r#"{"format": 1, "tiers": [{"image": "a.png", "parts": [[3, 0, 0.5]]}]}"#,
    );
    desk.write("new.json", r#"{"format": 2}"#);
    for command in [PLAY, "export game.html", "serve --listen 127.0.0.1:0"] {
        desk.fails(&format!("{command} --skin far.json"), &["far.json", "tier 0 has a circle"]);
        desk.fails(&format!("{command} --skin new.json"), &["new.json", "update Melonforge"]);
        desk.fails(&format!("{command} --skin ."), &["skin.json", "no such file"]);
    }
    assert_eq!(desk.list("."), ["far.json", "new.json"]);
}

#[test]
fn a_pack_must_fit_20_mb_with_its_pictures_inside_since_a_page_reads_no_more() {
    let desk = Desk::new();
    desk.write("pack/skin.json", r#"{"format": 1, "tiers": [{"image": "a.png"}]}"#);
    desk.write("pack/a.png", png());
    desk.set_length("pack/a.png", 15_000_000);
    desk.fails("export game.html --skin pack", &["skin.json", "over the limit of 20 MB"]);
    desk.set_length("pack/a.png", 14_999_000);
    desk.succeeds("export game.html --skin pack");
}

#[cfg(unix)]
#[test]
fn a_sprite_that_is_missing_or_a_link_is_a_warning_and_is_not_exported() {
    let desk = desk_with_pack();
    fs::rename(desk.path("pack/02.webp"), desk.path("private.webp")).unwrap();
    for linked in [false, true] {
        if linked {
            std::os::unix::fs::symlink("../private.webp", desk.path("pack/02.webp")).unwrap();
        }
        let output = desk.command("export game.html --skin pack").output().unwrap();
        assert!(
            output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains("02.webp is missing")
        );
        let page = desk.read("game.html");
        assert!(
            page.contains(r#""image": "02.webp""#) && page.contains(r#""image": "data:image/webp"#)
        );
    }
}

#[test]
fn a_variable_lists_skins_with_commas_and_an_empty_one_is_unset() {
    let desk = desk_with_pack();
    for name in ["other.json", "cats, dogs.json"] {
        desk.write(name, r#"{"format": 1, "tiers": [{"image": "a.png"}]}"#);
    }
    for (skins, count) in [("pack, other.json", 2), ("cats, dogs.json", 1), ("", 0)] {
        for serve in ["", "serve"] {
            let mut command = desk.command(serve);
            command.env("MELONFORGE_SKIN", skins).stderr(std::process::Stdio::null());
            command.envs([("MELONFORGE_ALLOW_ORIGIN", ""), ("MELONFORGE_READ_RATE", "")]);
            let server = melonforge_testbed::Process::start(command);
            let listed = server.client.get("/api/skins").expect(200).to_string();
            assert_eq!(listed.matches("\"name\"").count(), count, "{listed}");
        }
    }
}
