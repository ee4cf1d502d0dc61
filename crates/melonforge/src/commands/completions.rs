//! `melonforge completions`.

use std::io::{Write, stdout};

use anyhow::Result;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge completions bash > ~/.local/share/bash-completion/completions/melonforge
  melonforge completions zsh > ~/.zfunc/_melonforge
  melonforge completions fish > ~/.config/fish/completions/melonforge.fish")]
pub struct Options {
    /// The shell to write a script for
    shell: Shell,
}

pub fn run(options: &Options, mut program: clap::Command) -> Result<()> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut program, env!("CARGO_BIN_NAME"), &mut script);
    Ok(stdout().write_all(&script)?)
}
