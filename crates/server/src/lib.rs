//! The HTTP server: the page, leaderboards on which every score has been simulated, and the forge.

#![warn(missing_docs)]

mod address;
mod assets;
mod config;
mod cookie;
mod failure;
mod forge;
mod headers;
mod intake;
mod ranked_shapes;
mod rate;
mod routes;
mod run_quota;
mod service;
mod store;
mod verifier;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use melonforge_forge::Tables;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tower_http::compression::predicate::{DefaultPredicate, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};

pub use assets::{Asset, Compressed};
pub use config::{Clock, Config, Limits, Skin};
use cookie::PlayerCookie;
pub use ipnet::IpNet;
use ranked_shapes::RankedShapes;
use rate::RateLimit;
use service::Service;
pub use store::{
    HideTarget, Location, LocationError, OpenError, RunFilter, RunRecord, Store, StoreError, backup,
};
use verifier::Verifier;

/// How long requests that are under way may take to finish once the server is told to stop.
const DRAIN: Duration = Duration::from_secs(25);

/// Serves until `stop` is ready. It then takes no more connections, finishes the requests that it
/// has, and closes the store.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    config: Config,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let sweeping = forge::sweep_answers(store.clone(), config.clock.clone());
    let cookie = PlayerCookie::of(&store).await?;
    let router =
        router(store.clone(), cookie, config)?.into_make_service_with_connect_info::<SocketAddr>();
    let (stopping, stopped) = oneshot::channel();
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let serving = axum::serve(listener, router).with_graceful_shutdown(async {
        stop.await;
        tracing::info!("stopping once the requests under way are answered");
        _ = stopping.send(());
    });
    let finishing = async {
        serving.await?;
        store.close().await;
        Ok(())
    };
    tokio::select! {
        outcome = finishing => outcome,
        never = sweeping => match never {},
        () = async { _ = stopped.await; tokio::time::sleep(DRAIN).await } => {
            tracing::warn!("some requests were still under way");
            Ok(())
        }
    }
}

fn router(store: Store, cookie: PlayerCookie, config: Config) -> io::Result<axum::Router> {
    let Config { page, skins, allowed_origins, trusted_proxies, limits, clock } = config;
    let writes = Arc::new(RateLimit::per_minute(limits.write_rate));
    let service = Service {
        store,
        cookie,
        ranked_shapes: RankedShapes::of(skins),
        tables: Tables::standard(),
        verifier: Verifier::start(limits, writes.clone()).map_err(io::Error::other)?,
        limits,
        reads: RateLimit::per_minute(limits.read_rate),
        writes,
        trusted_proxies,
        clock,
    };
    let routes = routes::all(Arc::new(service)).layer(headers::cross_origin(allowed_origins));
    let routes = page.into_iter().fold(routes, assets::route);
    // For what is not compressed ahead of time: the index, and replies such as a warehouse.
    let worth_it = DefaultPredicate::new().and(SizeAbove::new(1000));
    let gzip = CompressionLayer::new().quality(CompressionLevel::Precise(3));
    Ok(headers::protect(routes.layer(gzip.compress_when(worth_it))))
}
