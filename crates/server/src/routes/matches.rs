//! `/api/matches`, and the WebSocket over which they are played.

use axum::extract::rejection::PathRejection;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use melonforge_api::matches::{
    CreatedMatch, MAX_COMMAND_BYTES, MatchView, NewMatch, Pairing, Search,
};
use melonforge_api::{Code, Problem};

use super::extract::{Body, Caller, Sender, Shared};
use crate::failure::{Failure, Result};
use crate::{headers, matches};

/// Makes an invitation to a match
///
/// It lasts for ten minutes, unless the match starts. The caller has no seat until they take one.
#[utoipa::path(post, path = "/api/matches", operation_id = "invite", request_body = NewMatch, responses(
    (status = 201, description = "Its codes", body = CreatedMatch),
    (status = 404, description = "`unknown_group`, `group_deleted` or `group_expired`", body = Problem),
    (status = 422, description = "`wrong_game`", body = Problem),
))]
pub(super) async fn invite(
    State(service): Shared,
    Body(wanted): Body<NewMatch>,
) -> Result<(StatusCode, Json<CreatedMatch>)> {
    Ok((StatusCode::CREATED, Json(matches::invite(&service, wanted).await?)))
}

/// Says how far a match has got, and gives its result
#[utoipa::path(get, path = "/api/matches/{code}", operation_id = "match",
    params(("code" = String, Path, description = "What the match's link has in `?match=`, or until the start its six characters")),
    responses(
        (status = 200, description = "The match", body = MatchView),
        (status = 404, description = "`unknown_match`", body = Problem),
    ),
)]
pub(super) async fn view(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    path: Result<Path<String>, PathRejection>,
) -> Result<Json<MatchView>> {
    let (found, state) = matches::find(&service, &path?, sender).await?;
    let (format, mode, phase) = (state.ruleset.format, state.ruleset.mode, state.phase());
    let players = state.seats.map(|seat| seat.map(|seat| seat.name));
    Ok(Json(MatchView { code: found.code, format, mode, phase, players, result: state.result }))
}

/// Looks for a stranger to play
///
/// The caller can be found for three seconds, so send it every second until it gives a code.
#[utoipa::path(post, path = "/api/matches/quick", security(("player" = [])), request_body = Search, responses(
    (status = 200, description = "The match, if there is one yet", body = Pairing),
))]
pub(super) async fn seek(
    State(service): Shared,
    Caller(player): Caller,
    Extension(Sender(sender)): Extension<Sender>,
    Body(wanted): Body<Search>,
) -> Result<Json<Pairing>> {
    Ok(Json(Pairing { code: matches::seek(&service, player, sender, wanted).await? }))
}

/// Stops looking
#[utoipa::path(delete, path = "/api/matches/quick", security(("player" = [])), responses(
    (status = 204, description = "Nobody is paired with the caller from now on"),
))]
pub(super) async fn stop_seeking(
    State(service): Shared,
    Caller(player): Caller,
) -> Result<StatusCode> {
    matches::stop_seeking(&service, player).await.map(|()| StatusCode::NO_CONTENT)
}

/// Opens a WebSocket, to play or watch a match
///
/// The first message says which match, and who the caller is.
#[utoipa::path(get, path = "/api/match-socket", responses(
    (status = 101, description = "The WebSocket"),
    (status = 403, description = "`other_origin`", body = Problem),
))]
pub(super) async fn socket(
    State(service): Shared,
    Extension(Sender(sender)): Extension<Sender>,
    request: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let upgrade = upgrade.map_err(|rejection| {
        let detail = format!("this is a WebSocket, for which a proxy must pass the Upgrade and Connection headers on: {rejection}");
        Failure::new(Code::BadRequest, detail)
    })?;
    if !headers::is_from_allowed_page(&request, &service.allowed_origins) {
        let detail = "this page's origin is not the server's; a proxy must send X-Forwarded-Host, and any other site needs --allow-origin";
        return Err(Failure::new(Code::OtherOrigin, detail));
    }
    let permit = service.sockets.admit(sender)?;
    // The library's own buffers are 128 KB each.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_COMMAND_BYTES).max_frame_size(MAX_COMMAND_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        matches::serve_socket(&service, socket, sender).await;
        drop(permit);
    }))
}
