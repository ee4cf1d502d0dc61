//! `/api/me`.

use axum::extract::State;
use axum::{Extension, Json};
use melonforge_api::career::Career;
use melonforge_api::{Code, PlayerRecord, Problem, Profile, nickname};

use super::extract::{Body, Caller, CareerBody, Sender, Shared};
use crate::careers;
use crate::failure::{Failure, Result};
use crate::store::with_timeout;

/// Gives the caller's nickname, which also checks a recovery code
#[utoipa::path(get, path = "/api/me", security(("player" = [])), responses(
    (status = 200, description = "The player", body = Profile),
    (status = 404, description = "`unknown_player`", body = Problem),
))]
pub(super) async fn profile(
    State(service): Shared,
    Caller(player): Caller,
) -> Result<Json<Profile>> {
    let unknown =
        "nobody has sent a game, a career or a nickname with this secret; check it for a slip";
    let name = with_timeout(service.store.name_of(player)).await?;
    Ok(Json(Profile { name: name.ok_or_else(|| Failure::new(Code::UnknownPlayer, unknown))? }))
}

/// Gives the caller's nickname, best scores and groups
#[utoipa::path(get, path = "/api/me/record", security(("player" = [])), responses(
    (status = 200, description = "The record, which is empty for a new player", body = PlayerRecord),
))]
pub(super) async fn record(
    State(service): Shared,
    Caller(player): Caller,
) -> Result<Json<PlayerRecord>> {
    let name = with_timeout(service.store.name_of(player)).await?;
    let [bests, sprint_bests] = with_timeout(service.store.best_scores(player)).await?;
    let groups = with_timeout(service.store.groups_of(player, service.now())).await?;
    Ok(Json(PlayerRecord { name, bests, sprint_bests, groups }))
}

/// Gives the caller's career
#[utoipa::path(get, path = "/api/me/career", security(("player" = [])), responses(
    (status = 200, description = "The career, which is empty for a new player", body = Career),
    (status = 422, description = "`newer_replay`, if a later release stored it", body = Problem),
))]
pub(super) async fn career(State(service): Shared, Caller(player): Caller) -> Result<Json<Career>> {
    Ok(Json(with_timeout(careers::of(&service, player)).await?))
}

/// Joins a career with the caller's stored one
///
/// Nothing is counted twice, so sending it again is always safe.
#[utoipa::path(post, path = "/api/me/career", request_body = Career, security(("player" = [])), responses(
    (status = 200, description = "The joined career, which is stored", body = Career),
    (status = 413, description = "`too_large`, if this one is over 256 KB or the joined one over 1 MB", body = Problem),
    (status = 422, description = "`newer_replay`, if this one or the stored one is from a later release", body = Problem),
))]
pub(super) async fn join_career(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    Caller(player): Caller,
    CareerBody(sent): CareerBody,
) -> Result<Json<Career>> {
    Ok(Json(with_timeout(careers::join(&service, player, sender, sent)).await?))
}

/// Renames the caller on every leaderboard
#[utoipa::path(put, path = "/api/me", request_body = Profile, security(("player" = [])), responses(
    (status = 200, description = "The name as it was stored", body = Profile),
))]
pub(super) async fn rename(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    Caller(player): Caller,
    Body(wanted): Body<Profile>,
) -> Result<Json<Profile>> {
    let name = nickname::tidy(&wanted.name);
    let renaming = async {
        let mut transaction = service.store.lock_player(player, service.now()).await?;
        transaction.rename(&name).await?;
        service.commit(transaction, sender).await
    };
    with_timeout(renaming).await?;
    Ok(Json(Profile { name }))
}
