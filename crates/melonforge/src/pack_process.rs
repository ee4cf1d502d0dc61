//! Cleans each uploaded pack in a process of its own: this program again, with little memory and time.
//!
//! A decoder's own limits cover the picture, but not all that a crafted file can make it allocate.
//! The system's do, and whatever happens there, the server goes on.

use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use melonforge_api::Code;
use melonforge_game::Mode;
use melonforge_server::{CleanPack, PackCleaner, PackRefusal};
use melonforge_skin::Pack;

use crate::pictures;

/// The only argument of that process. It is no command, so that help and completions leave it out.
pub const ARGUMENT: &str = "--clean-pack";

/// What it prints, as JSON: the pack, and its preview in base64.
type Answer = Result<(String, String), PackRefusal>;

pub struct InOwnProcess;

impl PackCleaner for InOwnProcess {
    fn clean(&self, pack: &str, mode: Mode) -> io::Result<Result<CleanPack, PackRefusal>> {
        let (pack, preview) = match ask(pack)? {
            Ok(cleaned) => cleaned,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let shapes = pack.parse::<Pack>().map_err(io::Error::other)?.shapes(mode);
        let preview = BASE64.decode(preview).map_err(io::Error::other)?;
        Ok(Ok(CleanPack { pack, preview, shapes: shapes.map_err(io::Error::other)? }))
    }
}

fn ask(pack: &str) -> io::Result<Answer> {
    // The link still leads to the running program after an upgrade has replaced its file.
    let program =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    command.arg(ARGUMENT).env_remove("MELONFORGE_DATABASE");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let sent = child.stdin.take().map(|mut input| input.write_all(pack.as_bytes()));
    let output = child.wait_with_output()?;
    sent.transpose()?;
    if !output.status.success() {
        let detail =
            "a picture takes more memory or time to decode than is allowed; save it again".into();
        return Ok(Err(PackRefusal { code: Code::InvalidPack, detail }));
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// That process's `main`.
pub fn run() -> ExitCode {
    let answer = || -> io::Result<()> {
        limit_resources()?;
        let mut text = String::new();
        io::stdin().read_to_string(&mut text)?;
        let answer: Answer = pictures::clean_pack(&text)
            .map(|(pack, preview)| (pack.to_string(), BASE64.encode(preview)));
        io::stdout().write_all(&serde_json::to_vec(&answer)?)
    };
    answer().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Only Linux holds a process to its limit on data. Elsewhere the limit on a picture's size remains.
#[cfg(target_os = "linux")]
fn limit_resources() -> io::Result<()> {
    use rlimit::Resource;
    const MEMORY_BYTES: u64 = 128_000_000;
    const CPU_SECONDS: u64 = 30;
    let limits =
        [(Resource::DATA, MEMORY_BYTES), (Resource::CPU, CPU_SECONDS), (Resource::CORE, 0)];
    limits.into_iter().try_for_each(|(resource, most)| {
        let most = most.min(resource.get_hard()?);
        resource.set(most, most)
    })
}

#[cfg(not(target_os = "linux"))]
fn limit_resources() -> io::Result<()> {
    Ok(())
}
