//! The HTTP server.

#![warn(missing_docs)]

use std::io;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::routing::get;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

/// Nothing inline and nothing from another origin.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; worker-src 'self' blob:; object-src 'none'; base-uri 'none'";

/// One file of the page.
#[derive(Clone, Debug)]
pub struct Asset {
    /// Its path, without the leading slash. `index.html` is also served at `/`.
    pub name: String,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Whether the name changes whenever the contents do, so that it can be cached for good.
    pub fingerprinted: bool,
}

/// Serves the page until the listener fails.
pub async fn serve(listener: TcpListener, page: Vec<Asset>) -> io::Result<()> {
    axum::serve(listener, router(page)).await
}

fn router(page: Vec<Asset>) -> Router {
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    page.into_iter()
        .fold(Router::new(), with_asset)
        .fallback((StatusCode::NOT_FOUND, "There is nothing here. The game is at /\n"))
        .layer(header(CONTENT_SECURITY_POLICY, POLICY))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(REFERRER_POLICY, "no-referrer"))
        .layer(CompressionLayer::new())
}

fn with_asset(router: Router, asset: Asset) -> Router {
    let caching =
        if asset.fingerprinted { "public, max-age=31536000, immutable" } else { "no-cache" };
    let reply = get((
        [(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, caching)],
        Bytes::from(asset.bytes),
    ));
    let router = if asset.name == "index.html" { router.route("/", reply.clone()) } else { router };
    router.route(&format!("/{}", asset.name), reply)
}
