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
    /// One for each run that is being played or may wait.
    permits: Arc<Semaphore>,
    /// Each job that is running or waiting holds a clone, which counts it even if it panics.
    jobs: Arc<()>,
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
        let most = limits.queue.saturating_add(limits.verifiers.get()).min(Semaphore::MAX_PERMITS);
        Ok(Self {
            threads,
            permits: Arc::new(Semaphore::new(most)),
            jobs: Arc::default(),
            limits,
            rates,
        })
    }

    /// How many runs and matches are being played.
    pub fn busy(&self) -> usize {
        self.jobs_in_hand().min(self.limits.verifiers.get())
    }

    /// How many wait for their turn.
    pub fn waiting(&self) -> usize {
        self.jobs_in_hand().saturating_sub(self.limits.verifiers.get())
    }

    fn jobs_in_hand(&self) -> usize {
        Arc::strong_count(&self.jobs) - 1
    }

    /// The finished game's figures. Dropping the future calls the work off.
    pub async fn verify(&self, replay: Replay, sender: IpAddr) -> Result<Summary> {
        let permit = self.permits.clone().try_acquire_owned().map_err(|_| {
            Failure::new(Code::Busy, "too many games are waiting to be verified; try again shortly")
                .retry_after(2000)
        })?;
        let (limit, rates) = (self.limits.work, self.rates.clone());
        let verifying = self.spawn(move |is_called_off| {
            let mut work = 0;
            let outcome = rates.allow_work(sender).and_then(|()| {
                let mut go_on = |so_far| {
                    work = so_far;
                    work <= limit && !is_called_off()
                };
                prove(&replay, &mut go_on).map(|game| game.summary()).map_err(explain)
            });
            rates.charge_work(sender, work);
            drop(permit);
            outcome
        });
        verifying.await?
    }

    /// Does a match's slow work. A full queue does not refuse it, since a match has one such job at a time.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.spawn(|_| job()).await
    }

    /// A job whose caller has left is not begun. It is given a way to ask that again.
    async fn spawn<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T> {
        let ((answer, answered), counted) = (oneshot::channel(), self.jobs.clone());
        self.threads.spawn(move || {
            if !answer.is_closed() {
                let outcome = job(&|| answer.is_closed());
                drop(counted);
                _ = answer.send(outcome);
            }
        });
        answered.await.map_err(|_| Failure::internal())
    }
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

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_matchs_jobs_are_counted_until_they_end() {
        let limits = Limits { verifiers: NonZeroUsize::MIN, queue: 0, ..Limits::default() };
        let verifier = Verifier::start(limits, RateLimits::new(limits).into()).unwrap();
        let (release, released) = mpsc::channel();
        let count_and_release = async {
            let counts = (verifier.busy(), verifier.waiting());
            release.send(()).map(|()| counts)
        };
        let (first, second, third, counts) = tokio::join!(
            biased;
            verifier.run(move || released.recv().unwrap()),
            verifier.run(|| ()),
            verifier.run(|| ()),
            count_and_release,
        );
        assert!(first.and(second).and(third).is_ok());
        assert_eq!(counts, Ok((1, 2)));
        assert_eq!((verifier.busy(), verifier.waiting()), (0, 0));
    }
}
