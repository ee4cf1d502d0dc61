//! What other programs rely on. A change to a snapshot here may add to it, but takes nothing away.

use std::io::Write;
use std::process::{Command, Stdio};

use melonforge_testbed::Process;

use crate::desk::Desk;

const COMMANDS: [&str; 13] = [
    "",
    "serve",
    "export",
    "skin build",
    "autoplay",
    "match",
    "verify",
    "backup",
    "runs",
    "hide",
    "unhide",
    "groups",
    "completions",
];

fn help(command: &str) -> String {
    let output = Desk::new().command(&format!("{command} --help")).env_clear().output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_help_is_as_it_was() {
    let pages = COMMANDS.map(|command| format!("$ melonforge {command} --help\n{}", help(command)));
    insta::assert_snapshot!("help", pages.join("\n"));
}

#[test]
fn the_description_of_the_routes_is_as_it_was() {
    let desk = Desk::new();
    let server = Process::start(desk.command("--log off"));
    let mut description = server.client.get("/api/openapi.json").expect(200);
    assert_eq!(description["info"]["version"].take(), env!("CARGO_PKG_VERSION"));
    insta::assert_snapshot!("openapi", format!("{description:#}"));
}

#[test]
fn every_command_has_examples_and_each_is_a_command_line_that_parses() {
    for command in COMMANDS {
        let help = help(command);
        for example in help.split_once("Examples:\n").unwrap().1.lines() {
            let line = example.trim().split("  ").next().unwrap().split(['>', '<']).next().unwrap();
            let arguments = line.strip_prefix("melonforge ").unwrap();
            // Options are checked in order, so this stops before anything is run.
            Desk::new().fails(&format!("{arguments} --nothing"), &["'--nothing'"]);
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    let expected = format!("melonforge {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Desk::new().succeeds("--version"), expected);
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_options() {
    let script = Desk::new().succeeds("completions bash");
    for (words, expected) in [("ex", "export\n"), ("skin build --max", "--max-parts\n")] {
        let ask = format!(
            "COMP_WORDS=(melonforge {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _melonforge melonforge \"${{COMP_WORDS[COMP_CWORD]}}\"; echo \"${{COMPREPLY[@]}}\""
        );
        let mut bash = Command::new("bash");
        let mut bash = bash.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(bash.stdin.take().unwrap(), "{script}\n{ask}").unwrap();
        assert_eq!(String::from_utf8(bash.wait_with_output().unwrap().stdout).unwrap(), expected);
    }
}
