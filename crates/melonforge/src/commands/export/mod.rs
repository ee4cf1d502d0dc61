//! `melonforge export`.

mod folder;

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use melonforge_api::Backend;
use melonforge_api::tinywebdb::{Account, DEFAULT_PREFIX, LONGEST_PREFIX};
use url::Url;

use crate::files::Output;
use crate::{packs, page};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge export melonforge.html          One file, to open from disk or send to a friend
  melonforge export site --skin pets         A static site that opens with a skin
  melonforge export site --server https://melon.example.org")]
pub struct Options {
    /// NAME.html for the game in one file, or else a folder for a static site
    out: PathBuf,
    /// Open with this skin: a folder or a .json file from `melonforge skin build`
    #[arg(long, value_name = "PACK")]
    skin: Option<PathBuf>,
    /// Use the leaderboards, groups, online matches and forge of the Melonforge server at this address
    #[arg(long, value_name = "URL", value_parser = server_address, conflicts_with = "tinywebdb")]
    server: Option<Url>,
    /// Keep a leaderboard on the TinyWebDB service whose API is at this address
    #[arg(long, value_name = "URL", value_parser = web_address, requires_all = ["tinywebdb_user", "tinywebdb_secret"])]
    tinywebdb: Option<Url>,
    /// The account there
    #[arg(long, value_name = "USER", requires = "tinywebdb")]
    tinywebdb_user: Option<String>,
    /// Its secret, which anyone who gets the page can read
    #[arg(long, value_name = "SECRET", requires = "tinywebdb")]
    tinywebdb_secret: Option<String>,
    /// What the leaderboard's tags begin with. A new prefix is a new leaderboard
    #[arg(long, value_name = "PREFIX", requires = "tinywebdb", default_value = DEFAULT_PREFIX, value_parser = tag_prefix)]
    tinywebdb_prefix: String,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { out, skin, .. } = options;
    let is_html = out
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    let (skin, backend) =
        (skin.as_deref().map(packs::read_with_pictures).transpose()?, backend(options));
    let bytes = if is_html {
        let html = page::single_file(skin.as_slice(), &backend);
        Output::prepare(out)?.commit(&html)?;
        html.len()
    } else {
        let assets = page::site::assets(Vec::from_iter(skin), &backend, page::site::Host::Static);
        folder::write(out, &assets)?;
        eprintln!(
            "note: put the folder on a web host; to play from disk, export NAME.html instead"
        );
        assets.iter().map(|asset| asset.bytes.len()).sum()
    };
    match backend {
        Backend::Device => {}
        Backend::Server(_) => eprintln!(
            "note: start that server with --allow-origin and this page's site, or null for a file opened from disk"
        ),
        Backend::TinyWebDb(_) => eprintln!(
            "warning: the TinyWebDB secret is in the page, so anyone who gets the page can change or delete all that the account holds"
        ),
    }
    Ok(writeln!(stdout(), "Wrote {} ({} KB)", out.display(), bytes.div_ceil(1000))?)
}

fn backend(options: &Options) -> Backend {
    match (&options.server, &options.tinywebdb) {
        (Some(url), _) => {
            Backend::Server(format!("{}/", url[..url::Position::AfterPath].trim_end_matches('/')))
        }
        (_, Some(url)) => Backend::TinyWebDb(Account {
            url: url.to_string(),
            user: options.tinywebdb_user.clone().unwrap_or_default(),
            secret: options.tinywebdb_secret.clone().unwrap_or_default(),
            prefix: options.tinywebdb_prefix.clone(),
        }),
        (None, None) => Backend::Device,
    }
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("give a whole address, which begins with https:// or http://")
}

/// The page puts `api/` after it. A query or a fragment, as a pasted link has, is left out.
fn server_address(text: &str) -> Result<Url, String> {
    const FILES: [&str; 5] = [".html", ".htm", ".php", ".json", ".webmanifest"];
    let url = web_address(text)?;
    let (folder, last) = url.path().trim_end_matches('/').rsplit_once('/').unwrap_or_default();
    let instead = |path: &str| format!("{}{path}/", url.origin().ascii_serialization());
    let api = url.path().rfind("/api").map_or(folder, |start| &url.path()[..start]);
    let is_route =
        ["/api", "/api/runs", "/api/openapi.json"].iter().any(|it| url.path().ends_with(it));
    Err(if !url.username().is_empty() || url.password().is_some() {
        "browsers send nothing to an address with a user or a password; leave them out".into()
    } else if matches!(url.host_str(), Some("0.0.0.0" | "[::]")) || url.port() == Some(0) {
        "that is where a server listens; give the address at which players reach it".into()
    } else if is_route {
        format!("that is the server's API; give the address of its game, such as {}", instead(api))
    } else if last == "healthz" || FILES.iter().any(|end| last.to_lowercase().ends_with(end)) {
        format!("{last} is a page, not a server; give its folder, such as {}", instead(folder))
    } else {
        return Ok(url);
    })
}

/// The service would take games under any other, and never give them back.
fn tag_prefix(text: &str) -> Result<String, String> {
    let survives = (1..=LONGEST_PREFIX).contains(&text.chars().count())
        && !text.contains(|character: char| character == '\\' || character.is_control());
    survives.then(|| text.into()).ok_or_else(|| {
        format!("give 1 to {LONGEST_PREFIX} characters, with no backslash or control character")
    })
}
