//! The options that say who may ask the server for how much.

use std::net::IpAddr;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};

use melonforge_server::{Config, IpNet, Limits};
use url::Url;

const MILLION: u64 = 1_000_000;

#[derive(clap::Args)]
#[group(id = "limits")]
#[command(next_help_heading = "Access and limits")]
pub struct Options {
    /// Let pages from this origin use the leaderboards, groups, online matches and forge, as in https://example.org. `null` is a file opened from disk. Repeatable
    #[arg(long, env = "MELONFORGE_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    allow_origin: Vec<String>,
    /// Believe X-Forwarded-For from this address or network, as in 127.0.0.1 or 10.0.0.0/8. Repeatable
    #[arg(long, env = "MELONFORGE_TRUSTED_PROXY", value_name = "NET", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// The least time between two of one player's runs
    #[arg(long, env = "MELONFORGE_RUN_INTERVAL", value_name = "SECONDS", default_value_t = (Limits::default().run_interval / 1000) as u32)]
    run_interval: u32,
    /// Reads a minute from one address; 0 lifts every limit on reads
    #[arg(long, env = "MELONFORGE_READ_RATE", value_name = "N", default_value_t = count(Limits::default().read_rate))]
    read_rate: u32,
    /// Renames, forge actions and changes to groups a minute from one address; 0 lifts this limit and the next six
    #[arg(long, env = "MELONFORGE_WRITE_RATE", value_name = "N", default_value_t = count(Limits::default().write_rate))]
    write_rate: u32,
    /// Runs a minute from one address, where a long one counts as several, and as many careers; 0 is no limit
    #[arg(long, env = "MELONFORGE_RUN_RATE", value_name = "N", default_value_t = count(Limits::default().run_rate))]
    run_rate: u32,
    /// New players a day from one address; 0 is no limit
    #[arg(long, env = "MELONFORGE_NEW_PLAYERS", value_name = "N", default_value_t = count(Limits::default().new_players))]
    new_players: u32,
    /// Megabytes of runs a day from one address, and as many of careers; 0 is no limit
    #[arg(long, env = "MELONFORGE_RUN_STORAGE", value_name = "MB", default_value_t = count(Limits::default().run_storage))]
    run_storage: u32,
    /// New groups a day from one address, with half a megabyte of pictures for each; 0 is no limit
    #[arg(long, env = "MELONFORGE_NEW_GROUPS", value_name = "N", default_value_t = count(Limits::default().new_groups))]
    new_groups: u32,
    /// Invitations, quick matches and rematches from one address in ten minutes; 0 is no limit
    #[arg(long, env = "MELONFORGE_NEW_MATCHES", value_name = "N", default_value_t = count(Limits::default().new_matches))]
    new_matches: u32,
    /// Players and watchers of online matches at once from one address; 0 is no limit
    #[arg(long, env = "MELONFORGE_MATCH_SOCKETS", value_name = "N", default_value_t = count(Limits::default().sockets))]
    match_sockets: u32,
    /// Megabytes of all groups' pictures together; 0 turns uploads off
    #[arg(long, env = "MELONFORGE_GROUP_STORAGE", value_name = "MB", default_value_t = Limits::default().group_storage / MILLION)]
    group_storage: u64,
    /// How many replays to verify at once [default: one for each core]
    #[arg(long, env = "MELONFORGE_VERIFIERS", value_name = "N")]
    verifiers: Option<NonZeroUsize>,
    /// How many more may wait before the answer is 503
    #[arg(long, env = "MELONFORGE_VERIFY_QUEUE", value_name = "N", default_value_t = Limits::default().queue)]
    verify_queue: usize,
    /// The most work for one replay, in millions of the solver's units
    #[arg(long, env = "MELONFORGE_WORK_LIMIT", value_name = "MILLIONS", default_value = (Limits::default().work / MILLION).to_string())]
    work_limit: NonZeroU64,
}

impl Options {
    pub fn apply(&self, config: &mut Config) {
        config.allowed_origins.clone_from(&self.allow_origin);
        config.trusted_proxies.clone_from(&self.trusted_proxy);
        let limits = &mut config.limits;
        limits.run_interval = i64::from(self.run_interval) * 1000;
        limits.read_rate = NonZeroU32::new(self.read_rate);
        limits.write_rate = NonZeroU32::new(self.write_rate);
        limits.run_rate = NonZeroU32::new(self.run_rate);
        limits.new_players = NonZeroU32::new(self.new_players);
        limits.run_storage = NonZeroU32::new(self.run_storage);
        limits.new_groups = NonZeroU32::new(self.new_groups);
        limits.new_matches = NonZeroU32::new(self.new_matches);
        limits.sockets = NonZeroU32::new(self.match_sockets);
        limits.group_storage = self.group_storage.saturating_mul(MILLION);
        limits.verifiers = self.verifiers.unwrap_or(limits.verifiers);
        limits.queue = self.verify_queue;
        limits.work = self.work_limit.get().saturating_mul(MILLION);
    }
}

fn count(rate: Option<NonZeroU32>) -> u32 {
    rate.map_or(0, NonZeroU32::get)
}

/// As a browser sends it. People paste their site's whole address.
fn origin(text: &str) -> Result<String, &'static str> {
    match (text.trim(), Url::parse(text)) {
        (word @ ("null" | "*"), _) => Ok(word.into()),
        (_, Ok(url)) if matches!(url.scheme(), "http" | "https" | "file") => {
            Ok(url.origin().ascii_serialization())
        }
        _ => Err("give a site such as https://example.org, null for a file on disk, or * for any"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}
