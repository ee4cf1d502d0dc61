//! A server that runs as its own process.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::client::Client;

/// It is killed when this is dropped.
pub struct Process {
    pub child: Child,
    pub client: Client,
}

impl Process {
    /// Runs `melonforge`, or something that becomes it, on a free port, and waits until it listens.
    pub fn start(mut command: Command) -> Self {
        command.env("MELONFORGE_LISTEN", "127.0.0.1:0").stdout(Stdio::piped());
        let (mut child, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let process =
            Self { child, client: Client::of(line.split_whitespace().last().unwrap_or("")) };
        assert!(process.client.url.starts_with("http"), "{command:?} printed no address");
        process
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
