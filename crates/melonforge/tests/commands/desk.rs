//! Somewhere to run commands.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use melonforge_testbed::Process;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_melonforge");

/// A scratch folder to run commands in.
pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A desk with a finished game in `game.txt`, and that game's replay.
    pub fn with_replay() -> (Self, String) {
        let desk = Self::new();
        desk.succeeds("autoplay --mode classic --seed 1 --policy random --out game.txt");
        let replay = desk.read("game.txt").trim().to_owned();
        (desk, replay)
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.prepare(BINARY, arguments.split_whitespace())
    }

    /// A shell script, in which `$0` is the binary. `launcher` is a command that runs the shell, or `env`.
    pub fn script(&self, launcher: &str, script: &str) -> Command {
        let mut words = launcher.split(' ');
        self.prepare(words.next().unwrap(), words.chain(["sh", "-c", script, BINARY]))
    }

    /// Starts a server that logs to the file `log`.
    pub fn serve(&self, mut command: Command) -> Process {
        command.stderr(fs::File::create(self.path("log")).unwrap());
        Process::start(command)
    }

    fn prepare<'a>(&self, program: &str, arguments: impl Iterator<Item = &'a str>) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.0);
        // So that no test opens the database of whoever runs it.
        command.env("MELONFORGE_DATABASE", "runs.sqlite");
        command
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, arguments: &str, expected: &[&str]) {
        assert_failed(&self.command(arguments).output().unwrap(), expected);
    }

    pub fn json(&self, arguments: &str) -> Vec<Value> {
        self.succeeds(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Pads a file with zeros, which take no room on disk.
    pub fn set_length(&self, name: &str, bytes: u64) {
        fs::File::options().write(true).open(self.path(name)).unwrap().set_len(bytes).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[track_caller]
pub fn assert_failed(output: &Output, expected: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(expected.iter().all(|words| message.contains(words)), "{message}");
}

/// `text` as editors on Windows save it: with CRLF and a byte order mark, in UTF-8 and both UTF-16s.
pub fn as_windows_saves(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}
