//! `/api/cookie`, the only route that reads or sets one. It needs no database, so it works through an outage.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, HeaderName};
use melonforge_api::{Code, Problem, Remembered};
use serde::Deserialize;

use super::extract::{Secret, Shared};
use crate::failure::{Failure, Result};
use crate::service::Service;

type Reply = ([(HeaderName, String); 1], Json<Remembered>);

/// Behind a proxy, only the page knows how it was reached.
#[derive(Deserialize)]
pub(super) struct Connection {
    #[serde(default)]
    https: bool,
}

/// Renews the browser's cookie, and gives the player in it
///
/// A browser that has none gets one with the caller in it. It is for pages on the server's own origin.
#[utoipa::path(get, path = "/api/cookie", security(("player" = [])),
    params(("https" = Option<bool>, Query, description = "Whether to mark the cookie `Secure`")),
    responses(
        (status = 200, description = "The player in the cookie, who need not be the caller", body = Remembered),
        (status = 403, description = "`other_origin`", body = Problem),
    ),
)]
pub(super) async fn renew(
    State(service): Shared,
    Secret(caller): Secret,
    connection: Result<Query<Connection>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Reply> {
    let secret = service.cookie.read(&headers).unwrap_or(caller);
    remember(&service, secret, &connection?.0, &headers)
}

/// Puts the caller in the browser's cookie, in place of any other player
#[utoipa::path(put, path = "/api/cookie", security(("player" = [])),
    params(("https" = Option<bool>, Query, description = "Whether to mark the cookie `Secure`")),
    responses(
        (status = 200, description = "The caller", body = Remembered),
        (status = 403, description = "`other_origin`", body = Problem),
    ),
)]
pub(super) async fn replace(
    State(service): Shared,
    Secret(caller): Secret,
    connection: Result<Query<Connection>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Reply> {
    remember(&service, caller, &connection?.0, &headers)
}

fn remember(
    service: &Service,
    secret: String,
    connection: &Connection,
    request: &HeaderMap,
) -> Result<Reply> {
    // Another origin cannot send `Authorization` without a preflight, which fails on this route.
    // This holds even behind a proxy that answers preflights itself.
    if request.get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
        let detail = "the cookie is only for pages on this server's own origin";
        return Err(Failure::new(Code::OtherOrigin, detail));
    }
    let cookie = service.cookie.write(&secret, connection.https).ok_or_else(Failure::internal)?;
    Ok(([(SET_COOKIE, cookie)], Json(Remembered { secret })))
}
