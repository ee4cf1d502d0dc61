//! What an operator decides.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use ipnet::IpNet;
use melonforge_api::{RUN_INTERVAL_MS, WORK_LIMIT};
use melonforge_game::{Mode, Shapes};

use crate::assets::Asset;

/// Gives the time in ms since 1970.
pub type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;

/// A server's settings. Start from the default, which serves no page.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The page's files.
    pub page: Vec<Asset>,
    /// The skins that have leaderboards.
    pub skins: Vec<Skin>,
    /// The other origins whose pages may use the routes: `null` is a file on disk, and `*` is any.
    pub allowed_origins: Vec<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// What keeps one caller from spoiling it for the rest.
    pub limits: Limits,
    /// The system's, unless a test has its own.
    pub clock: Clock,
}

/// A skin, as far as ranking goes.
#[derive(Clone, Debug)]
pub struct Skin {
    /// What it is called.
    pub name: String,
    /// What it collides by in each mode.
    pub shapes: Vec<(Mode, Shapes)>,
}

/// The limits of one process.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The least time between two of one player's runs, in ms.
    pub run_interval: i64,
    /// Reads a minute from one address. `None` is no limit.
    pub read_rate: Option<NonZeroU32>,
    /// The same for writes. A long verification counts as several.
    pub write_rate: Option<NonZeroU32>,
    /// How many replays are verified at once.
    pub verifiers: NonZeroUsize,
    /// How many more may wait.
    pub queue: usize,
    /// The most [work](melonforge_game::Game::work) that one replay may take.
    pub work: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            run_interval: RUN_INTERVAL_MS,
            read_rate: NonZeroU32::new(1200),
            write_rate: NonZeroU32::new(120),
            verifiers: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            queue: 64,
            work: WORK_LIMIT,
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            page: Vec::new(),
            skins: Vec::new(),
            allowed_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
            clock: Arc::new(move || now().as_millis() as i64),
        }
    }
}
