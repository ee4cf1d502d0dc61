//! A real PostgreSQL in a temporary folder.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// PostgreSQL will not run as root, so root runs it as `nobody`.
const NOBODY: u32 = 65534;

/// It is stopped and removed when this is dropped, or when the process ends in any way.
pub struct Cluster {
    /// It holds the server's socket file too.
    pub folder: PathBuf,
    pub port: u16,
    as_nobody: bool,
    /// A shell that cleans up once its input closes.
    cleanup: Option<Child>,
}

impl Cluster {
    pub fn create() -> Self {
        let folder = tempfile::tempdir().unwrap().keep();
        let as_nobody = fs::metadata(&folder).unwrap().uid() == 0;
        if as_nobody {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        // So that a process in a namespace of its own can reach the socket.
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o711)).unwrap();
        let mut cluster = Self { folder, port: free_port(), as_nobody, cleanup: None };
        let mut cleanup = cluster.command(Path::new("sh"));
        cleanup.args(["-c", r#"read _; "$0" stop -D data -m immediate; rm -rf "$PWD""#]);
        cleanup.arg(program("pg_ctl")).process_group(0);
        cleanup.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        cluster.cleanup = Some(cleanup.spawn().unwrap());
        cluster.run(
            "initdb",
            &[
                "-D",
                "data",
                "-U",
                "melonforge",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync",
            ],
        );
        cluster.start();
        cluster
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://melonforge@127.0.0.1:{}/{database}", self.port)
    }

    pub fn start(&self) {
        let settings =
            format!("-h 127.0.0.1 -p {} -k '{}' -N 300", self.port, self.folder.display());
        self.run("pg_ctl", &["start", "-D", "data", "-l", "log", "-o", &settings]);
    }

    /// Restarts it to take TLS and nothing else, with a certificate for `localhost`. Gives the file of
    /// the new authority that has signed that.
    pub fn require_tls(&self) -> PathBuf {
        const NEW: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        for certificate in [
            "-subj /CN=authority -keyout authority.key -out authority.crt",
            "-subj /CN=localhost -keyout data/server.key -out data/server.crt -CA authority.crt \
            -CAkey authority.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
        ] {
            self.run("openssl", &NEW.split(' ').chain(certificate.split(' ')).collect::<Vec<_>>());
        }
        fs::write(self.folder.join("data/postgresql.auto.conf"), "ssl = on\n").unwrap();
        fs::write(self.folder.join("data/pg_hba.conf"), "hostssl all all all trust\n").unwrap();
        self.stop();
        self.start();
        self.folder.join("authority.crt")
    }

    /// As if it had crashed.
    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "-D", "data", "-m", "immediate"]);
    }

    fn run(&self, name: &str, arguments: &[&str]) {
        let output = self.command(&program(name)).args(arguments).output();
        let output = output.unwrap_or_else(|error| {
            panic!("cannot run {name} ({error}); install PostgreSQL, as `cargo xtask test` does")
        });
        let log = fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        assert!(output.status.success(), "{output:?}\n{log}");
    }

    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).stdin(Stdio::null());
        if self.as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input.
        _ = self.cleanup.as_mut().map(Child::wait);
    }
}

pub(crate) fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// On PATH, or else where Debian keeps it.
pub(crate) fn program(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let folders =
        std::env::split_paths(&path).chain(versions.map(|entry| entry.path().join("bin")));
    folders
        .chain(["/usr/sbin".into()])
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())
        .unwrap_or(name.into())
}
