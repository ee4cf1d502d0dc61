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
    pub fn start(command: Command) -> Self {
        Self::start_at("127.0.0.1:0", command)
    }

    pub fn start_at(address: &str, mut command: Command) -> Self {
        command.env("MELONFORGE_LISTEN", address).stdout(Stdio::piped());
        let (mut child, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let process =
            Self { child, client: Client::of(line.split_whitespace().last().unwrap_or("")) };
        assert!(process.client.url.starts_with("http"), "{command:?} printed no address");
        process
    }

    /// Sends it SIGTERM, and does not wait.
    pub fn terminate(&self) {
        let terminate = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());
    }

    pub fn peak_mebibytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let status = status.expect("needs Linux");
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
