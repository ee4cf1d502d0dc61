//! What every request for a route goes through: its sender is found, limited and logged.

use std::net::SocketAddr;
use std::time::Instant;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use melonforge_api::Code;

use super::extract::{Caller, Sender, Shared};
use super::request_body::RequestBody;
use crate::failure::name_of;
use crate::rate_limits::RequestKind;

pub(super) async fn pass(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (started, is_read) = (Instant::now(), request.method().is_safe());
    // A code or a secret may be in any part of a request, so none of a client's own text is logged.
    let (method, route) = (known_name(request.method()), request.extensions().get().cloned());
    let client = service.proxies.client(peer.ip(), request.headers());
    let player = Caller::of(request.headers()).ok().flatten().map(|caller| caller.0);
    request.extensions_mut().insert(Sender(client));
    let body = RequestBody::of(&mut request, service.body_time);
    let mut response = match service.rates.charge(kind_of(&request), player, client) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    body.discard_rest().await;
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    if let Some(&fault) = response.extensions().get() {
        service.health.note(fault);
    }

    let (status, ms) = (response.status().as_u16(), started.elapsed().as_millis() as u64);
    let path = route.as_ref().map_or("unknown", MatchedPath::as_str);
    let code = response.extensions().get::<Code>().copied().map(name_of);
    // Reads that went well are most of the traffic and say the least. So does a seeker, each second.
    if (is_read || path == "/api/matches/quick") && code.is_none() {
        tracing::debug!(%client, %method, path, status, ms);
    } else {
        tracing::info!(%client, %method, path, status, ms, code);
    }
    response
}

fn kind_of(request: &Request) -> RequestKind {
    match (request.method().is_safe(), request.uri().path()) {
        (true, _) => RequestKind::Read,
        (false, "/api/runs") => RequestKind::Run,
        (false, "/api/me/career") => RequestKind::Career,
        (false, "/api/matches") => RequestKind::Match,
        (false, path) if path == "/api/groups" || path.ends_with("/rounds") => RequestKind::Upload,
        (false, _) => RequestKind::Write,
    }
}

fn known_name(method: &Method) -> &'static str {
    let known = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
    known.into_iter().find(|&name| method == name).unwrap_or("unknown")
}
