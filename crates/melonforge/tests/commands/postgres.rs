//! PostgreSQL as hosts have it: slow to connect to, over TLS, behind a pooler, and with few rights.

use std::io;
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use melonforge_testbed::{Client, Cluster, Database, Engine, Player, Pooler, Process, at_once};
use serde_json::json;

use crate::desk::{Desk, assert_failed};

fn serve(desk: &Desk, url: &str) -> Process {
    Process::start(desk.command(&format!("--log error --database {url}")))
}

#[track_caller]
fn refuses(desk: &Desk, url: &str, expected: &[&str]) {
    desk.fails(&format!("--listen 127.0.0.1:0 --database {url}"), expected);
}

/// One player's every kind of read and write.
fn play(client: &Client, name: &str) {
    let run = Player::named(name).play(1);
    let (id, client) = (client.enter(&run), client.as_player(&run.player));
    for round in 0..5 {
        let keyed = client.with("idempotency-key", &round.to_string());
        keyed.post("warehouse/lock", json!({ "item": 1, "locked": true })).expect(200);
        assert_eq!(client.warehouse()["revision"], round + 2);
        assert_eq!(client.get("/api/me/record").expect(200)["name"], name);
        for window in ["recent", "all"] {
            assert_eq!(client.leaderboard(window)["me"]["runId"], id);
        }
    }
    client.get("/healthz").expect(200);
}

/// A way to the same database on which each connection takes long to make, by its number from 0.
fn slowed(url: &str, delay: fn(usize) -> Duration) -> String {
    let address = url.split(['@', '/']).nth(3).unwrap().to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let slowed = url.replace(&address, &listener.local_addr().unwrap().to_string());
    let relay = |from: &TcpStream, to: &TcpStream| {
        to.set_nodelay(true).unwrap();
        _ = io::copy(&mut &*from, &mut &*to);
        _ = to.shutdown(std::net::Shutdown::Both);
    };
    std::thread::spawn(move || {
        for (number, client) in listener.incoming().flatten().enumerate() {
            let address = address.clone();
            std::thread::spawn(move || {
                std::thread::sleep(delay(number));
                let ends = [client, TcpStream::connect(address).unwrap()];
                at_once(2, |way| relay(&ends[way], &ends[1 - way]));
            });
        }
    });
    slowed
}

#[test]
fn a_database_that_is_slow_to_connect_to_serves_every_request_on_the_connections_it_has() {
    let (desk, database) = (Desk::new(), Database::new(Engine::Postgres));
    // Starting makes three: one to migrate with, and one for each pool.
    let delay = |number| Duration::from_secs(if number < 3 { 3 } else { 3600 });
    let server = serve(&desk, &slowed(&database.url, delay));
    at_once(6, |number| play(&server.client, &number.to_string()));
}

#[test]
fn tls_works_with_a_private_authority_in_a_file_or_in_the_system_and_each_refusal_has_its_fix() {
    let (desk, cluster) = (Desk::new(), Cluster::create());
    let by_address = Database::in_cluster(&cluster).url;
    refuses(&desk, &format!("{by_address}?sslmode=require"), &["no TLS", "sslmode=disable"]);
    let mut misspelt = desk.command(&format!("runs --database {by_address}"));
    assert_failed(&misspelt.env("PGSSLMODE", "requre").output().unwrap(), &["requre"]);
    let authority = cluster.require_tls().display().to_string();
    let by_name = by_address.replace("127.0.0.1", "localhost");
    play(
        &serve(&desk, &format!("{by_name}?sslmode=verify-full&sslrootcert={authority}")).client,
        "Ann",
    );
    for url in [by_address.clone(), format!("{by_address}?sslrootcert={authority}")] {
        assert_eq!(desk.json(&format!("runs --json --database {url}")).len(), 1);
    }
    let mut trusting = desk.command(&format!("runs --database {by_name}?sslrootcert=system"));
    assert!(trusting.env("SSL_CERT_FILE", &authority).output().unwrap().status.success());

    desk.write("empty.crt", "");
    for (url, query, fix) in [
        (&by_name, "sslmode=verify-full", "add sslrootcert=FILE"),
        (&by_name, "sslrootcert=system", "add sslrootcert=FILE"),
        (&by_name, "sslmode=require&sslrootcert=empty.crt", "add sslrootcert=FILE"),
        (&by_name, "sslrootcert=missing.crt", "missing.crt, cannot be read"),
        (&by_address, &format!("sslmode=verify-full&sslrootcert={authority}"), "for another host"),
    ] {
        refuses(&desk, &format!("{url}?{query}"), &[fix]);
    }
}

/// The address belongs to a network of the test's own, where it leads to the cluster's socket file.
#[test]
fn a_public_address_with_no_tls_is_refused_unless_the_url_allows_it() {
    let (desk, cluster) = (Desk::new(), Cluster::create());
    let direct = Database::in_cluster(&cluster).url;
    play(&serve(&desk, &direct).client, "Ann");
    let list_runs = |query: &str| {
        let (folder, port) = (cluster.folder.display(), cluster.port);
        let url = direct.replace("127.0.0.1", "203.0.113.7");
        let script = format!(
            r#"ip link set lo up && ip address add 203.0.113.7 dev lo || exit
            socat TCP-LISTEN:{port},fork UNIX-CONNECT:{folder}/.s.PGSQL.{port} &
            until ss -ltn | grep -q :{port}; do kill -0 $! || exit; sleep 0.05; done
            "$0" runs --database '{url}{query}'
            status=$?; kill $!; exit $status"#
        );
        desk.script("unshare -Urn", &script).output().unwrap()
    };
    assert_failed(&list_runs(""), &["no TLS", "sslmode=disable"]);
    assert!(String::from_utf8_lossy(&list_runs("?sslmode=disable").stdout).contains("Ann"));
}

#[test]
fn pgbouncer_works_in_session_and_transaction_mode_and_its_refusals_have_their_fix() {
    const FIX: &str = "ignore_startup_parameters = extra_float_digits";
    let (desk, cluster) = (Desk::new(), Cluster::create());
    let through = |settings: &str| {
        let (pooler, database) =
            (Pooler::start(&cluster, settings), Database::in_cluster(&cluster));
        (pooler.url(&database.url), pooler)
    };
    refuses(&desk, &through("").0, &[FIX]);
    refuses(&desk, &through(&format!("{FIX}\npool_mode = statement")).0, &["pool_mode"]);
    // Few connections, taken in turn, so that no two transactions in a row have the same one.
    let sharing = "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1";
    for settings in ["default_pool_size = 30", sharing] {
        let (url, _pooler) = through(&format!("{FIX}\n{settings}"));
        let servers = at_once(2, |_| serve(&desk, &url));
        at_once(6, |number| play(&servers[number % 2].client, &number.to_string()));
        desk.succeeds(&format!("hide player 1 --database {url}"));
        assert_eq!(servers[0].client.run_ids("recent").len(), 5);
    }
}

#[test]
fn a_user_with_no_rights_is_told_what_to_grant_and_needs_only_the_tables_afterwards() {
    let (desk, database) = (Desk::new(), Database::new(Engine::Postgres));
    let url = database.url.replace("melonforge@", "guest@");
    database.sql("CREATE ROLE guest LOGIN");
    for right in ["CREATE", "USAGE"] {
        database.sql(&format!("REVOKE {right} ON SCHEMA public FROM PUBLIC"));
        refuses(&desk, &url, &["no rights", "GRANT USAGE, CREATE ON SCHEMA public"]);
    }
    database.sql("GRANT USAGE, CREATE ON SCHEMA public TO guest");
    drop(serve(&desk, &url));
    database.sql("REVOKE CREATE ON SCHEMA public FROM guest");
    play(&serve(&desk, &url).client, "Ann");
}
