//! Checks, verifies and stores a submitted run. The checks come cheapest first.

use std::net::IpAddr;

use melonforge_api::{
    Code, LeaderboardId, Receipt, Scope, Submission, Window, nickname, shapes_id, time,
};
use melonforge_forge::GameTally;
use melonforge_game::{Format, PlayerId, Replay, Summary};

use crate::daily_copies::DailyHashes;
use crate::failure::{Failure, Result};
use crate::forge;
use crate::groups::GroupRun;
use crate::idempotency::Creation;
use crate::service::Service;
use crate::store::{Insertion, NewRun, PlayerTransaction, StoredRun, with_timeout};

/// What a replay says of itself, before it has been played.
struct UnverifiedRun {
    player: PlayerId,
    nonce: u64,
    day: Option<u32>,
    played_for: PlayedFor,
    arrived: i64,
    /// The replay's one spelling, however it was wrapped when it came.
    text: String,
    daily: Option<DailyHashes>,
    name: Option<String>,
}

/// Where a run is meant to rank.
enum PlayedFor {
    /// The public leaderboards or a hosted skin's.
    Leaderboard(LeaderboardId),
    Group(GroupRun),
    /// None. It is stored under its shapes.
    Nothing(LeaderboardId),
}

impl PlayedFor {
    fn of(service: &Service, replay: &Replay, from: &Submission) -> Result<Self> {
        if let Some(code) = from.group.as_ref().filter(|_| !from.unranked) {
            return GroupRun::of(code, from.round, replay).map(Self::Group);
        }
        let leaderboard =
            |scope| LeaderboardId { ruleset: replay.ruleset, scope, window: Window::of(replay) };
        let shapes = || Scope::of_shapes(&shapes_id(replay.ruleset.mode, replay.shapes.as_ref()));
        Ok(match service.skins.scope_of(replay, from.skin.as_deref()) {
            Some(scope) if !from.unranked => Self::Leaderboard(leaderboard(scope)),
            _ => Self::Nothing(leaderboard(shapes())),
        })
    }
}

pub(crate) async fn submit(
    service: &Service,
    player: PlayerId,
    sender: IpAddr,
    submission: Submission,
) -> Result<Creation<Receipt>> {
    let replay: Replay = submission.replay.parse()?;
    let unverified = UnverifiedRun::of(service, player, &replay, submission)?;
    if let Some(stored) = with_timeout(service.store.run(player, unverified.nonce)).await? {
        return unverified.answer_again(stored);
    }
    let game = service.verifier.verify(replay, sender).await?;
    with_timeout(record(service, &unverified, &game, sender)).await
}

impl UnverifiedRun {
    fn of(service: &Service, caller: PlayerId, replay: &Replay, from: Submission) -> Result<Self> {
        let Some((player, nonce)) = replay.origin.run() else {
            return Err(Failure::new(Code::FreeGame, "a game with a chosen seed is never ranked"));
        };
        if player != caller {
            return Err(wrong_player());
        }
        let day = replay.origin.day();
        if day.is_some() && replay.ruleset.format != Format::Endless {
            return Err(Failure::new(Code::WrongGame, "the daily challenge is an endless game"));
        }
        Ok(Self {
            player,
            nonce,
            day,
            played_for: PlayedFor::of(service, replay, &from)?,
            arrived: service.now(),
            text: replay.to_string(),
            daily: day.map(|_| DailyHashes::of(replay)),
            name: from.name.as_deref().map(nickname::tidy),
        })
    }

    /// Its leaderboard, and whether it ranks there. The wait for a verifier makes no game late.
    async fn leaderboard(
        &self,
        transaction: &mut PlayerTransaction,
        now: i64,
    ) -> Result<(LeaderboardId, bool)> {
        let is_open = |day| [self.arrived, now].iter().any(|&at| time::daily_is_open(day, at));
        match &self.played_for {
            PlayedFor::Leaderboard(leaderboard) => {
                Ok((leaderboard.clone(), self.day.is_none_or(is_open)))
            }
            PlayedFor::Group(run) => run.enter(transaction, self.arrived).await,
            PlayedFor::Nothing(leaderboard) => Ok((leaderboard.clone(), false)),
        }
    }

    fn answer_again(&self, stored: StoredRun) -> Result<Creation<Receipt>> {
        if stored.replay != self.text {
            let detail = "another replay was handed in for this run, and the first one stands";
            return Err(Failure::new(Code::RunConflict, detail));
        }
        Ok(Creation::Repeated(stored.receipt))
    }
}

/// Stores a verified run and pays its loot. All of it happens or none, and nothing else of this
/// player's happens meanwhile on any server.
async fn record(
    service: &Service,
    unverified: &UnverifiedRun,
    game: &Summary,
    sender: IpAddr,
) -> Result<Creation<Receipt>> {
    let mut transaction = service.store.lock_player(unverified.player, service.now()).await?;
    if let Some(stored) = transaction.run(unverified.nonce).await? {
        return unverified.answer_again(stored);
    }
    let at = service.now();
    let (leaderboard, ranked) = unverified.leaderboard(&mut transaction, at).await?;
    if let Some(wait) = transaction.quota.wait(at, service.limits.run_interval) {
        let detail = "this run comes too soon after your last; wait a moment";
        return Err(Failure::new(Code::TooSoon, detail).retry_after(wait.unsigned_abs()));
    }
    if let Some(daily) = &unverified.daily
        && !transaction.claim_opening(&daily.opening).await?
    {
        let detail = "this game begins as another player's did, so it is a copy";
        return Err(Failure::new(Code::WrongPlayer, detail));
    }
    let (quota, rewarded) = transaction.quota.after_run(at, game.ticks);
    transaction.set_quota(quota).await?;
    if let Some(name) = &unverified.name {
        transaction.rename(name).await?;
    }
    let UnverifiedRun { nonce, day, ref text, ref daily, .. } = *unverified;
    let (moves, score) = (daily.as_ref().map(|daily| &daily.moves[..]), game.score);
    let tally = GameTally { score, merged: game.merged };
    let loot =
        if rewarded { Some(forge::reward(service, &mut transaction, tally).await?) } else { None };
    let run = NewRun {
        nonce,
        leaderboard: &leaderboard,
        day,
        ranked,
        moves,
        replay: text,
        score,
        at,
        loot,
    };
    match transaction.insert(&run).await? {
        Insertion::Stored(receipt) => {
            service.commit(transaction, sender).await.map(|()| Creation::New(receipt))
        }
        Insertion::Copy { of_own_run: false } => Err(wrong_player()),
        Insertion::Copy { of_own_run: true } => {
            Err(Failure::new(Code::RunConflict, "you have handed this game in as another run"))
        }
    }
}

fn wrong_player() -> Failure {
    Failure::new(Code::WrongPlayer, "this game was played by another player")
}
