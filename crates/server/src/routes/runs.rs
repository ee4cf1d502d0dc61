//! `/api/runs`.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use melonforge_api::{Code, Problem, Receipt, RunReplay, Submission, time};

use super::extract::{Body, Caller, Shared};
use super::gate::Sender;
use crate::failure::{Failure, Result};
use crate::intake::{self, Outcome};
use crate::store::with_timeout;

/// Hands a finished game in
///
/// The server plays the replay and computes the score. A run is its player and nonce, so sending it
/// again is always safe.
#[utoipa::path(post, path = "/api/runs", request_body = Submission, security(("player" = [])), responses(
    (status = 201, description = "The run is stored", body = Receipt),
    (status = 200, description = "It was stored before; this is the first reply again", body = Receipt),
    (status = 409, description = "`run_conflict`", body = Problem),
    (status = 413, description = "`too_large`", body = Problem),
    (status = 422, body = Problem, description = "`invalid_replay`, `newer_replay`, `illegal_replay`, \
        `unfinished_game`, `free_game`, `wrong_player`, `zero_score` or `too_costly`"),
    (status = 429, description = "`too_soon` or `rate_limited`", body = Problem, headers(("Retry-After" = u32))),
    (status = 503, description = "`busy` or `storage_unavailable`", body = Problem, headers(("Retry-After" = u32))),
))]
pub(super) async fn submit(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    Caller(player): Caller,
    Body(submission): Body<Submission>,
) -> Result<(StatusCode, Json<Receipt>)> {
    Ok(match intake::take(&service, player, sender, submission).await? {
        Outcome::New(receipt) => (StatusCode::CREATED, Json(receipt)),
        Outcome::Repeated(receipt) => (StatusCode::OK, Json(receipt)),
    })
}

/// Gives the replay of a run
///
/// A player gets all their own. Others get those that are ranked and not hidden, and a daily
/// challenge only from an hour after its day.
#[utoipa::path(get, path = "/api/runs/{id}", security((), ("player" = [])),
    params(("id" = i64, Path, description = "A row's `runId`")),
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
) -> Result<Json<RunReplay>> {
    let found = with_timeout(service.store.replay(id?.0, caller.map(|caller| caller.0))).await?;
    let run = found.filter(|run| run.listed || run.is_own);
    let run = run.ok_or_else(|| Failure::new(Code::NotFound, "there is no such run"))?;
    if !run.is_own && run.day.is_some_and(|day| service.now() < time::daily_deadline(day)) {
        let detail = "a daily game can be watched from an hour after its day ends";
        return Err(Failure::new(Code::DailyWithheld, detail));
    }
    Ok(Json(RunReplay { replay: run.replay }))
}
