//! `autoplay`, `verify`, `export` and `serve`.

use std::fs;
use std::net::TcpListener;

use crate::desk::{Desk, as_windows_saves, assert_failed};

#[test]
fn verify_agrees_with_autoplay_on_its_best_game() {
    for mode in ["classic", "tumble"] {
        let desk = Desk::new();
        let games =
            desk.json(&format!("autoplay --mode {mode} --seed 5 --games 3 --out best.txt --json"));
        assert_eq!(
            games.iter().map(|game| game["seed"].as_u64().unwrap()).collect::<Vec<_>>(),
            [5, 6, 7]
        );
        let best = games.iter().max_by_key(|game| game["score"].as_u64()).unwrap();
        let verified = &desk.json("verify best.txt --json")[0];
        for key in ["mode", "score", "ticks", "drops", "hash"] {
            assert!(
                !best[key].is_null() && best[key] == verified[key],
                "{key}: {best} and {verified}"
            );
        }
        assert_eq!((&verified["mode"], &verified["over"]), (&mode.into(), &true.into()));
    }
}

#[test]
fn a_random_seed_is_printed_and_plays_the_same_game_again() {
    let desk = Desk::new();
    let first = desk.json("autoplay --mode tumble --policy random --json");
    assert_eq!(
        desk.json(&format!(
            "autoplay --mode tumble --policy random --json --seed {}",
            first[0]["seed"]
        )),
        first
    );
}

#[test]
fn a_replay_verifies_however_it_was_saved() {
    let (desk, replay) = Desk::with_replay();
    let expected = desk.succeeds("verify game.txt");
    let mailed = format!("\n  {}\n{} \n\n", &replay[..70], &replay[70..]);
    for saved in as_windows_saves(&mailed) {
        desk.write("saved.txt", saved);
        assert_eq!(desk.succeeds("verify saved.txt"), expected);
    }
    let piped = desk
        .command("verify -")
        .stdin(fs::File::open(desk.0.path().join("game.txt")).unwrap())
        .output();
    assert_eq!(piped.unwrap().stdout, expected.as_bytes());
}

#[test]
fn a_bad_replay_is_refused_with_its_file_and_the_cause() {
    let (desk, replay) = Desk::with_replay();
    let swapped = if &replay[99..100] == "A" { "B" } else { "A" };
    for (contents, cause) in [
        (replay.as_bytes()[..200].to_vec(), "truncated"),
        ([&replay[..99], swapped, &replay[100..]].concat().into(), "garbled"),
        (replay.repeat(1_000).into(), "too large: the limit is 256 KB"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "not a Melonforge replay"),
        (Vec::new(), "empty"),
    ] {
        desk.write("bad.txt", contents);
        desk.fails("verify bad.txt --json", &["bad.txt", cause]);
    }
    desk.fails("verify missing.txt", &["missing.txt", "no such file"]);
    desk.fails("verify .", &["it is a folder", "give the file"]);
}

#[test]
fn a_bad_option_is_named_and_leaves_earlier_output_intact() {
    let (desk, replay) = Desk::with_replay();
    desk.fails("autoplay --mode suika --out game.txt", &["--mode", "classic, tumble"]);
    desk.fails("autoplay --mode classic --games 0 --out game.txt", &["--games"]);
    desk.fails("autoplay --mode classic --out nowhere/game.txt", &["there is no folder nowhere"]);
    desk.fails("autoplay --mode classic --out .", &["it is a folder"]);
    desk.fails("export game.txt", &["game.txt", "it is a file", "ends in .html"]);
    assert_eq!(desk.read("game.txt").trim(), replay);
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn export_writes_an_ordinary_file_and_follows_a_link() {
    let desk = Desk::new();
    desk.write("ordinary.html", "old");
    std::os::unix::fs::symlink("ordinary.html", desk.0.path().join("link.html")).unwrap();
    let permissions = || fs::metadata(desk.0.path().join("ordinary.html")).unwrap().permissions();
    let before = permissions();
    desk.succeeds("export link.html");
    assert!(desk.read("ordinary.html").starts_with("<!doctype html>"));
    assert_eq!(permissions(), before);
}

#[test]
fn serve_says_when_its_port_is_in_use() {
    let (desk, taken) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let expected = [&address, "already in use", "--listen"];
    desk.fails(&format!("serve --listen {address}"), &expected);
    desk.fails(&format!("--listen {address}"), &expected);
    assert_failed(
        &desk.command("").env("MELONFORGE_LISTEN", &address).output().unwrap(),
        &expected,
    );
    desk.fails("--listen 8080", &["cannot listen on 8080", "--listen 127.0.0.1:8081"]);
}

#[test]
fn autoplay_writes_its_file_though_nobody_reads_its_lines() {
    let (desk, (reader, writer)) = (Desk::new(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = desk.command("autoplay --mode classic --policy random --out game.txt");
    assert!(command.stdout(writer).status().unwrap().success());
    desk.succeeds("verify game.txt");
}

#[test]
fn a_database_that_cannot_be_had_is_named_with_the_fix() {
    let desk = Desk::new();
    desk.write("diary.txt", "Dear diary, ".repeat(99));
    let serve = "--listen 127.0.0.1:0 --database diary.txt";
    desk.fails(serve, &["diary.txt", "choose another file"]);
    desk.fails(&format!("{serve}/runs.sqlite"), &["diary.txt/runs.sqlite", "give --database"]);
}
