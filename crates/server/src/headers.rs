//! What browsers are told that they may do.

use axum::Router;
use axum::http::header::{
    AUTHORIZATION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, REFERRER_POLICY,
    RETRY_AFTER, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use melonforge_api::forge::IDEMPOTENCY_KEY;
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::cookie;

/// Nothing inline and nothing from another origin.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; font-src 'self' data:; worker-src 'self' blob:; \
    object-src 'none'; base-uri 'none'";

pub(crate) fn protect(router: Router) -> Router {
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    router
        .layer(header(CONTENT_SECURITY_POLICY, POLICY))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(REFERRER_POLICY, "no-referrer"))
}

/// Lets pages from `origins` read replies. That gives them nothing of a visitor's, since the one route
/// that looks at the cookie is left out.
pub(crate) fn cross_origin(origins: Vec<String>) -> CorsLayer {
    let allowed = move |origin: &HeaderValue, request: &Parts| {
        request.uri.path() != cookie::ROUTE && is_allowed(origin, &origins)
    };
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(allowed))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE, HeaderName::from_static(IDEMPOTENCY_KEY)])
        .expose_headers([RETRY_AFTER])
        .max_age(std::time::Duration::from_secs(7200))
}

/// Whether a request is from no page at all, from this server's own, or from one of `origins`. Browsers
/// leave that check to the server for a WebSocket, and let no page set the headers that it reads.
pub(crate) fn is_from_allowed_page(request: &HeaderMap, origins: &[String]) -> bool {
    let Some(origin) = request.get(ORIGIN) else { return true };
    let own = origin.to_str().ok().and_then(|it| it.split_once("://")).map(|(_, host)| host);
    let hosts = [request.get(HOST), request.get("x-forwarded-host")];
    let mut hosts =
        hosts.into_iter().flatten().filter_map(|it| it.to_str().ok()?.split(',').next());
    hosts.any(|host| own.is_some_and(|own| own.eq_ignore_ascii_case(host)))
        || is_allowed(origin, origins)
}

fn is_allowed(origin: &HeaderValue, origins: &[String]) -> bool {
    origins.iter().any(|allowed| allowed == "*" || origin == allowed)
}
