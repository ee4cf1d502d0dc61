//! Pairing strangers. It is done under one lock, so no two servers pair one player twice.

use std::net::IpAddr;

use melonforge_api::matches::{MatchState, Phase, Search};
use melonforge_game::PlayerId;

use super::{RESERVED_MS, admit, ruleset_of};
use crate::failure::Result;
use crate::random;
use crate::rate_limits::RequestKind;
use crate::service::Service;
use crate::store::{MatchTables, Seeker, StoredMatch, with_timeout};

/// One who has not asked for this many ms is no longer looking.
const PATIENCE_MS: i64 = 3000;

/// Gives the code of the player's quick match, once they have one, and for as long as they play in it.
pub(crate) async fn seek(
    service: &Service,
    player: PlayerId,
    sender: IpAddr,
    wanted: Search,
) -> Result<Option<String>> {
    let ruleset = ruleset_of(wanted.mode, wanted.format)?;
    service.rates.allow_work(sender)?;
    let seeker =
        Seeker { player, name: admit(service, player, sender, &wanted.name).await?, ruleset };
    with_timeout(async {
        let mut transaction = service.store.change_matches().await?;
        let mut tables = transaction.matches();
        tables.lock_seekers().await?;
        let now = service.now();
        let mut code = present_match(&mut tables, player, now).await?;
        if code.is_none()
            && let Some(partner) = tables.partner_for(&seeker, now - PATIENCE_MS).await?
        {
            service.rates.charge(RequestKind::Match, Some(player), sender)?;
            code = Some(pair(&mut tables, &partner, &seeker, now).await?);
        }
        tables.set_seeker(&seeker, code.as_deref(), now).await?;
        transaction.commit().await?;
        Ok(code)
    })
    .await
}

pub(crate) async fn stop_seeking(service: &Service, player: PlayerId) -> Result<()> {
    with_timeout(async {
        let mut transaction = service.store.change_matches().await?;
        transaction.matches().lock_seekers().await?;
        transaction.matches().remove_seeker(player).await?;
        Ok(transaction.commit().await?)
    })
    .await
}

async fn present_match(
    tables: &mut MatchTables<'_>,
    player: PlayerId,
    now: i64,
) -> Result<Option<String>> {
    let Some(code) = tables.pairing_of(player).await? else { return Ok(None) };
    let needs_them = |state: &MatchState| match state.phase() {
        Phase::Waiting => !state.has_expired(now),
        _ => state.side_of(player).is_some_and(|side| state.is_playing(side)),
    };
    Ok(tables.find(&code).await?.filter(|(_, state)| needs_them(state)).map(|_| code))
}

async fn pair(
    tables: &mut MatchTables<'_>,
    first: &Seeker,
    second: &Seeker,
    now: i64,
) -> Result<String> {
    let new = StoredMatch { code: random::code()?, ..StoredMatch::default() };
    let players = [first, second].map(|seeker| (seeker.player, seeker.name.clone()));
    tables
        .insert(&new, &MatchState::reserved(first.ruleset, now + RESERVED_MS, players), now)
        .await?;
    tables.set_seeker(first, Some(&new.code), now).await?;
    Ok(new.code)
}
