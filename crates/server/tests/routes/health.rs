//! `/healthz` on databases that can be read, but are not well.

use std::fs;
use std::os::unix::fs::FileExt;

use melonforge_server::Store;
use melonforge_testbed::{Client, Database, Engine, Player, Reply, eventually};
use tokio::runtime::Runtime;

use crate::site::Site;

fn until_health_is(status: u16, client: &Client) -> Reply {
    eventually(|| Some(client.get("/healthz")).filter(|reply| reply.status == status))
}

fn refusal_to_open(database: &Database) -> String {
    let location = database.url.parse().unwrap();
    Runtime::new().unwrap().block_on(Store::open_and_migrate(&location)).unwrap_err().to_string()
}

#[test]
fn a_file_that_another_program_has_locked_is_unhealthy_and_is_not_opened() {
    let site = Site::new(Engine::Sqlite);
    site.client.get("/healthz").expect(200);
    let lock = site.database.lock_for_writing();
    std::thread::scope(|scope| {
        scope.spawn(|| assert!(refusal_to_open(&site.database).contains("has locked")));
        until_health_is(503, &site.client).is_problem(503, "storage_unavailable");
    });
    drop(lock);
    site.client.get("/healthz").expect(200);
}

#[test]
fn a_read_only_postgresql_is_unhealthy_and_is_not_opened() {
    let site = Site::new(Engine::Postgres);
    site.client.get("/healthz").expect(200);
    let name = site.database.url.rsplit('/').next().unwrap();
    site.database.sql(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    site.database.sql(
        "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity \
        WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    until_health_is(503, &site.client).is_problem(503, "storage_unavailable");
    eventually(|| (site.client.get("/api/boards/classic").status == 200).then_some(()));
    site.client.get("/healthz").is_problem(503, "storage_unavailable");
    assert!(refusal_to_open(&site.database).contains("cannot be written"));
}

/// The check itself reads `runs`. Only a player's request reads `answers`.
#[test]
fn a_damaged_page_is_called_damaged_from_the_moment_it_is_met() {
    for table in ["runs", "answers"] {
        let site = Site::new(Engine::Sqlite);
        let ann = site.client.as_player(&Player::named("Ann")).with("idempotency-key", "one");
        site.enter(&Player::named("Ann").play(1));
        ann.send("POST", "/api/adventure/claim", "").is_problem(409, "nothing_to_take");
        let page = site
            .database
            .sql(&format!("SELECT rootpage FROM sqlite_schema WHERE name = '{table}'"));
        // The write has every connection forget the pages that it has read.
        site.database.sql("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA user_version = 1");
        let path = site.database.folder.path().join("runs.sqlite");
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.write_all_at(&[0xab; 4096], 4096 * (page[0].parse::<u64>().unwrap() - 1)).unwrap();

        if table == "answers" {
            ann.send("POST", "/api/adventure/claim", "").is_problem(503, "storage_unavailable");
        }
        for _ in 0..2 {
            let reply = site.client.get("/healthz").expect(503);
            assert!(reply["detail"].as_str().unwrap().contains("damaged"), "{reply}");
        }
        assert!(refusal_to_open(&site.database).contains("is damaged"));
    }
}

#[test]
fn a_file_that_is_cut_short_or_has_lost_its_head_is_called_damaged_and_left_as_it_is() {
    let (site, database) = (Site::new(Engine::Sqlite), Database::new(Engine::Sqlite));
    let path = database.folder.path().join("runs.sqlite");
    site.database.sql(&format!("VACUUM INTO '{}'", path.display()));
    let whole = fs::read(&path).unwrap();
    for damaged in [whole[..whole.len() / 2].to_vec(), [&[0; 50], &whole[50..]].concat()] {
        fs::write(&path, &damaged).unwrap();
        assert!(refusal_to_open(&database).contains("is damaged"));
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}
