//! Applies forge actions to a player's stored warehouse, and pays a game's loot into it.

use std::convert::Infallible;
use std::net::IpAddr;
use std::time::Duration;

use melonforge_api::forge::route;
use melonforge_forge::{Action, Dice, GameTally, Loot, Outcome, Stock};
use melonforge_game::PlayerId;
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};
use crate::idempotency::key_reused;
use crate::random;
use crate::service::Service;
use crate::store::{Answer, PlayerTransaction};

/// What a player has. It writes nothing, unless a clock that was once ahead has stopped their idle loot.
pub(crate) async fn stock(service: &Service, player: PlayerId) -> Result<Stock> {
    let (warehouse, now) = (service.store.warehouse(player, &service.tables).await?, service.now());
    if !warehouse.idle_clock_is_ahead(now) {
        return Ok(warehouse.stock());
    }
    let mut transaction = service.store.lock_player(player, now).await?;
    let mut warehouse = transaction.warehouse(&service.tables).await?;
    warehouse.rewind_idle_clock(now);
    transaction.set_warehouse(&mut warehouse).await?;
    transaction.commit().await?;
    Ok(warehouse.stock())
}

/// Carries out an action. All of it happens or none, and nothing else of this player's happens
/// meanwhile on any server. A key's answer is stored in the same transaction, so a repeat finds both
/// or neither.
pub(crate) async fn perform(
    service: &Service,
    player: PlayerId,
    sender: IpAddr,
    key: Option<&str>,
    action: &Action,
) -> Result<Outcome> {
    let mut transaction = service.store.lock_player(player, service.now()).await?;
    let (now, request) = (service.now(), fingerprint(action));
    if let Some(key) = key
        && let Some((first, answer)) = transaction.answer(key, now).await?
    {
        return if first == request { reply(answer) } else { Err(key_reused()) };
    }
    let mut warehouse = transaction.warehouse(&service.tables).await?;
    transaction.bring_back_waiting(&mut warehouse, &service.tables, action).await?;
    let revision = warehouse.revision();
    let answer = warehouse.perform(&service.tables, action, now, &mut dice()?);
    let answer = answer.map_err(|refusal| (refusal.into(), refusal.to_string()));
    // Even after a refusal, since a claim is refused for as long as that clock is ahead.
    warehouse.rewind_idle_clock(now);
    let has_changed = warehouse.revision() != revision;
    if has_changed {
        transaction.set_warehouse(&mut warehouse).await?;
    }
    if let Some(key) = key {
        transaction.keep_answer(key, &request, &answer, now).await?;
    }
    if has_changed || key.is_some() {
        service.commit(transaction, sender).await?;
    }
    reply(answer)
}

/// Pays for a verified game, in the transaction that stores it.
pub(crate) async fn reward(
    service: &Service,
    transaction: &mut PlayerTransaction,
    tally: GameTally,
) -> Result<Loot> {
    let mut warehouse = transaction.warehouse(&service.tables).await?;
    let loot = warehouse.reward(&service.tables, tally, &mut dice()?);
    transaction.set_warehouse(&mut warehouse).await?;
    Ok(loot)
}

fn reply(answer: Answer) -> Result<Outcome> {
    answer.map_err(|(code, detail)| Failure::new(code, detail))
}

fn fingerprint(action: &Action) -> Vec<u8> {
    Sha256::digest(format!("{} {}", route(action), serde_json::json!(action))).to_vec()
}

/// Fresh for each request, so that nothing that a player has seen foretells a roll.
fn dice() -> Result<Dice> {
    Ok(Dice::new(random::number()?, 0))
}

/// Deletes expired answers every hour. A player's own go at their next action, but some never come back.
pub(crate) async fn sweep_answers(service: &Service) -> Infallible {
    loop {
        if let Err(error) = service.store.forget_old_answers(service.now()).await {
            tracing::warn!("could not forget old idempotency keys, and will try again: {error}");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}
