//! A real PgBouncer in front of a [`Cluster`].

use std::fs;
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::eventually;
use crate::postgres::{Cluster, free_port, program};

/// It is killed when this is dropped.
pub struct Pooler {
    child: Child,
    ports: [String; 2],
}

impl Pooler {
    /// `settings` are lines of `pgbouncer.ini`, whose defaults hold otherwise.
    pub fn start(cluster: &Cluster, settings: &str) -> Self {
        let port = free_port();
        let file = format!("pgbouncer-{port}.ini");
        let text = format!(
            "[databases]\n* = host=127.0.0.1 port={} user=melonforge\n[pgbouncer]\n\
            listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n{settings}\n",
            cluster.port
        );
        fs::write(cluster.folder.join(&file), text).unwrap();
        let child = cluster.command(&program("pgbouncer")).arg(file).stderr(Stdio::null()).spawn();
        let child = child.expect("install PgBouncer, as `cargo xtask test` does");
        let pooler = Self { child, ports: [cluster.port, port].map(|port| format!(":{port}/")) };
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        pooler
    }

    /// Turns the URL of one of the cluster's databases into one that leads through this.
    pub fn url(&self, direct: &str) -> String {
        direct.replace(&self.ports[0], &self.ports[1])
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
