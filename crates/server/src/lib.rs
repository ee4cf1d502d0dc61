//! The HTTP server.

#![warn(missing_docs)]

mod assets;

use std::io;

use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use tokio::net::TcpListener;
use tower_http::set_header::SetResponseHeaderLayer;

pub use assets::{Asset, Compressed};

/// Nothing inline and nothing from another origin.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; font-src 'self' data:; worker-src 'self' blob:; \
    object-src 'none'; base-uri 'none'";

/// Serves the page until the listener fails.
pub async fn serve(listener: TcpListener, page: Vec<Asset>) -> io::Result<()> {
    axum::serve(listener, router(page)).await
}

fn router(page: Vec<Asset>) -> Router {
    let header =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    page.into_iter()
        .fold(Router::new(), assets::route)
        .fallback((StatusCode::NOT_FOUND, "There is nothing here. The game is at /\n"))
        .layer(header(CONTENT_SECURITY_POLICY, POLICY))
        .layer(header(X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(header(REFERRER_POLICY, "no-referrer"))
}
