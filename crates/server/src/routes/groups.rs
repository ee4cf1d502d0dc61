//! `/api/groups`: making a group, and all that its code shows.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use melonforge_api::groups::{CreatedGroup, GROUP_ROWS, Group, NewGroup};
use melonforge_api::{Code, Problem};
use melonforge_skin::Pack;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{Caller, GroupPath, IdempotencyKey, PackBody, Sender, Shared};
use crate::failure::{Failure, Result};
use crate::groups;
use crate::idempotency::Creation;
use crate::service::Service;
use crate::store::with_timeout;

/// Makes a group
///
/// The server decodes the pack's pictures and stores its own encoding of them.
#[utoipa::path(post, path = "/api/groups", operation_id = "create_group", request_body = NewGroup, security(("player" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "1 to 255 visible ASCII characters. The same key gets the same group again")),
    responses(
    (status = 201, description = "The group is stored, and the caller is its owner", body = CreatedGroup),
    (status = 200, description = "This key has made it already", body = CreatedGroup),
    (status = 403, description = "`uploads_off`", body = Problem),
    (status = 409, description = "`too_many_groups`", body = Problem),
    (status = 422, body = Problem,
        description = "`invalid_pack`, `picture_too_large`, `animated_picture` or `key_reused`"),
    (status = 413, description = "`too_large`", body = Problem),
    (status = 507, description = "`group_storage_full`", body = Problem),
))]
pub(super) async fn create(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    Caller(player): Caller,
    IdempotencyKey(key): IdempotencyKey,
    PackBody(wanted, _memory): PackBody<NewGroup>,
) -> Result<Creation<CreatedGroup>> {
    groups::create(&service, player, sender, key.as_deref(), wanted).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Extent {
    /// The most rows to give, up to 100, which is the default
    rows: Option<usize>,
}

/// Gives a group with the standings of its present round
#[utoipa::path(get, path = "/api/groups/{code}", params(GroupPath, Extent), security((), ("player" = [])), responses(
    (status = 200, description = "The group. `me` and `role` need the caller's secret", body = Group),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
))]
pub(super) async fn group(
    State(service): Shared,
    caller: Option<Caller>,
    path: Result<Path<GroupPath>, PathRejection>,
    extent: Result<Query<Extent>, QueryRejection>,
) -> Result<Json<Group>> {
    let rows = extent?.rows.map_or(GROUP_ROWS, |rows| rows.min(GROUP_ROWS));
    let (group, caller) = (groups::find(&service, &path?.code).await?, caller.map(|it| it.0));
    Ok(Json(with_timeout(service.store.describe_group(group, rows, caller, service.now())).await?))
}

/// Gives a group's skin, as a one-file pack
#[utoipa::path(get, path = "/api/groups/{code}/skin", operation_id = "group_skin", params(GroupPath), responses(
    (status = 200, description = "The pack, with the server's encoding of its pictures", body = Object),
    (status = 404, description = "`not_found` for a group with no skin, or as for the group", body = Problem),
))]
pub(super) async fn skin(
    State(service): Shared,
    path: Result<Path<GroupPath>, PathRejection>,
) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "application/json")], pack_of(&service, &path?.code).await?))
}

/// Gives the same skin in the compact form that the page reads
#[utoipa::path(get, path = "/api/groups/{code}/skin.bin", operation_id = "group_skin_compact", params(GroupPath), responses(
    (status = 200, description = "Its first byte is the form's version", content_type = "application/octet-stream"),
    (status = 404, description = "`not_found` for a group with no skin, or as for the group", body = Problem),
))]
pub(super) async fn compact_skin(
    State(service): Shared,
    path: Result<Path<GroupPath>, PathRejection>,
) -> Result<Vec<u8>> {
    let pack = pack_of(&service, &path?.code).await?.parse::<Pack>().ok();
    let compact = pack.as_ref().and_then(Pack::to_compact);
    compact
        .ok_or_else(Failure::internal)
        .inspect_err(|_| tracing::error!("a group's stored pack is damaged"))
}

/// Gives the picture of a group's skin that a chat shows for its link
#[utoipa::path(get, path = "/api/groups/{code}/preview.jpg", operation_id = "group_preview", params(GroupPath), responses(
    (status = 200, description = "1,200 by 630 pixels", content_type = "image/jpeg"),
    (status = 404, description = "`not_found` for a group with no skin, or as for the group", body = Problem),
))]
pub(super) async fn preview(
    State(service): Shared,
    path: Result<Path<GroupPath>, PathRejection>,
) -> Result<impl IntoResponse> {
    let group = groups::find(&service, &path?.code).await?;
    let picture = with_timeout(service.store.group_preview(group.id)).await?;
    let headers = [("content-type", "image/jpeg"), ("x-robots-tag", "noindex")];
    Ok((headers, picture.ok_or_else(no_skin)?))
}

async fn pack_of(service: &Service, code: &str) -> Result<String> {
    let group = groups::find(service, code).await?;
    with_timeout(service.store.group_pack(group.id)).await?.ok_or_else(no_skin)
}

fn no_skin() -> Failure {
    Failure::new(Code::NotFound, "this group plays with the built-in fruit")
}
