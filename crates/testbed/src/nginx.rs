//! A real nginx on loopback, as one process.

use std::fs;
use std::net::TcpStream;
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::eventually;
use crate::postgres::{free_port, program};

/// It is killed when this is dropped.
pub struct Nginx {
    pub url: String,
    child: Child,
    folder: TempDir,
}

impl Nginx {
    /// `locations` go in its one `server` block. It logs requests and errors, as Debian's does.
    pub fn start(locations: &str) -> Self {
        let (port, folder) = (free_port(), TempDir::new().unwrap());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let temporary = temporary.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let text = format!(
            "daemon off; master_process off; pid pid; error_log log; events {{}}
            http {{ {temporary} access_log log; server {{ listen 127.0.0.1:{port}; {locations} }} }}"
        );
        fs::write(folder.path().join("nginx.conf"), text).unwrap();
        let mut command = Command::new(program("nginx"));
        command.args(["-e", "log", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let child = command.spawn().expect("install nginx, as `cargo xtask test` does");
        let nginx = Self { url: format!("http://127.0.0.1:{port}"), child, folder };
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        nginx
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
