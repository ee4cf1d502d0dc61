//! What the host of a server does.

use melonforge_testbed::{Database, Engine, Player, Process, on_both_engines};
use serde_json::{Value, json};

use crate::desk::Desk;

on_both_engines!(runs_and_players_are_listed_hidden_and_shown_again_beside_a_live_server);

fn runs_and_players_are_listed_hidden_and_shown_again_beside_a_live_server(engine: Engine) {
    let (desk, database) = (Desk::new(), Database::new(engine));
    let on = |command: &str| format!("{command} --database {}", database.url);
    let server = Process::start(desk.command(&on("--run-interval 0 --log off")));
    let (ann, bo) = (Player::named("Ann"), Player::named("Bo"));
    let [first, second, bos] =
        [ann.play(1), ann.play(2), bo.play(1)].map(|run| server.client.enter(&run));
    let shown = || {
        let mut ids = server.client.run_ids("recent");
        ids.sort();
        ids
    };
    let listed = |options: &str| -> Vec<Value> {
        desk.json(&on(&format!("runs --json {options}")))
            .iter()
            .map(|run| run["runId"].clone())
            .collect()
    };
    assert_eq!(listed("--limit 2"), [bos, second]);
    assert_eq!(listed("--name Ann"), [second, first]);

    assert!(desk.succeeds(&on(&format!("hide run {first}"))).contains("(Ann) is hidden"));
    assert_eq!(shown(), [second, bos]);
    desk.succeeds(&on(&format!("hide player {second}")));
    let third = server.client.enter(&ann.play(3));
    assert_eq!(shown(), [bos]);
    assert_eq!(listed("--hidden"), [third, second, first]);
    desk.succeeds(&on(&format!("unhide player {first}")));
    assert_eq!(shown(), [second, bos, third]);
    desk.fails(&on("hide run 99"), &["no run 99", "melonforge runs"]);
}

#[test]
fn a_name_is_found_however_it_is_dressed_up_and_namesakes_are_told_apart() {
    let desk = Desk::new();
    let server = Process::start(desk.command("--run-interval 0 --log off"));
    let players = [("1", "BadWord"), ("2", "bad\u{200b}word"), ("3", "BadWord"), ("4", "badwords")];
    for (nonce, (secret, name)) in (0..).zip(players.iter().chain(&players[..1])) {
        server
            .client
            .enter(&Player { name: name.to_string(), ..Player::named(secret) }.play(nonce));
    }
    let runs = desk.json("runs --json --name badword");
    assert_eq!(Vec::from_iter(runs.iter().map(|run| run["runId"].clone())), [5, 3, 2, 1]);
    assert!(runs[0]["player"] == runs[3]["player"] && runs[0]["player"] != runs[1]["player"]);

    let Value::Object(run) = &runs[0] else { panic!() };
    let time = chrono::DateTime::from_timestamp(run["at"].as_i64().unwrap() / 1000, 0).unwrap();
    let (score, player) = (&run["score"], run["player"].as_str().unwrap());
    assert_eq!(
        desk.succeeds("runs --name BADWORD --limit 1"),
        format!("{time}  run 5: {score} on classic/1/built-in by player {player}, BadWord\n")
    );
}

#[test]
fn export_refuses_an_address_that_cannot_be_a_servers_and_offers_the_likely_one() {
    let desk = Desk::new();
    for (address, fix) in [
        ("https://example.org/index.html", "such as https://example.org/\n"),
        ("https://example.org/melon/Game.HTM?from=chat", "such as https://example.org/melon/\n"),
        ("https://example.org/melon/index.html/", "such as https://example.org/melon/\n"),
        ("http://example.org:8080/api", "such as http://example.org:8080/\n"),
        ("https://example.org/melon/api/openapi.json", "such as https://example.org/melon/\n"),
        ("https://example.org/healthz", "such as https://example.org/\n"),
        ("https://ann:pw@example.org/", "a user or a password"),
        ("http://0.0.0.0:8080", "players reach it"),
    ] {
        desk.fails(&format!("export game.html --server {address}"), &["--server", fix]);
    }
    assert!(desk.list("").is_empty());
    for address in
        ["https://example.org/v1.2", "https://example.org/api/", "https://example.org/?a=b.html#c"]
    {
        desk.succeeds(&format!("export game.html --server {address}"));
    }
}

#[test]
fn a_backup_of_a_live_database_serves_the_same_leaderboards() {
    let desk = Desk::new();
    desk.fails("backup copy.sqlite", &["no database at runs.sqlite"]);
    let server = Process::start(desk.command("--log off"));
    server.client.enter(&Player::named("Ann").play(1));
    desk.succeeds("backup copy.sqlite");
    server.client.enter(&Player::named("Bo").play(1));
    desk.succeeds("backup copy.sqlite");
    desk.fails("backup runs.sqlite", &["runs.sqlite", "in use"]);
    desk.fails("backup nowhere/copy.sqlite", &["nowhere/copy.sqlite"]);
    desk.fails("backup copy.sqlite --database postgres://127.0.0.1/runs", &["pg_dump"]);

    let restored = Process::start(desk.command("--log off --database copy.sqlite"));
    assert_eq!(restored.client.run_ids("all").len(), 2);
    assert_eq!(restored.client.leaderboard("all"), server.client.leaderboard("all"));
    restored.client.enter(&Player::named("Cy").play(1));
}

#[test]
fn with_no_options_the_database_is_made_in_the_users_data_folder() {
    let desk = Desk::new();
    let mut command = desk.command("--log off");
    command
        .env_remove("MELONFORGE_DATABASE")
        .env_remove("XDG_DATA_HOME")
        .env("HOME", desk.path(""));
    Process::start(command).client.enter(&Player::named("Ann").play(1));
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    assert!(desk.path(data).join("melonforge/melonforge.sqlite").is_file());
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let (desk, database) = (Desk::new(), Database::new(Engine::Postgres));
    let missing = database.url.replace('@', ":hush@") + "_missing";
    for (url, cause) in
        [(&*missing, "does not exist"), ("mysql://a:hush@db", "not supported"), (".", "a folder")]
    {
        let output =
            desk.command(&format!("--listen 127.0.0.1:0 --database {url}")).output().unwrap();
        crate::desk::assert_failed(&output, &[cause]);
        assert!(!String::from_utf8_lossy(&output.stderr).contains("hush"));
    }
}

#[test]
fn autoplay_plays_as_a_secrets_player_and_the_log_never_holds_the_secret() {
    let (desk, ann) = (Desk::new(), Player::named("Ann"));
    let server = desk.serve(desk.command("--log debug --log-json"));
    let play = "autoplay --mode classic --policy random --out game.txt --json --secret";
    desk.fails(&format!("{play} short"), &["--secret", "32"]);
    let played = desk.json(&format!("{play} {}", ann.secret)).remove(0);
    let body = json!({ "replay": desk.read("game.txt") }).to_string();
    let receipt = server.client.as_player(&ann).send("POST", "/api/runs", &body).expect(201);
    assert_eq!(receipt["score"], played["score"]);

    let log = desk.read("log");
    let last: Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    assert!(last["path"] == "/api/runs" && last["status"] == 201, "{last}");
    assert!(!log.contains(&ann.secret));
}

#[test]
fn export_names_its_backend_and_warns_of_a_secret_in_the_page() {
    let desk = Desk::new();
    let tinywebdb = "export game.html --tinywebdb http://127.0.0.1/api --tinywebdb-user u";
    desk.fails(tinywebdb, &["--tinywebdb-secret"]);
    for prefix in ["a\\b".into(), "a".repeat(88)] {
        let command = format!("{tinywebdb} --tinywebdb-secret s --tinywebdb-prefix {prefix}");
        desk.fails(&command, &["--tinywebdb-prefix", "1 to 87 characters"]);
    }
    desk.fails("export game.html --server example.org", &["--server", "https://"]);
    let output =
        desk.command(&format!("{tinywebdb} --tinywebdb-secret </script>")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("secret is in the page"));
    let backend = || -> Value {
        let page = desk.read("game.html");
        let tag = page.split_once(r#"id="backend">"#).unwrap().1;
        serde_json::from_str(tag.split_once("</script>").unwrap().0).unwrap()
    };
    let account = json!({ "url": "http://127.0.0.1/api", "user": "u", "secret": "</script>", "prefix": "dnw_" });
    assert_eq!(backend(), json!({ "tinywebdb": account }));
    desk.succeeds("export game.html --server https://example.org/melon");
    assert_eq!(backend(), json!({ "server": "https://example.org/melon/" }));
}
