//! The HTTP server: the page, leaderboards on which every score has been simulated, groups, online matches, and the forge.

#![warn(missing_docs)]

mod address;
mod allowance;
mod assets;
mod careers;
mod config;
mod connections;
mod cookie;
mod daily_copies;
mod failure;
mod forge;
mod groups;
mod headers;
mod health;
mod hosted_skins;
mod idempotency;
mod intake;
mod last_use;
mod link_preview;
mod matches;
mod metrics;
mod pack_cleaner;
mod random;
mod rate_limits;
mod routes;
mod run_quota;
mod service;
mod store;
mod verifier;
mod visibility;

use std::io;
use std::sync::Arc;

use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::compression::predicate::{
    DefaultPredicate, NotForContentType, Predicate, SizeAbove,
};
use tower_http::compression::{CompressionLayer, CompressionLevel};

pub use assets::{Asset, Compressed};
pub use config::{Clock, Config, ConnectionLimits, Limits, Skin};
use connections::Connections;
pub use ipnet::IpNet;
pub use pack_cleaner::{CleanPack, PackCleaner, PackRefusal};
use service::Service;
pub use store::{
    GroupFilter, GroupName, GroupRecord, HideTarget, Location, LocationError, OpenError, RunFilter,
    RunRecord, Store, StoreError, backup,
};

// For the fuzzer.
#[doc(hidden)]
pub use {address::of_client as client_address, cookie::PlayerCookie};

/// Where a server takes connections.
pub struct Listeners {
    /// For the page and the API.
    pub game: TcpListener,
    /// For `/metrics`, which nothing else serves.
    pub metrics: Option<TcpListener>,
}

/// Serves until `stop` is ready. It then takes no more connections, gives its requests a while to
/// finish, and ends the rest. However it ends, it closes the store.
pub async fn serve(
    listeners: Listeners,
    store: Store,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let outcome = run(listeners, &store, config, stop).await;
    store.close().await;
    outcome
}

async fn run(
    listeners: Listeners,
    store: &Store,
    config: Config,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (rooms, inbox) = matches::Rooms::new();
    let service = Arc::new(Service::start(store.clone(), &config, rooms).await?);
    let limits = config.connections;
    let connections = Connections::new(limits, service.metrics.connections.clone());
    tokio::select! {
        () = connections.serve(listeners.game, router(service.clone(), config), stop) => {}
        () = metrics::serve(listeners.metrics, service.clone()) => {}
        never = forge::sweep_answers(&service) => match never {},
        never = matches::run(&service, inbox) => match never {},
        never = groups::sweep_expired(&service) => match never {},
    }
    Ok(())
}

fn router(service: Arc<Service>, Config { page, allowed_origins, .. }: Config) -> Router {
    let routes = routes::all(service.clone()).layer(headers::cross_origin(allowed_origins));
    let previews = Arc::new(link_preview::LinkPreviews::new(service.clone(), &page));
    let files = page.into_iter().fold(Router::new(), assets::route);
    let routes =
        files.layer(middleware::from_fn_with_state(previews, link_preview::add_tags)).merge(routes);
    // For what is not compressed ahead of time: the index, and replies such as a warehouse.
    let worth_it = DefaultPredicate::new().and(SizeAbove::new(1000));
    // A group's compact skin is nearly all WebP.
    let worth_it = worth_it.and(NotForContentType::const_new("application/octet-stream"));
    let gzip = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    headers::protect(routes.layer(gzip.compress_when(worth_it)))
        .layer(middleware::from_fn_with_state(service, metrics::count_request))
}
