//! Counts for Prometheus, and the route that gives them out.

use std::future::pending;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use melonforge_api::Code;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::config::ConnectionLimits;
use crate::connections::{ConnectionCounts, Connections};
use crate::failure::{Failure, Result, name_of};
use crate::service::Service;

const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const BUCKET_SECONDS: [f64; 8] = [0.005, 0.02, 0.05, 0.2, 0.5, 2.0, 5.0, 20.0];
const MOST_CONNECTIONS: usize = 16;

/// No value is a client's own text, so there are few of them.
type Labels<const N: usize> = [(&'static str, String); N];

pub(crate) struct Metrics {
    requests: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram>,
    refusals: Family<Labels<1>, Counter>,
    pub connections: ConnectionCounts,
}

impl Metrics {
    pub fn new() -> Self {
        let (requests, refusals, connections) = Default::default();
        let seconds = Family::<_, _>::new_with_constructor(|| Histogram::new(BUCKET_SECONDS));
        Self { requests, seconds, refusals, connections }
    }
}

pub(crate) async fn count_request(
    State(service): State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Response {
    let route = match request.extensions().get().map(MatchedPath::as_str) {
        Some(path) if path.starts_with("/api/") || path == "/healthz" => path,
        Some(_) => "page",
        None => "unknown",
    };
    let (route, started, metrics) = (("route", route.to_owned()), Instant::now(), &service.metrics);
    let response = next.run(request).await;
    let status = ("status", response.status().as_str().to_owned());
    metrics.requests.get_or_create(&[route.clone(), status]).inc();
    metrics.seconds.get_or_create(&[route]).observe(started.elapsed().as_secs_f64());
    if let Some(&code) = response.extensions().get::<Code>() {
        metrics.refusals.get_or_create(&[("code", name_of(code))]).inc();
    }
    response
}

/// Never ends.
pub(crate) async fn serve(listener: Option<TcpListener>, service: Arc<Service>) {
    let Some(listener) = listener else { return pending().await };
    let router = Router::new().route("/metrics", get(report)).with_state(service);
    let limits = ConnectionLimits { most: MOST_CONNECTIONS, ..ConnectionLimits::default() };
    let connections = Connections::new(limits, ConnectionCounts::default());
    connections.serve(listener, router, pending::<()>()).await;
}

async fn report(State(service): State<Arc<Service>>) -> Result<impl IntoResponse> {
    let mut text = String::new();
    encode(&mut text, &registry(&service)).map_err(|_| Failure::internal())?;
    Ok(([(CONTENT_TYPE, MEDIA_TYPE)], text))
}

fn registry(Service { metrics, verifier, rooms, .. }: &Service) -> Registry {
    let gauge = |value: usize| {
        let gauge: Gauge = Gauge::default();
        gauge.set(value as i64);
        gauge
    };
    let ConnectionCounts { open, sockets, evicted } = metrics.connections.clone();
    let mut all = Registry::with_prefix("melonforge");
    all.register("requests", "Replies, by route and status", metrics.requests.clone());
    all.register("request_duration_seconds", "The time to a reply", metrics.seconds.clone());
    all.register("refusals", "Problems, by their code", metrics.refusals.clone());
    all.register("verifiers_busy", "Runs and matches being played", gauge(verifier.busy()));
    all.register(
        "verifier_queue",
        "Runs and matches that wait for that",
        gauge(verifier.waiting()),
    );
    all.register("connections_open", "Open connections", open);
    all.register("match_sockets", "Open WebSockets", sockets);
    all.register("matches_open", "Matches that this server follows", gauge(rooms.count()));
    all.register("connections_evicted", "Connections that were closed to make room", evicted);
    all
}
