//! A database that is from an earlier release, or cannot be written.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use melonforge_testbed::{Database, Engine, Player, Process, SmallDisk, on_both_engines};

use crate::desk::{BINARY, Desk, assert_failed};
use crate::released::restore;

on_both_engines!(only_serve_migrates);

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1.0.0");

fn only_serve_migrates(engine: Engine) {
    let (desk, database) = (Desk::new(), Database::new(engine));
    let on = |command: &str| format!("{command} --database {}", database.url);
    if engine == Engine::Postgres {
        desk.fails(&on("runs"), &["no tables"]);
    }
    restore(Path::new(RELEASE), &database, engine);
    for command in ["runs", "hide run 1", "unhide player 1"] {
        desk.fails(&on(command), &["version 2", "untouched", "melonforge serve"]);
    }
    assert_eq!(database.count("melonforge_migrations"), 2);
    drop(Process::start(desk.command(&on("--log off"))));
    assert_eq!(desk.json(&on("runs --json --limit 99")).len(), database.count("runs"));
}

#[test]
fn a_file_is_copied_before_it_is_migrated_and_only_then() {
    let (desk, mut database) = (Desk::new(), Database::new(Engine::Sqlite));
    restore(Path::new(RELEASE), &database, Engine::Sqlite);
    let (file, runs) = (database.folder.path().join("runs.sqlite"), database.count("runs"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    for (nonce, copies) in [(1, 1), (2, 0)] {
        let server =
            desk.serve(desk.command(&format!("--run-interval 0 --database {}", database.url)));
        server.client.enter(&Player::named("Dee").play(nonce));
        assert_eq!(desk.read("log").matches("runs.sqlite.schema-2").count(), copies);
    }
    database.url += ".schema-2";
    assert_eq!(["melonforge_migrations", "runs"].map(|table| database.count(table)), [2, runs]);
    let copy = fs::metadata(file.with_added_extension("schema-2")).unwrap();
    assert_eq!(copy.permissions().mode() & 0o777, 0o600);
}

#[test]
fn with_no_room_for_the_copy_nothing_is_migrated() {
    let (desk, released) = (Desk::new(), fs::read(format!("{RELEASE}/sqlite.db")).unwrap());
    let disk = SmallDisk::in_folder(desk.0.path(), 1);
    fs::write(disk.path("runs"), &released).unwrap();
    // There is room for SQLite's own files beside the database, but not for all of it again.
    fs::write(disk.path("other"), vec![1; (1 << 20) - 2 * released.len() + 8192]).unwrap();
    let output =
        disk.command(BINARY).args(["--listen", "127.0.0.1:0", "--database", "disk/runs"]).output();
    assert_failed(&output.unwrap(), &["no copy could be saved", "disk is full"]);
    assert_eq!(fs::read(disk.path("runs")).unwrap(), released);
    assert_eq!(fs::read_dir(disk.path("")).unwrap().count(), 2);
}

/// In a namespace that maps no user, not even root may pass over a file's permissions.
#[test]
fn a_server_does_not_start_on_a_file_or_in_a_folder_that_it_cannot_write() {
    for (path, mode) in [("data/runs", 0o444), ("data", 0o555)] {
        let desk = Desk::new();
        let mut server = Process::start(desk.command("--log off --database data/runs"));
        server.terminate();
        server.child.wait().unwrap();
        fs::set_permissions(desk.path(path), fs::Permissions::from_mode(mode)).unwrap();
        let mut serve =
            desk.script("unshare -U", r#"exec "$0" --listen 127.0.0.1:0 --database data/runs"#);
        assert_failed(&serve.output().unwrap(), &["data/runs", "cannot be written"]);
        fs::set_permissions(desk.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }
}
