//! A file system that can be filled. Only the commands made here see it, and it needs no privileges.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// It is the folder `disk`, and lasts until this is dropped.
pub struct SmallDisk {
    /// A process that keeps the mount in being until its input closes.
    holder: Child,
    bytes: usize,
}

impl SmallDisk {
    pub fn in_folder(folder: &Path, mebibytes: usize) -> Self {
        let script = format!(
            "mkdir disk && mount -t tmpfs -o size={mebibytes}m tmpfs disk && echo && read _"
        );
        let mut command = Command::new("unshare");
        command.args(["-Urm", "sh", "-c", &script]).current_dir(folder);
        let mut holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        holder.stdout.as_mut().unwrap().read_exact(&mut [0]).expect("it could not be mounted");
        Self { holder, bytes: mebibytes << 20 }
    }

    /// A command that runs in the folder above `disk`.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        let target = self.holder.id().to_string();
        command.args(["--target", &target, "--user", "--mount", "--wd", "--preserve-credentials"]);
        command.arg(program).stdin(Stdio::null());
        command
    }

    /// The way to one of its files from outside.
    pub fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/cwd/disk/{name}", self.holder.id()).into()
    }

    pub fn fill(&self) {
        assert!(fs::write(self.path("filler"), vec![1; self.bytes + 1]).is_err());
    }

    /// Frees so many bytes of a disk that is full.
    pub fn make_some_room(&self, bytes: u64) {
        let filler = fs::File::options().write(true).open(self.path("filler")).unwrap();
        filler.set_len(filler.metadata().unwrap().len() - bytes).unwrap();
    }

    pub fn make_room(&self) {
        fs::remove_file(self.path("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        // Waiting closes its input.
        _ = self.holder.wait();
    }
}
