//! What is left to do once a player has stopped: computing the result, paying for it, and making a rematch.
//!
//! The stored state says what is due, and each step checks that again under its lock. So any server may
//! take any step, after a crash too, and each takes effect once.

use std::net::IpAddr;
use std::sync::Arc;

use melonforge_api::matches::{MatchState, Phase, Plays, play_on, rematch_code};
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Match, PlayerId};

use super::RESERVED_MS;
use super::room::Snapshot;
use crate::failure::{Failure, Result};
use crate::forge;
use crate::service::Service;
use crate::store::{MatchTables, StoredMatch, StoredState, with_timeout};

/// While one plays on alone, their board is looked at this often, in ms, in case they do not say that it is over.
const JUDGING_INTERVAL: i64 = 3000;
/// A step that has failed is tried again after this many ms.
const RETRY_INTERVAL: i64 = 1000;
/// After so many failures in a row, a match with no socket is left for a sweep to try again.
const MOST_FAILURES: u32 = 60;
/// A match takes at least this much of the play-time allowance, or resigning at once would earn most.
const LEAST_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// Who is done, and who has forfeited.
type Stops = [[bool; 2]; 2];

/// How far this server has got with settling one match.
#[derive(Default)]
pub(super) struct Settling {
    is_busy: bool,
    /// When the last step failed, if it did.
    failed_at: Option<i64>,
    /// How many have failed in a row.
    failures: u32,
    /// Who had stopped when it was last judged, and when that was.
    judged: Option<(Stops, i64)>,
    /// The boards as far as that got. Until a player stops, nothing is simulated.
    played: Option<Box<Match>>,
    /// By side, where its play last came from. They are charged for the simulation, as for a run's.
    pub senders: [Option<IpAddr>; 2],
}

pub(super) struct Judging {
    state: MatchState,
    plays: Plays,
    played: Option<Box<Match>>,
    senders: [Option<IpAddr>; 2],
}

pub(super) enum Duty {
    Judge(Box<Judging>),
    Pay(Vec<PlayerId>),
    MakeRematch,
}

pub(super) struct Report {
    pub id: i64,
    /// With the boards of a match that is not decided.
    outcome: Result<Option<Box<Match>>>,
}

impl Settling {
    pub fn is_pending(&self) -> bool {
        self.is_busy || self.failed_at.is_some() && self.failures < MOST_FAILURES
    }

    /// Makes `sender` pay for the simulation of any side whose play has not come through this server.
    pub fn charge_unknown_sides_to(&mut self, sender: IpAddr) {
        self.senders = self.senders.map(|known| known.or(Some(sender)));
    }

    /// Another server judges now, so a failure here is not to be tried again.
    pub fn leave_judging(&mut self) {
        (self.failed_at, self.judged) = (None, None);
    }

    pub fn next_duty(&mut self, stored: &Snapshot, now: i64) -> Option<Duty> {
        if self.is_busy || self.failed_at.is_some_and(|at| (now - at).abs() < RETRY_INTERVAL) {
            return None;
        }
        let state = &stored.state;
        let duty = if state.phase() == Phase::Playing {
            self.judging(stored, now)
        } else if !state.has_rematch && state.rematch(now).is_some() {
            Some(Duty::MakeRematch)
        } else {
            let unpaid = state.seats.iter().flatten().filter(|seat| seat.owed.is_some());
            let players: Vec<_> = unpaid.map(|seat| seat.player).collect();
            (!players.is_empty()).then_some(Duty::Pay(players))
        };
        (self.is_busy, self.failed_at) = (duty.is_some(), None);
        duty
    }

    pub fn hear(&mut self, report: Report, now: i64) {
        self.is_busy = false;
        match report.outcome {
            Ok(played) => (self.played, self.failures) = (played, 0),
            Err(_) => {
                (self.failed_at, self.judged) = (Some(now), None);
                self.failures += 1;
            }
        }
    }

    fn judging(&mut self, Snapshot { state, drops, .. }: &Snapshot, now: i64) -> Option<Duty> {
        let done = state.seats.each_ref().map(|it| it.as_ref().is_some_and(|seat| seat.is_done));
        let stops = [done, state.forfeited];
        let is_fresh =
            |(then, at): (Stops, i64)| then == stops && (now - at).abs() < JUDGING_INTERVAL;
        if stops == Stops::default() || self.judged.is_some_and(is_fresh) {
            return None;
        }
        self.judged = Some((stops, now));
        let (mut plays, sides) = (Plays::default(), state.progress(drops.clone()).sides);
        (0..2).for_each(|side| plays.add(side, &sides[side]));
        let (state, played, senders) = (state.clone(), self.played.take(), self.senders);
        Some(Duty::Judge(Judging { state, plays, played, senders }.into()))
    }
}

impl Duty {
    pub async fn carry_out(self, service: Arc<Service>, fixed: Arc<StoredMatch>) -> Report {
        let outcome = match self {
            Self::Judge(judging) => judge(&service, &fixed, *judging).await,
            Self::Pay(players) => pay_each(&service, fixed.id, players).await.map(|()| None),
            Self::MakeRematch => with_timeout(make_rematch(&service, &fixed)).await.map(|()| None),
        };
        Report { id: fixed.id, outcome }
    }
}

async fn judge(
    service: &Service,
    fixed: &StoredMatch,
    Judging { state, plays, played, senders }: Judging,
) -> Result<Option<Box<Match>>> {
    let start = || state.setup(fixed.shapes.clone()).start().map(Box::new);
    let mut played = played.map_or_else(start, Ok)?;
    let (forfeited, most_work) = (state.forfeited, service.limits.work);
    let work_before = [0, 1].map(|side| played.game(side).work());
    let simulate = move || {
        let is_affordable = play_on(&mut played, &plays, most_work);
        played.forfeit(if is_affordable { forfeited } else { [true; 2] });
        played
    };
    let played = service.verifier.run(simulate).await?;
    for (side, sender) in (0..2).filter_map(|side| Some((side, senders[side]?))) {
        service
            .rates
            .charge_work(sender, played.game(side).work().saturating_sub(work_before[side]));
    }
    if played.outcome().is_none() {
        return Ok(Some(played));
    }
    with_timeout(async {
        let mut transaction = service.store.change_matches().await?;
        let mut stored = lock(&mut transaction.matches(), fixed.id).await?;
        stored.state.finish(&played);
        transaction.matches().delete_drops(fixed.id).await?;
        write(service, &mut transaction.matches(), stored).await?;
        Ok(transaction.commit().await.map(|()| None)?)
    })
    .await
}

/// One whose warehouse cannot be read does not keep the other waiting.
async fn pay_each(service: &Service, id: i64, players: Vec<PlayerId>) -> Result<()> {
    let mut outcome = Ok(());
    for player in players {
        outcome = outcome.and(with_timeout(pay(service, id, player)).await);
    }
    outcome
}

async fn pay(service: &Service, id: i64, player: PlayerId) -> Result<()> {
    let mut transaction = service.store.lock_player(player, service.now()).await?;
    let mut stored = lock(&mut transaction.matches(), id).await?;
    let seat = stored.state.seats.iter_mut().flatten().find(|seat| seat.player == player);
    let Some((seat, (tally, ticks))) = seat.and_then(|it| it.owed.take().map(|owed| (it, owed)))
    else {
        return Ok(());
    };
    let (quota, is_rewarded) = transaction.quota.after_run(service.now(), ticks.max(LEAST_TICKS));
    let mut loot = None;
    if is_rewarded && tally.score > 0 {
        transaction.set_quota(quota).await?;
        loot = Some(forge::reward(service, &mut transaction, tally).await?);
    }
    seat.loot = Some(serde_json::json!(loot).to_string());
    write(service, &mut transaction.matches(), stored).await?;
    Ok(transaction.commit().await?)
}

async fn make_rematch(service: &Service, last: &StoredMatch) -> Result<()> {
    let (mut transaction, now) = (service.store.change_matches().await?, service.now());
    let mut stored = lock(&mut transaction.matches(), last.id).await?;
    if let Some(next) = stored.state.rematch(now + RESERVED_MS) {
        let new = StoredMatch { code: rematch_code(&last.code), short_code: None, ..last.clone() };
        transaction.matches().insert(&new, &next, now).await?;
        stored.state.has_rematch = true;
        write(service, &mut transaction.matches(), stored).await?;
    }
    Ok(transaction.commit().await?)
}

async fn lock(tables: &mut MatchTables<'_>, id: i64) -> Result<StoredState> {
    tables.lock_states(&[id]).await?.pop().ok_or_else(Failure::internal)
}

async fn write(service: &Service, tables: &mut MatchTables<'_>, stored: StoredState) -> Result<()> {
    service.relay.publish(tables, &[stored.id]).await?;
    Ok(tables.write_states(&mut [stored], service.now()).await?)
}
