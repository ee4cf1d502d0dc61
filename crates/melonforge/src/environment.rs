//! Options that come from `MELONFORGE_*` variables.

use std::env;
use std::path::PathBuf;

use clap::{Arg, Command};

/// A compose file passes a variable that it has no value for as an empty one.
pub fn ignoring_empty_variables(command: Command) -> Command {
    let is_empty = |arg: &Arg| arg.get_env().and_then(env::var_os).is_some_and(|it| it.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg })
        .mut_subcommands(ignoring_empty_variables)
}

/// A variable cannot be repeated, so it lists paths with commas. A path that exists is taken whole.
pub fn listed_paths(given: &[PathBuf]) -> Vec<PathBuf> {
    let split = |path: &PathBuf| match path.to_str().filter(|_| !path.exists()) {
        Some(list) => list.split(',').map(|part| part.trim().into()).collect(),
        None => vec![path.clone()],
    };
    given.iter().flat_map(split).collect()
}
