//! Opening databases that are new, in use, from the future, or not ours.

use melonforge_server::{OpenError, Store};
use melonforge_testbed::{Database, Engine, Player, at_once, on_both_engines};

use crate::site::Site;

on_both_engines!(
    servers_that_start_together_on_an_empty_database_all_open_it,
    a_newer_database_is_refused_untouched,
);

fn open(database: &Database) -> Result<(), OpenError> {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        Store::open_and_migrate(&database.url.parse().unwrap()).await?.close().await;
        Ok(())
    })
}

fn servers_that_start_together_on_an_empty_database_all_open_it(engine: Engine) {
    let database = Database::new(engine);
    at_once(6, |_| open(&database).unwrap());
    assert_eq!(["melonforge_migrations", "runs"].map(|table| database.count(table)), [7, 0]);
}

fn a_newer_database_is_refused_untouched(engine: Engine) {
    let site = Site::new(engine);
    site.enter(&Player::named("Ann").play(1));
    site.database.sql(
        "INSERT INTO melonforge_migrations (version, description, success, checksum, execution_time) \
        SELECT 999, 'future', success, checksum, 0 FROM melonforge_migrations WHERE version = 1",
    );
    let versions = site.database.count("melonforge_migrations");
    assert!(matches!(open(&site.database), Err(OpenError::Newer(999))));
    assert_eq!(
        ["melonforge_migrations", "runs"].map(|table| site.database.count(table)),
        [versions, 1]
    );
}

#[test]
fn another_programs_file_is_refused_byte_for_byte() {
    let mut database = Database::new(Engine::Sqlite);
    let path = database.folder.path().join("runs.sqlite");
    database.url += "?mode=rwc";
    database.sql("CREATE TABLE recipes (name TEXT)");
    for contents in [std::fs::read(&path).unwrap(), b"Dear diary, ".repeat(99)] {
        std::fs::write(&path, &contents).unwrap();
        assert!(open(&database).is_err());
        assert_eq!(std::fs::read(&path).unwrap(), contents);
    }
}
