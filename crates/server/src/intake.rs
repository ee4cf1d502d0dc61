//! The way of a run from a request to the leaderboards. The checks come cheapest first.

use std::net::IpAddr;

use melonforge_api::{Code, Receipt, Submission, leaderboard_key, nickname, shapes_id, time};
use melonforge_game::{Origin, PlayerId, Replay, Summary};
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};
use crate::forge;
use crate::service::Service;
use crate::store::{Insertion, NewRun, StoredRun, in_time};

pub(crate) enum Outcome {
    New(Receipt),
    Repeated(Receipt),
}

/// What a replay says of itself, before it has been played.
struct Claim {
    player: PlayerId,
    nonce: u64,
    day: Option<u32>,
    leaderboard: String,
    has_leaderboard: bool,
    arrived: i64,
    /// The replay's one spelling, however it was wrapped when it came.
    text: String,
    moves: Option<[u8; 32]>,
    name: Option<String>,
}

pub(crate) async fn take(
    service: &Service,
    player: PlayerId,
    sender: IpAddr,
    submission: Submission,
) -> Result<Outcome> {
    let replay: Replay = submission.replay.parse()?;
    let claim = Claim::of(service, player, &replay, submission)?;
    if let Some(stored) = in_time(service.store.run(player, claim.nonce)).await? {
        return claim.answer_again(stored);
    }
    let game = service.verifier.verify(replay, sender).await?;
    in_time(record(service, &claim, &game)).await
}

impl Claim {
    fn of(service: &Service, caller: PlayerId, replay: &Replay, from: Submission) -> Result<Self> {
        let Some((player, nonce)) = replay.origin.run() else {
            return Err(Failure::new(Code::FreeGame, "a game with a chosen seed is never ranked"));
        };
        if player != caller {
            return Err(anothers());
        }
        let (mode, day) = (replay.mode, replay.origin.day());
        Ok(Self {
            player,
            nonce,
            day,
            leaderboard: leaderboard_key(
                mode,
                replay.rules_version,
                &shapes_id(mode, replay.shapes.as_ref()),
            ),
            has_leaderboard: service.leaderboards.ranks(replay),
            arrived: service.now(),
            text: replay.to_string(),
            moves: day.map(|_| moves(replay)),
            name: from.name.as_deref().map(nickname::tidy),
        })
    }

    /// The wait for a verifier makes no daily game late.
    fn is_ranked(&self, stored_at: i64) -> bool {
        let is_open =
            |day| [self.arrived, stored_at].iter().any(|&at| time::daily_is_open(day, at));
        self.has_leaderboard && self.day.is_none_or(is_open)
    }

    fn answer_again(&self, stored: StoredRun) -> Result<Outcome> {
        if stored.replay != self.text {
            let detail = "another replay was handed in for this run, and the first one stands";
            return Err(Failure::new(Code::RunConflict, detail));
        }
        Ok(Outcome::Repeated(stored.receipt))
    }
}

/// A daily game's seed does not depend on its player or nonce, so it could be handed in again under
/// others. This hash leaves them out, and is unique in the database.
fn moves(replay: &Replay) -> [u8; 32] {
    let origin = Origin::Free { seed: replay.origin.seed() };
    Sha256::digest(Replay { origin, ..replay.clone() }.to_string()).into()
}

/// All of it happens or none, and nothing else of this player's happens meanwhile on any server.
async fn record(service: &Service, claim: &Claim, game: &Summary) -> Result<Outcome> {
    let mut turn = service.store.turn_of(claim.player, service.now()).await?;
    if let Some(stored) = turn.run(claim.nonce).await? {
        return claim.answer_again(stored);
    }
    let at = service.now();
    if let Some(wait) = turn.pace.wait(at, service.limits.run_interval) {
        let detail = "this run comes too soon after your last; wait a moment";
        return Err(Failure::new(Code::TooSoon, detail).retry_after(wait.unsigned_abs()));
    }
    let (pace, rewarded) = turn.pace.after_run(at, game.ticks);
    turn.set_pace(pace).await?;
    if let Some(name) = &claim.name {
        turn.rename(name).await?;
    }
    let Claim { nonce, day, ref leaderboard, ref text, ref moves, .. } = *claim;
    let ranked = claim.is_ranked(at);
    let (moves, score) = (moves.as_ref().map(|hash| &hash[..]), game.score);
    let loot = if rewarded { Some(forge::reward(service, &mut turn, game).await?) } else { None };
    let run = NewRun { nonce, leaderboard, day, ranked, moves, replay: text, score, at, loot };
    match turn.insert(&run).await? {
        Insertion::Stored(receipt) => Ok(turn.commit().await.map(|()| Outcome::New(receipt))?),
        Insertion::Copy { of_own_run: false } => Err(anothers()),
        Insertion::Copy { of_own_run: true } => {
            Err(Failure::new(Code::RunConflict, "you have handed this game in as another run"))
        }
    }
}

fn anothers() -> Failure {
    Failure::new(Code::WrongPlayer, "this game was played by another player")
}
