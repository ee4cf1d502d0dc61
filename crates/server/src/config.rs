//! What an operator decides.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ipnet::IpNet;
use melonforge_api::{RUN_INTERVAL_MS, WORK_LIMIT};
use melonforge_game::{Mode, Shapes};

use crate::assets::Asset;
use crate::pack_cleaner::PackCleaner;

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
    /// What makes a group's skin safe to serve. Without one, uploads are off.
    pub pack_cleaner: Option<Arc<dyn PackCleaner>>,
    /// The other origins whose pages may use the routes: `null` is a file on disk, and `*` is any.
    pub allowed_origins: Vec<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// What keeps one caller from spoiling it for the rest.
    pub limits: Limits,
    /// How many connections are kept, and for how long.
    pub connections: ConnectionLimits,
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
    /// Reads a minute from one address. `None` lifts every limit on reads.
    pub read_rate: Option<NonZeroU32>,
    /// The same for renames and forge actions. `None` lifts the six limits below as well.
    pub write_rate: Option<NonZeroU32>,
    /// Runs a minute from one address. A long one counts as several. As many careers may come too.
    pub run_rate: Option<NonZeroU32>,
    /// New players a day from one address.
    pub new_players: Option<NonZeroU32>,
    /// Megabytes of runs a day from one address. It may add as many to careers.
    pub run_storage: Option<NonZeroU32>,
    /// New groups a day from one address.
    pub new_groups: Option<NonZeroU32>,
    /// New matches from one address in ten minutes, which is as long as an invitation is open.
    pub new_matches: Option<NonZeroU32>,
    /// The matches' WebSockets that one address may have open.
    pub sockets: Option<NonZeroU32>,
    /// The bytes of all groups' pictures together. 0 turns uploads off.
    pub group_storage: u64,
    /// How many replays are verified at once.
    pub verifiers: NonZeroUsize,
    /// How many more may wait.
    pub queue: usize,
    /// The most [work](melonforge_game::Game::work) that one replay may take.
    pub work: u64,
}

/// An address's are set so that a school of 200 reaches none.
impl Default for Limits {
    fn default() -> Self {
        Self {
            run_interval: RUN_INTERVAL_MS,
            read_rate: NonZeroU32::new(24_000),
            write_rate: NonZeroU32::new(12_000),
            run_rate: NonZeroU32::new(600),
            new_players: NonZeroU32::new(600),
            run_storage: NonZeroU32::new(100),
            new_groups: NonZeroU32::new(100),
            new_matches: NonZeroU32::new(600),
            sockets: NonZeroU32::new(500),
            group_storage: 1_000_000_000,
            verifiers: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            queue: 256,
            work: WORK_LIMIT,
        }
    }
}

/// What keeps connections that do nothing from crowding out the rest.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ConnectionLimits {
    /// How many may be open. One more closes the least lately used of those that await no reply.
    /// Up to half may be WebSockets, which are never closed to make room.
    pub most: usize,
    /// How long a request's headers may take, counted from the connection's start or its last reply.
    pub header_time: Duration,
    /// How long its body may take.
    pub body_time: Duration,
    /// How long a client may take none of a reply.
    pub stall_time: Duration,
    /// How long requests may take to finish once the server is told to stop.
    pub drain_time: Duration,
}

impl Default for ConnectionLimits {
    fn default() -> Self {
        Self {
            most: 10_000,
            header_time: Duration::from_secs(15),
            body_time: Duration::from_secs(20),
            stall_time: Duration::from_secs(40),
            // Docker kills after 10 s, and the store must be closed by then.
            drain_time: Duration::from_secs(5),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        let now = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            page: Vec::new(),
            skins: Vec::new(),
            pack_cleaner: None,
            allowed_origins: Vec::new(),
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
            connections: ConnectionLimits::default(),
            clock: Arc::new(move || now().as_millis() as i64),
        }
    }
}
