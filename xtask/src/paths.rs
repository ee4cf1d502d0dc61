//! Where Cargo puts what it builds.

use std::path::PathBuf;

use xshell::Shell;

/// Where Cargo builds.
pub fn target_dir(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A program that Cargo has built with `profile`.
pub fn executable(shell: &Shell, profile: &str, name: &str) -> PathBuf {
    target_dir(shell).join(profile).join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}
