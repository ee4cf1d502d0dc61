//! Servers in this process, whose clock the test winds.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use melonforge_server::{Config, HideTarget, Listeners, Store};
use melonforge_testbed::{Client, Database, Engine, Run};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

pub const HOUR: i64 = 3_600_000;
pub const DAY: i64 = 24 * HOUR;
/// 30 January 2027, on which the clock starts at noon.
pub const TODAY: u32 = 20_848;

pub struct Site {
    runtime: Runtime,
    pub client: Client,
    pub database: Database,
    clock: Arc<AtomicI64>,
}

impl Site {
    pub fn new(engine: Engine) -> Self {
        Self::with(engine, |_| {})
    }

    /// Addresses have no limits unless `change` gives them some.
    pub fn with(engine: Engine, change: impl FnOnce(&mut Config)) -> Self {
        let clock = Arc::new(AtomicI64::new(i64::from(TODAY) * DAY + 12 * HOUR));
        let (runtime, database) = (Runtime::new().unwrap(), Database::new(engine));
        let mut site = Self { runtime, client: Client::of(""), database, clock };
        site.client = site.add_server(change);
        site
    }

    /// One more on the same database.
    pub fn add_server(&self, change: impl FnOnce(&mut Config)) -> Client {
        self.add_server_until(std::future::pending(), change).0
    }

    /// One more, with a function that waits for its end.
    pub fn add_server_until(
        &self,
        stop: impl Future<Output = ()> + Send + 'static,
        change: impl FnOnce(&mut Config),
    ) -> (Client, impl FnOnce()) {
        let (mut config, clock) = (Config::default(), self.clock.clone());
        config.clock = Arc::new(move || clock.load(Ordering::SeqCst));
        (config.limits.read_rate, config.limits.write_rate) = (None, None);
        change(&mut config);
        let listener = self.runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let client = Client::of(&format!("http://{}", listener.local_addr().unwrap()));
        let listeners = Listeners { game: listener, metrics: None };
        let server =
            self.runtime.spawn(melonforge_server::serve(listeners, self.store(), config, stop));
        wait_until_serving(&client);
        (client, || self.runtime.block_on(server).unwrap().unwrap())
    }

    pub fn now(&self) -> i64 {
        self.clock.load(Ordering::SeqCst)
    }

    pub fn wait(&self, milliseconds: i64) {
        self.clock.fetch_add(milliseconds, Ordering::SeqCst);
    }

    /// It may be in the past.
    pub fn wait_until(&self, moment: i64) {
        self.clock.store(moment, Ordering::SeqCst);
    }

    /// Submits a run once its player may, and gives its id.
    #[track_caller]
    pub fn enter(&self, run: &Run) -> i64 {
        self.wait(3000);
        self.client.enter(run)
    }

    pub fn set_hidden(&self, target: HideTarget, run: i64, hidden: bool) {
        let store = self.store();
        self.runtime.block_on(async {
            store.set_hidden(target, run, hidden).await.unwrap().unwrap();
            store.close().await;
        });
    }

    fn store(&self) -> Store {
        self.runtime.block_on(Store::open_and_migrate(&self.database.url.parse().unwrap())).unwrap()
    }
}

/// A server writes to its database as it starts, and a test must not get in the way of that. What
/// is no request gets its answer without being counted or limited.
fn wait_until_serving(client: &Client) {
    let mut stream = client.send_raw("?\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 400"), "{reply}");
}
