//! The server under test, and what can go wrong beneath it.

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use melonforge_testbed::{Client, Cluster, Database, Engine, Process, SmallDisk, eventually};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_melonforge");
/// The hard limit too, so that the server cannot raise it to hold the stalled connections.
const LIMITED: &str = r#"ulimit -n 1024 && exec "$0" --database "$1""#;

pub struct Host {
    server: Process,
    storage: Storage,
    folder: TempDir,
    /// Of the servers that have been killed.
    pub peak_mebibytes: f64,
}

enum Storage {
    Sqlite(SmallDisk),
    Postgres(Cluster, Database),
}

impl Host {
    pub fn start(engine: Engine) -> Self {
        let folder = TempDir::new().unwrap();
        let storage = match engine {
            Engine::Sqlite => Storage::Sqlite(SmallDisk::in_folder(folder.path(), 128)),
            Engine::Postgres => {
                let cluster = Cluster::create();
                let database = Database::in_cluster(&cluster);
                Storage::Postgres(cluster, database)
            }
        };
        // Clients' ports are on 127.0.0.1, so none of them takes this one while the server is down.
        Self {
            server: serve("127.0.0.2:0", &storage, &folder),
            storage,
            folder,
            peak_mebibytes: 0.0,
        }
    }

    pub fn url(&self) -> String {
        self.server.client.url.clone()
    }

    pub fn kill_and_restart(&mut self) {
        self.peak_mebibytes = self.peak_mebibytes.max(self.server.peak_mebibytes());
        self.server.child.kill().unwrap();
        self.server.child.wait().unwrap();
        self.server = serve(self.server.client.address(), &self.storage, &self.folder);
    }

    /// Fills SQLite's disk, or crashes PostgreSQL. The same server must notice, and recover.
    pub fn fail_database_for(&self, time: Duration) {
        match &self.storage {
            Storage::Sqlite(disk) => disk.fill(),
            Storage::Postgres(cluster, _) => cluster.stop(),
        }
        self.until_health_is(503);
        std::thread::sleep(time);
        match &self.storage {
            Storage::Sqlite(disk) => disk.make_room(),
            Storage::Postgres(cluster, _) => cluster.start(),
        }
        self.until_health_is(200);
    }

    fn until_health_is(&self, status: u16) {
        let ask = || Client::of(&self.url()).try_send("GET", "/healthz", "");
        eventually(|| ask().filter(|reply| reply.status == status));
    }
}

fn serve(address: &str, storage: &Storage, folder: &TempDir) -> Process {
    let (mut command, database) = match storage {
        Storage::Sqlite(disk) => (disk.command("sh"), "disk/runs"),
        Storage::Postgres(_, database) => (Command::new("sh"), &*database.url),
    };
    let log = File::options().create(true).append(true).open(folder.path().join("log"));
    command.args(["-c", LIMITED, BINARY, database]).stderr(log.unwrap());
    Process::start_at(address, command)
}
