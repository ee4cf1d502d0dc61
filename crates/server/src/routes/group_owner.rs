//! What only a group's owner may do. Each is safe to send again.

use axum::Json;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use melonforge_api::Problem;
use melonforge_api::groups::{GroupTitle, NewRound, Removal, RoundToEnd, tidy_title};

use super::extract::{Body, GroupPath, InGroup, PackBody};
use crate::failure::Result;
use crate::groups;

/// Renames a group
#[utoipa::path(put, path = "/api/groups/{code}", operation_id = "rename_group", params(GroupPath),
    request_body = GroupTitle, security(("player" = [])), responses(
    (status = 200, description = "The title as it was stored", body = GroupTitle),
    (status = 403, description = "`not_owner`", body = Problem),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn rename(
    asked: InGroup,
    Body(wanted): Body<GroupTitle>,
) -> Result<Json<GroupTitle>> {
    let (request, title) = (asked.request(), tidy_title(&wanted.title));
    request.owned_group().await?;
    request.change(async |change, group| Ok(change.rename_group(group.id, &title).await?)).await?;
    Ok(Json(GroupTitle { title }))
}

/// Deletes a group, with its pictures
#[utoipa::path(delete, path = "/api/groups/{code}", operation_id = "delete_group", params(GroupPath),
    security(("player" = [])), responses(
    (status = 204, description = "It is deleted"),
    (status = 403, description = "`not_owner`", body = Problem),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn delete(asked: InGroup) -> Result<StatusCode> {
    asked.request().delete().await.map(|()| StatusCode::NO_CONTENT)
}

/// Starts a group's next round, once the last has ended
#[utoipa::path(post, path = "/api/groups/{code}/rounds", params(GroupPath), request_body = NewRound,
    security(("player" = [])), responses(
    (status = 204, description = "That round is under way"),
    (status = 403, description = "`not_owner` or `uploads_off`", body = Problem),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
    (status = 409, description = "`wrong_round`", body = Problem),
    (status = 422, description = "`invalid_pack`, `picture_too_large` or `animated_picture`", body = Problem),
    (status = 413, description = "`too_large`", body = Problem),
    (status = 507, description = "`group_storage_full`", body = Problem),
))]
pub(super) async fn start_round(
    asked: InGroup,
    PackBody(wanted, _memory): PackBody<NewRound>,
) -> Result<StatusCode> {
    groups::start_round(asked.request(), wanted).await.map(|()| StatusCode::NO_CONTENT)
}

/// Ends a group's round now
#[utoipa::path(post, path = "/api/groups/{code}/end", params(GroupPath), request_body = RoundToEnd,
    security(("player" = [])), responses(
    (status = 204, description = "That round is over"),
    (status = 403, description = "`not_owner`", body = Problem),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
    (status = 409, description = "`wrong_round`", body = Problem),
))]
pub(super) async fn end_round(
    asked: InGroup,
    Body(wanted): Body<RoundToEnd>,
) -> Result<StatusCode> {
    groups::end_round(asked.request(), wanted.round).await.map(|()| StatusCode::NO_CONTENT)
}

/// Removes a player from a group, or lets them back in
///
/// Their scores leave its leaderboards, and their later games are paid but not ranked.
#[utoipa::path(put, path = "/api/groups/{code}/players/{run}", operation_id = "remove_player",
    params(GroupPath, ("run" = i64, Path, description = "The `runId` of any of their rows")),
    request_body = Removal, security(("player" = [])), responses(
    (status = 204, description = "It is done"),
    (status = 403, description = "`not_owner`", body = Problem),
    (status = 404, description = "`not_found` for the run, or as for the group", body = Problem),
))]
pub(super) async fn set_removed(
    asked: InGroup,
    path: Result<Path<(String, i64)>, PathRejection>,
    Body(Removal { removed }): Body<Removal>,
) -> Result<StatusCode> {
    let Path((_, run)) = path?;
    asked.request().set_removed(run, removed).await.map(|()| StatusCode::NO_CONTENT)
}
