//! `/api/runs`.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use melonforge_api::{Problem, Receipt, RunReplay, Submission};
use serde::Deserialize;

use super::extract::{Body, Caller, Sender, Shared};
use crate::failure::Result;
use crate::idempotency::Creation;
use crate::store::with_timeout;
use crate::{groups, intake, visibility};

/// Hands a finished game in
///
/// The server plays the replay and computes the score. A run is its player and nonce, so sending it
/// again is always safe.
#[utoipa::path(post, path = "/api/runs", request_body = Submission, security(("player" = [])), responses(
    (status = 201, description = "The run is stored", body = Receipt),
    (status = 200, description = "It was stored before; this is the first reply again", body = Receipt),
    (status = 404, description = "`unknown_group`", body = Problem),
    (status = 409, description = "`run_conflict`", body = Problem),
    (status = 413, description = "`too_large`", body = Problem),
    (status = 422, body = Problem, description = "`invalid_replay`, `newer_replay`, `illegal_replay`, \
        `unfinished_game`, `free_game`, `wrong_player`, `wrong_game`, `zero_score` or `too_costly`"),
    (status = 429, description = "`too_soon` or `rate_limited`", body = Problem, headers(("Retry-After" = u32))),
    (status = 503, description = "`busy` or `storage_unavailable`", body = Problem, headers(("Retry-After" = u32))),
))]
pub(super) async fn submit(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    Caller(player): Caller,
    Body(submission): Body<Submission>,
) -> Result<Creation<Receipt>> {
    intake::submit(&service, player, sender, submission).await
}

/// Gives the replay of a run
///
/// A player gets all their own. Others get those that are ranked and not hidden: a daily
/// challenge only from an hour after its date has ended everywhere, and a group's only with its code.
#[utoipa::path(get, path = "/api/runs/{id}", security((), ("player" = [])),
    params(
        ("id" = i64, Path, description = "A row's `runId`"),
        ("group" = Option<String>, Query, description = "The code of the group that it was played for"),
    ),
    responses(
        (status = 200, description = "The replay", body = RunReplay),
        (status = 403, description = "`daily_withheld`", body = Problem),
        (status = 404, description = "`not_found`", body = Problem),
    ),
)]
pub(super) async fn replay(
    State(service): Shared,
    caller: Option<Caller>,
    id: Result<Path<i64>, PathRejection>,
    shown: Result<Query<ShownCode>, QueryRejection>,
) -> Result<Json<RunReplay>> {
    let group = match &shown?.group {
        Some(code) => Some(groups::find(&service, code).await?.id),
        None => None,
    };
    let run = with_timeout(service.store.replay(id?.0, caller.map(|caller| caller.0))).await?;
    Ok(Json(RunReplay { replay: visibility::replay_of(run, group, service.now())? }))
}

#[derive(Deserialize)]
pub(super) struct ShownCode {
    group: Option<String>,
}
