//! Plays replays on threads of their own, a bounded number at a time, each for a bounded while.

use std::net::IpAddr;
use std::sync::Arc;

use melonforge_api::{Code, Flaw, prove};
use melonforge_game::{Replay, Summary};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::config::Limits;
use crate::failure::{Failure, Result};
use crate::rate_limits::RateLimits;

pub(crate) struct Verifier {
    threads: ThreadPool,
    /// One for each replay that is being played or may wait.
    places: Arc<Semaphore>,
    limits: Limits,
    rates: Arc<RateLimits>,
}

impl Verifier {
    /// The work of each replay is charged to `rates`.
    pub fn start(limits: Limits, rates: Arc<RateLimits>) -> Result<Self, ThreadPoolBuildError> {
        let threads = ThreadPoolBuilder::new()
            .num_threads(limits.verifiers.get())
            .thread_name(|number| format!("verifier-{number}"))
            .start_handler(|_| give_way_to_requests())
            // The caller hears of it when its channel closes. With no handler the process would end.
            .panic_handler(|_| tracing::error!("a replay made the verifier panic"))
            .build()?;
        Ok(Self { threads, places: Arc::new(Semaphore::new(places(limits))), limits, rates })
    }

    /// How many replays are being played.
    pub fn busy(&self) -> usize {
        self.places_taken().min(self.limits.verifiers.get())
    }

    /// How many wait for their turn.
    pub fn waiting(&self) -> usize {
        self.places_taken().saturating_sub(self.limits.verifiers.get())
    }

    fn places_taken(&self) -> usize {
        places(self.limits) - self.places.available_permits()
    }

    /// The finished game's figures. Dropping the future calls the work off.
    pub async fn verify(&self, replay: Replay, sender: IpAddr) -> Result<Summary> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            Failure::new(Code::Busy, "too many games are waiting to be verified; try again shortly")
                .retry_after(2000)
        })?;
        let (answer, answered) = oneshot::channel();
        let (limit, rates) = (self.limits.work, self.rates.clone());
        self.threads.spawn(move || {
            let mut work = 0;
            let outcome = rates.allow_work(sender).and_then(|()| {
                let mut go_on = |so_far| {
                    work = so_far;
                    work <= limit && !answer.is_closed()
                };
                prove(&replay, &mut go_on).map(|game| game.summary()).map_err(explain)
            });
            rates.charge_work(sender, work);
            drop(place);
            _ = answer.send(outcome);
        });
        answered.await.map_err(|_| Failure::internal())?
    }

    /// Plays a match. It takes no place in the queue, since a match has one such job at a time.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        self.threads.spawn(move || _ = (!answer.is_closed()).then(|| answer.send(job())));
        answered.await.map_err(|_| Failure::internal())
    }
}

fn places(limits: Limits) -> usize {
    limits.queue.saturating_add(limits.verifiers.get()).min(Semaphore::MAX_PERMITS)
}

fn explain(flaw: Flaw) -> Failure {
    match flaw {
        Flaw::Illegal(error) => error.into(),
        Flaw::Unfinished => {
            Failure::new(Code::UnfinishedGame, "the replay stops before the game is over")
        }
        Flaw::ZeroScore => Failure::new(Code::ZeroScore, "a game with no points is not kept"),
        Flaw::Abandoned => {
            Failure::new(Code::TooCostly, "the replay takes more work than this server allows")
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
