//! Making a group, which starts its first round; ending a round; and starting another.

use std::net::IpAddr;

use melonforge_api::Code;
use melonforge_api::groups::{CreatedGroup, NewGroup, NewRound, ROUND_DAYS, tidy_title};
use melonforge_api::time::DAY;
use melonforge_game::{Format, Mode, PlayerId, Ruleset, Shapes};
use sha2::{Digest, Sha256};

use super::GroupRequest;
use super::runs::game_hash;
use crate::failure::{Failure, Result};
use crate::idempotency::{Creation, key_reused};
use crate::pack_cleaner::CleanPack;
use crate::random;
use crate::service::Service;
use crate::store::{PlayerTransaction, Round, StoredGroup, with_timeout};

/// The most groups that one player may own at a time.
const MOST_OWNED: u32 = 20;

/// The group, its skin and its key are one transaction, so there is a whole group or none.
pub(crate) async fn create(
    service: &Service,
    owner: PlayerId,
    sender: IpAddr,
    key: Option<&str>,
    wanted: NewGroup,
) -> Result<Creation<CreatedGroup>> {
    let (length, request) = (length_of(wanted.days)?, request_hash(&wanted));
    if let Some(key) = key
        && let Some(first) = with_timeout(service.store.group_made_with(owner, key)).await?
    {
        return answer_again(first, &request);
    }
    let skin = service.uploads.clean(wanted.pack, wanted.mode).await?;
    with_timeout(async {
        let mut transaction = service.store.lock_player(owner, service.now()).await?;
        if let Some(key) = key
            && let Some(first) = transaction.group_made_with(key).await?
        {
            return answer_again(first, &request);
        }
        let (code, title, now) = (random::code()?, tidy_title(&wanted.title), service.now());
        check_groups_owned(&mut transaction, now).await?;
        let round = Round {
            number: 1,
            ruleset: Ruleset::present(wanted.mode, Format::Endless),
            ends_at: now + length,
        };
        let request = key.map(|key| (key, &request[..]));
        let id = transaction.insert_group(&code, &title, round, request, now).await?;
        transaction.join(id, now).await?;
        set_round_skin(service, &mut transaction, id, round, skin).await?;
        service.commit(transaction, sender).await?;
        Ok(Creation::New(CreatedGroup { code, ends_at: round.ends_at }))
    })
    .await
}

/// A round that has been started already is left as it is, so a request can be sent again.
pub(crate) async fn start_round(request: GroupRequest<'_>, wanted: NewRound) -> Result<()> {
    let (service, length) = (request.service, length_of(wanted.days)?);
    let group = request.owned_group().await?;
    if !is_due(&group, wanted.round, service.now())? {
        return Ok(());
    }
    let mode = group.round.ruleset.mode;
    let skin = service.uploads.clean(wanted.pack, mode).await?;
    let keeps_skin = skin.is_none() && !wanted.drop_skin;
    let starting = request.change(async |transaction, group| {
        if !is_due(&group, wanted.round, service.now())? {
            return Ok(());
        }
        let ruleset = Ruleset::present(mode, Format::Endless);
        let round = Round { number: wanted.round, ruleset, ends_at: service.now() + length };
        transaction.set_round(group.id, round).await?;
        match keeps_skin {
            true => Ok(transaction.keep_game(group.id, round.number).await?),
            false => set_round_skin(service, transaction, group.id, round, skin).await,
        }
    });
    starting.await
}

/// Ends round `number` now, unless it is over.
pub(crate) async fn end_round(request: GroupRequest<'_>, number: u32) -> Result<()> {
    request.owned_group().await?;
    let ending = request.change(async |transaction, StoredGroup { id, round, .. }| {
        let ends_at = request.service.now();
        if number > round.number {
            return Err(Failure::new(Code::WrongRound, "that round has not begun"));
        }
        if number == round.number && ends_at < round.ends_at {
            transaction.set_round(id, Round { ends_at, ..round }).await?;
        }
        Ok(())
    });
    ending.await
}

/// Whether round `number` is to be started. False if it is under way.
fn is_due(group: &StoredGroup, number: u32, now: i64) -> Result<bool> {
    let (present, is_over) = (group.round.number, group.round.ends_at <= now);
    let detail = match is_over {
        true if number == present + 1 => return Ok(true),
        false if number == present && present > 1 => return Ok(false),
        true => format!("the next round is number {}", present + 1),
        false => format!("round {present} has not ended"),
    };
    Err(Failure::new(Code::WrongRound, detail))
}

/// Makes `skin`, or else the built-in fruit, what `round` is played with.
async fn set_round_skin(
    service: &Service,
    transaction: &mut PlayerTransaction,
    group: i64,
    round: Round,
    skin: Option<CleanPack>,
) -> Result<()> {
    let built_in = Shapes::built_in(round.ruleset.mode);
    let game = game_hash(round.ruleset.mode, skin.as_ref().map_or(&built_in, |skin| &skin.shapes));
    transaction.set_game(group, &game, round.number).await?;
    let Some(CleanPack { pack, preview, .. }) = skin else {
        return Ok(transaction.drop_skin(group).await?);
    };
    if transaction.set_skin(group, round.number, &pack, &preview).await?
        > service.limits.group_storage
    {
        tracing::warn!("groups' pictures have filled --group-storage, so a skin was refused");
        let detail =
            "this server has no room for more pictures; use the built-in fruit, or tell its host";
        return Err(Failure::new(Code::GroupStorageFull, detail));
    }
    Ok(())
}

async fn check_groups_owned(transaction: &mut PlayerTransaction, now: i64) -> Result<()> {
    if transaction.groups_owned(now).await? >= MOST_OWNED {
        let detail = format!("you own {MOST_OWNED} groups, which is the limit; delete one first");
        return Err(Failure::new(Code::TooManyGroups, detail));
    }
    Ok(())
}

fn length_of(days: u8) -> Result<i64> {
    let length = ROUND_DAYS.contains(&days).then_some(i64::from(days) * DAY);
    length.ok_or_else(|| Failure::new(Code::BadRequest, "a round lasts 1, 7 or 30 days"))
}

fn request_hash(NewGroup { title, mode, days, pack }: &NewGroup) -> Vec<u8> {
    let fields: (&str, &Mode, &u8) = (title, mode, days);
    let hasher = Sha256::new_with_prefix(serde_json::json!(fields).to_string());
    hasher.chain_update(pack.as_ref().map_or("", |pack| pack.get())).finalize().to_vec()
}

fn answer_again(
    (first, group): (Vec<u8>, CreatedGroup),
    request: &[u8],
) -> Result<Creation<CreatedGroup>> {
    (first == request).then_some(Creation::Repeated(group)).ok_or_else(key_reused)
}
