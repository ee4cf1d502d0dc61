//! What any player who has a group's code may do. Each is safe to send again.

use axum::http::StatusCode;
use melonforge_api::groups::GroupReport;
use melonforge_api::{Code, Problem, nickname};

use super::extract::{Body, GroupPath, InGroup};
use crate::failure::{Failure, Result};

const MAX_REASON_CHARACTERS: usize = 200;

/// Puts a group among the caller's, as a ranked run does too
#[utoipa::path(put, path = "/api/groups/{code}/me", operation_id = "join_group", params(GroupPath),
    security(("player" = [])), responses(
    (status = 204, description = "It is in `/api/me/record`, unless its owner has removed the caller"),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn join(asked: InGroup) -> Result<StatusCode> {
    let (request, now) = (asked.request(), asked.request().service.now());
    request.change(async |change, group| Ok(change.join(group.id, now).await?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Takes a group off the caller's list, and leaves their scores in it
#[utoipa::path(delete, path = "/api/groups/{code}/me", operation_id = "leave_group", params(GroupPath),
    security(("player" = [])), responses(
    (status = 204, description = "It is off the list"),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn leave(asked: InGroup) -> Result<StatusCode> {
    let leaving = asked.request().change(async |change, group| match change.owns(&group) {
        true => {
            Err(Failure::new(Code::BadRequest, "its owner cannot leave a group, only delete it"))
        }
        false => Ok(change.leave(group.id).await?),
    });
    leaving.await.map(|()| StatusCode::NO_CONTENT)
}

/// Reports a group to the server's host
#[utoipa::path(post, path = "/api/groups/{code}/reports", operation_id = "report_group", params(GroupPath),
    request_body = GroupReport, security(("player" = [])), responses(
    (status = 204, description = "It is stored, in the place of any earlier one of the caller's"),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn report(asked: InGroup, Body(report): Body<GroupReport>) -> Result<StatusCode> {
    let (request, now) = (asked.request(), asked.request().service.now());
    let reason = nickname::tidy_to(&report.reason, MAX_REASON_CHARACTERS).unwrap_or_default();
    let reporting = request.change(async |change, group| {
        change.report(group.id, &reason, now).await?;
        Ok(group.id)
    });
    let group = reporting.await?;
    tracing::warn!("group {group} has been reported; see `melonforge groups --reported`");
    Ok(StatusCode::NO_CONTENT)
}
