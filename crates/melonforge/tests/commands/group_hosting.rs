//! Groups as a host meets them: the commands, the log, a full disk, and the manual's nginx.

use std::fs;

use image::ImageFormat;
use melonforge_testbed::{
    Client, Database, Engine, Nginx, Player, Process, SmallDisk, on_both_engines,
};
use serde_json::{Value, json};

use crate::desk::{BINARY, Desk};
use crate::fixtures::{noise, pack_of, png, saved};

on_both_engines!(a_host_finds_a_reported_group_looks_at_it_and_deletes_it_and_never_sees_a_code);

fn a_host_finds_a_reported_group_looks_at_it_and_deletes_it_and_never_sees_a_code(engine: Engine) {
    let (desk, database) = (Desk::new(), Database::new(engine));
    let on = |command: &str| format!("{command} --database {}", database.url);
    let server = desk.serve(desk.command(&on("--log debug")));
    let [ann, bo] = ["Ann", "Bo"].map(|name| server.client.as_player(&Player::named(name)));
    let rude = ann.create_group("Rude", &pack_of(&[png()])).group_code();
    let fine = ann.create_group("Fine", &Value::Null).group_code();
    for reason in ["First", "My face\n\u{1b}[2J"] {
        bo.post(&format!("groups/{rude}/reports"), json!({ "reason": reason })).expect(204);
    }
    bo.submit_with(&Player::named("Bo").play(1), json!({ "group": rude })).expect(201);
    for path in [
        "/?group={}",
        "/api/groups/{}",
        "/api/groups/{}/typo",
        "/melon/api/group/{}",
        "/api/runs/1?group={}",
    ] {
        bo.get(&path.replace("{}", &rude));
    }

    let reported = desk.json(&on("groups --reported --json"));
    let expected =
        json!({ "id": 1, "title": "Rude", "members": 2, "reports": 1, "reasons": ["My face[2J"] });
    assert!(
        reported.len() == 1
            && expected.as_object().unwrap().iter().all(|(key, it)| reported[0][key] == *it)
    );
    let shown =
        ["groups", "groups --json", "runs --json"].map(|it| desk.succeeds(&on(it))).concat();
    let (log, pieces) = (desk.read("log"), [&rude[..12], &rude[12..], &fine[..12]]);
    assert!(
        shown.contains("Fine")
            && log.contains("/api/groups/{code}")
            && log.contains("group 1 has been reported"),
        "{shown}{log}"
    );
    assert!(
        pieces.iter().all(|piece| !shown.contains(piece) && !log.contains(piece)),
        "{shown}{log}"
    );

    desk.succeeds(&on("groups picture 1 look.jpg"));
    assert_eq!(
        fs::read(desk.path("look.jpg")).unwrap(),
        bo.get(&format!("/api/groups/{rude}/preview.jpg")).bytes
    );
    desk.fails(&on("groups picture 2 look.jpg"), &["built-in fruit"]);
    desk.succeeds(&on("groups delete 1"));
    desk.succeeds(&on(&format!("groups delete https://example.org/?group={fine}&from=chat")));
    desk.fails(&on("groups delete 1"), &["no such group"]);
    desk.fails(&on(&format!("groups delete {}x", &rude[1..])), &["whole code"]);
    for code in [rude, fine] {
        bo.get(&format!("/api/groups/{code}")).is_problem(404, "group_deleted");
    }
}

#[test]
fn a_deleted_groups_pictures_leave_the_file() {
    let desk = Desk::new();
    let mut server = Process::start(desk.command("--log off"));
    let ann = server.client.as_player(&Player::named("Ann"));
    let code = ann
        .create_group("Us", &pack_of(&vec![saved(noise(200, true), ImageFormat::Png); 6]))
        .group_code();
    let pack = ann.get(&format!("/api/groups/{code}/skin")).text();
    let is_in = |file| {
        let bytes = String::from_utf8_lossy(&fs::read(desk.path(file)).unwrap()).into_owned();
        (1..9).any(|ninth| bytes.contains(&pack[pack.len() * ninth / 9..][..40]))
    };
    desk.succeeds("backup copy.sqlite");
    ann.send("DELETE", &format!("/api/groups/{code}"), "").expect(204);
    server.terminate();
    server.child.wait().unwrap();
    assert_eq!(["copy.sqlite", "runs.sqlite"].map(is_in), [true, false]);
}

#[test]
fn an_upload_that_meets_a_full_disk_leaves_no_group_and_can_be_sent_again() {
    let desk = Desk::new();
    let disk = SmallDisk::in_folder(desk.0.path(), 4);
    let mut command = disk.command(BINARY);
    // One whose commit fails must not count.
    command.args("--log off --new-groups 1 --database disk/runs".split(' '));
    let server = Process::start(command);
    let ann = server.client.as_player(&Player::named("Ann")).with("idempotency-key", "first");
    let pack = pack_of(&vec![saved(noise(200, true), ImageFormat::Png); 6]);
    let groups = || ann.get("/api/me/record").expect(200)["groups"].as_array().unwrap().len();
    disk.fill();
    ann.create_group("Us", &pack).is_problem(503, "storage_unavailable");
    assert_eq!(groups(), 0);
    disk.make_room();
    let code = ann.create_group("Us", &pack).group_code();
    let tiers = ann.get(&format!("/api/groups/{code}/skin")).expect(200)["tiers"].take();
    assert_eq!((groups(), tiers.as_array().unwrap().len()), (1, 6));
}

/// For `server`, under `path`, which has no slash at its end.
pub fn manuals_nginx_lines(server: &Client, path: &str) -> String {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hosting.md")).unwrap();
    let lines = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let lines = lines.replace("http://127.0.0.1:8080", &server.url);
    lines
        .replace("location / ", &format!("location {path}/ "))
        .replace(" /;", &format!(" {path}/;"))
}

#[test]
fn the_manuals_nginx_takes_6_mb_of_png_under_a_sub_path_and_logs_no_code() {
    let desk = Desk::new();
    let server = Process::start(desk.command("--log off --trusted-proxy 127.0.0.1"));
    let nginx = Nginx::start(&manuals_nginx_lines(&server.client, "/melon"));
    let site = Client::of(&format!("{}/melon", nginx.url));

    let pictures = [700, 700, 500].map(|side| {
        saved(image::DynamicImage::from(noise(side, true)).into_rgb8(), ImageFormat::Png)
    });
    let mut pack = pack_of(&pictures);
    let length = pack.to_string().len();
    assert!(length > 4_500_000);
    pack["name"] = "x".repeat(6_000_000 - length).into();
    let code = site.as_player(&Player::named("Ann")).create_group("Us", &pack).group_code();
    let picture = site.get(&format!("/?group={code}")).meta("og:image").unwrap();
    let picture = site.get(picture.strip_prefix(&site.url).unwrap());
    assert_eq!((picture.status, picture.header("content-type")), (200, Some("image/jpeg")));

    drop(server);
    assert_eq!(site.get(&format!("/api/groups/{code}")).status, 502);
    assert_eq!(Client::of(&nginx.url).get("/elsewhere").status, 404);
    melonforge_testbed::eventually(|| nginx.log().contains("/elsewhere").then_some(()));
    assert!(!nginx.log().contains(&code), "{}", nginx.log());
}
