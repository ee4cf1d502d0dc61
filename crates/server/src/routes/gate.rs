//! What every request for a route goes through: its sender is found, limited and logged.

use std::net::SocketAddr;
use std::time::Instant;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use melonforge_api::Code;
use melonforge_api::groups::CODE_LENGTH;

use super::extract::{Caller, Sender, Shared};
use super::upload::Upload;
use crate::failure::name_of;
use crate::rate_limits::RequestKind;

pub(super) async fn pass(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (started, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let client = service.proxies.client(peer.ip(), request.headers());
    let player = Caller::of(request.headers()).ok().flatten().map(|caller| caller.0);
    request.extensions_mut().insert(Sender(client));
    let upload = Upload::of(&mut request, service.body_time);
    let mut response = match service.rates.charge(kind_of(&request), player, client) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    upload.discard_rest().await;
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    if let Some(&fault) = response.extensions().get() {
        service.health.note(fault);
    }

    let (status, ms) = (response.status().as_u16(), started.elapsed().as_millis() as u64);
    let path = without_codes(uri.path());
    let code = response.extensions().get::<Code>().copied().map(name_of);
    // Reads that went well are most of the traffic and say the least. So does a seeker, each second.
    if (method.is_safe() || path == "/api/matches/quick") && code.is_none() {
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

/// A path as it may be logged. A group's or a match's code may be in any that a client gets wrong, too.
fn without_codes(path: &str) -> String {
    let before = std::iter::once("").chain(path.split('/'));
    let shown = path.split('/').zip(before).map(|(segment, before)| {
        let may_be_code = matches!(before, "groups" | "matches") && segment != "quick"
            || segment.len() > CODE_LENGTH / 2;
        if may_be_code { "{code}" } else { segment }
    });
    shown.collect::<Vec<_>>().join("/")
}
