//! Making an invitation, and finding a match by either of its codes.

use std::net::IpAddr;

use melonforge_api::Code;
use melonforge_api::matches::{
    CreatedMatch, INVITATION_MS, MatchState, NewMatch, Phase, SHORT_CODE_ALPHABET,
    SHORT_CODE_LENGTH, code_in, group_tag,
};
use melonforge_game::{Mode, Shapes};
use melonforge_skin::Pack;

use super::ruleset_of;
use crate::failure::{Failure, Result};
use crate::service::Service;
use crate::store::{StoredMatch, with_timeout};
use crate::{groups, random};

pub(crate) async fn invite(service: &Service, wanted: NewMatch) -> Result<CreatedMatch> {
    let (ruleset, code) = (ruleset_of(wanted.mode, wanted.format)?, random::code()?);
    let mut new = StoredMatch { code: code.clone(), ..StoredMatch::default() };
    if let Some(group) = wanted.group {
        new.shapes = shapes_of_group(service, &group, wanted.mode).await?;
        new.group_tag = Some(group_tag(&group.to_ascii_lowercase()));
    }
    with_timeout(async {
        let (mut transaction, now) = (service.store.change_matches().await?, service.now());
        let state = MatchState::open(ruleset, now + INVITATION_MS);
        loop {
            let short_code = new.short_code.insert(short_code()?).clone();
            if transaction.matches().insert(&new, &state, now).await? {
                transaction.commit().await?;
                return Ok(CreatedMatch { code, short_code });
            }
        }
    })
    .await
}

/// `code` is as it was typed.
pub(crate) async fn find(
    service: &Service,
    code: &str,
    sender: IpAddr,
) -> Result<(StoredMatch, MatchState)> {
    let code = code_in(code).ok_or_else(unknown_match)?;
    let is_short = code.len() == SHORT_CODE_LENGTH;
    if is_short {
        service.rates.charge_guess(sender)?;
    }
    let found =
        with_timeout(async { service.store.read_matches().await?.matches().find(&code).await });
    let is_open = |state: &MatchState| {
        !state.has_expired(service.now()) && (!is_short || state.phase() == Phase::Waiting)
    };
    let found = found.await?.filter(|(_, state)| is_open(state)).ok_or_else(unknown_match)?;
    if is_short {
        service.rates.refund_guess(sender);
    }
    Ok(found)
}

fn unknown_match() -> Failure {
    let detail = "no match has this code; an invitation lasts ten minutes, and its six characters only until the start";
    Failure::new(Code::UnknownMatch, detail)
}

fn short_code() -> Result<String> {
    let (number, base) = (random::number()?, SHORT_CODE_ALPHABET.len() as u64);
    let letter =
        |place| char::from(SHORT_CODE_ALPHABET[(number / base.pow(place) % base) as usize]);
    Ok((0..SHORT_CODE_LENGTH as u32).map(letter).collect())
}

/// `None` for the built-in ones.
async fn shapes_of_group(service: &Service, code: &str, mode: Mode) -> Result<Option<Shapes>> {
    let group = groups::find(service, code).await?;
    let Some(pack) = with_timeout(service.store.group_pack(group.id)).await? else {
        return Ok(None);
    };
    let shapes = service.verifier.run(move || pack.parse::<Pack>().ok()?.shapes(mode).ok()).await?;
    let detail = "this group's skin cannot be played in this mode";
    let shapes = shapes.ok_or_else(|| Failure::new(Code::WrongGame, detail))?;
    Ok(Some(shapes).filter(|shapes| !shapes.is_built_in(mode)))
}
