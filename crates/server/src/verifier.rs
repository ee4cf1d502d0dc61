//! Plays replays on threads of their own, a bounded number at a time, each for a bounded while.

use std::net::IpAddr;
use std::sync::Arc;

use melonforge_api::{Code, Flaw, prove};
use melonforge_game::{Replay, Summary};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::config::Limits;
use crate::failure::{Failure, Result};
use crate::rate::RateLimit;

pub(crate) struct Verifier {
    threads: ThreadPool,
    /// One for each replay that is being played or may wait.
    places: Arc<Semaphore>,
    limits: Limits,
    writes: Arc<RateLimit>,
}

impl Verifier {
    /// Long verifications are charged to `writes`.
    pub fn start(limits: Limits, writes: Arc<RateLimit>) -> Result<Self, ThreadPoolBuildError> {
        let threads = ThreadPoolBuilder::new()
            .num_threads(limits.verifiers.get())
            .thread_name(|number| format!("verifier-{number}"))
            .start_handler(|_| give_way_to_requests())
            // The caller hears of it when its channel closes. With no handler the process would end.
            .panic_handler(|_| tracing::error!("a replay made the verifier panic"))
            .build()?;
        let places =
            limits.queue.saturating_add(limits.verifiers.get()).min(Semaphore::MAX_PERMITS);
        Ok(Self { threads, places: Arc::new(Semaphore::new(places)), limits, writes })
    }

    /// The finished game's figures. Dropping the future calls the work off.
    pub async fn verify(&self, replay: Replay, sender: IpAddr) -> Result<Summary> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            Failure::new(Code::Busy, "too many games are waiting to be verified; try again shortly")
                .retry_after(2000)
        })?;
        let (answer, answered) = oneshot::channel();
        let mut meter = Meter::new(self.limits, self.writes.clone(), sender);
        self.threads.spawn(move || {
            let outcome = prove(&replay, &mut |work| !answer.is_closed() && meter.allows(work));
            drop(place);
            _ = answer.send(outcome.map(|game| game.summary()).map_err(|flaw| meter.explain(flaw)));
        });
        answered.await.map_err(|_| Failure::internal())?
    }
}

/// Holds one replay to the work limit, and charges its work to the address that sent it. Without
/// that, one address could keep every thread busy with replays that each just reach the limit.
struct Meter {
    limit: u64,
    /// The work that counts as one write. A replay at the limit costs half a minute's allowance.
    per_write: u64,
    paid_for: u64,
    writes: Arc<RateLimit>,
    sender: IpAddr,
    refusal: Option<Failure>,
}

impl Meter {
    fn new(limits: Limits, writes: Arc<RateLimit>, sender: IpAddr) -> Self {
        let shares = limits.write_rate.map_or(1, |rate| rate.get().div_ceil(2));
        let per_write = limits.work.div_ceil(shares.into());
        Self { limit: limits.work, per_write, paid_for: per_write, writes, sender, refusal: None }
    }

    fn allows(&mut self, work: u64) -> bool {
        if work > self.paid_for && work <= self.limit {
            self.paid_for = self.paid_for.saturating_add(self.per_write);
            self.refusal = self.writes.charge(self.sender).err();
        }
        work <= self.limit && self.refusal.is_none()
    }

    fn explain(self, flaw: Flaw) -> Failure {
        match flaw {
            Flaw::Illegal(error) => error.into(),
            Flaw::Unfinished => {
                Failure::new(Code::UnfinishedGame, "the replay stops before the game is over")
            }
            Flaw::ZeroScore => Failure::new(Code::ZeroScore, "a game with no points is not kept"),
            Flaw::Abandoned => self.refusal.unwrap_or_else(|| {
                Failure::new(Code::TooCostly, "the replay takes more work than this server allows")
            }),
        }
    }
}

/// On Linux each thread has its own priority, so reads stay fast while every core is verifying.
fn give_way_to_requests() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "verification keeps the priority of requests");
    }
}
