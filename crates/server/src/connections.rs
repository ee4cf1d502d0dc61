//! Accepts connections and serves HTTP on them. Those that are silent, slow or too many are closed.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::response::Response;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use prometheus_client::metrics::{counter::Counter, gauge::Gauge};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{AbortHandle, Id, JoinSet};
use tokio_io_timeout::TimeoutStream;

use crate::config::ConnectionLimits;
use crate::last_use::LastUse;

/// After this long in silence, the system asks whether the other end is still there.
const KEEPALIVE: Duration = Duration::from_secs(30);
/// What is too often true to log each time is logged once in this long.
const WARNING_INTERVAL: Duration = Duration::from_secs(60);
/// Room for a host's many cookies. With the library's 400 KB, unfinished headers could hold gigabytes.
const MOST_HEADER_BYTES: usize = 64 << 10;

#[derive(Clone, Default)]
pub(crate) struct ConnectionCounts {
    pub open: Gauge,
    /// Those that have become WebSockets, which `open` no longer counts.
    pub sockets: Gauge,
    /// Those that were closed to make room.
    pub evicted: Counter,
}

pub(crate) struct Connections {
    limits: ConnectionLimits,
    counts: ConnectionCounts,
    tasks: JoinSet<()>,
    open: HashMap<Id, (AbortHandle, LastUse)>,
    stopping: watch::Sender<()>,
    warned_at: Option<Instant>,
}

impl Connections {
    pub fn new(limits: ConnectionLimits, counts: ConnectionCounts) -> Self {
        let (tasks, open, stopping) = Default::default();
        Self { limits, counts, tasks, open, stopping, warned_at: None }
    }

    /// Serves until `stop` is ready. When it returns, no request is under way.
    pub async fn serve(mut self, listener: TcpListener, router: Router, stop: impl Future) {
        let mut stop = pin!(stop);
        loop {
            tokio::select! {
                _ = &mut stop => break,
                () = self.forget_one_closed(), if !self.open.is_empty() => {}
                accepted = listener.accept() => match accepted {
                    Ok((stream, peer)) => self.admit(stream, peer, router.clone()).await,
                    Err(error) => self.recover_from(error).await,
                },
            }
        }
        drop(listener);
        self.drain().await;
    }

    async fn admit(&mut self, stream: TcpStream, peer: SocketAddr, router: Router) {
        let most = self.limits.most;
        if self.open.len() + self.counts.sockets.get() as usize >= most {
            self.warn(&format!("{most} connections are open, so the least used are being closed"));
            self.evict_one().await;
        }
        let last_use = LastUse::now();
        let connection = Connection { peer, limits: self.limits, last_use: last_use.clone() };
        let task = self.tasks.spawn(connection.serve(stream, router, self.stopping.subscribe()));
        self.open.insert(task.id(), (task, last_use));
        self.counts.open.inc();
    }

    /// Unless the client has given up, the system is short of descriptors or memory.
    async fn recover_from(&mut self, error: io::Error) {
        use io::ErrorKind::{ConnectionAborted, ConnectionReset};
        if !matches!(error.kind(), ConnectionAborted | ConnectionReset) {
            self.warn(&format!("cannot accept a connection: {error}"));
            self.evict_one().await;
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    /// Nothing is lost by this: a client sends again whatever was not acknowledged.
    async fn evict_one(&mut self) {
        if let Some((task, _)) = self.open.values().min_by_key(|(_, last_use)| last_use.order()) {
            task.abort();
            self.counts.evicted.inc();
            self.forget_one_closed().await;
        }
    }

    async fn forget_one_closed(&mut self) {
        if let Some(ended) = self.tasks.join_next_with_id().await {
            self.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            self.counts.open.dec();
        }
    }

    async fn drain(mut self) {
        tracing::info!("stopping once the requests under way are answered");
        self.stopping.send_replace(());
        let all_closed = async { while self.tasks.join_next().await.is_some() {} };
        if tokio::time::timeout(self.limits.drain_time, all_closed).await.is_err() {
            tracing::warn!("{} unfinished requests are cut off", self.tasks.len());
            // This drops their transactions, and calls their verifications off.
            self.tasks.shutdown().await;
        }
    }

    fn warn(&mut self, message: &str) {
        if self.warned_at.is_none_or(|at| at.elapsed() > WARNING_INTERVAL) {
            self.warned_at = Some(Instant::now());
            tracing::warn!("{message}");
        }
    }
}

struct Connection {
    peer: SocketAddr,
    limits: ConnectionLimits,
    last_use: LastUse,
}

impl Connection {
    async fn serve(self, stream: TcpStream, router: Router, mut stopping: watch::Receiver<()>) {
        let service = service_fn(|request| self.answer(request, router.clone()));
        // It fails only on a connection that is closed already.
        _ = set_options(&stream);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(self.limits.stall_time));
        let serving = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(self.limits.header_time)
            .max_header_size(MOST_HEADER_BYTES)
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        let mut serving = pin!(serving);
        let outcome = tokio::select! {
            outcome = &mut serving => outcome,
            _ = stopping.changed() => {
                serving.as_mut().graceful_shutdown();
                serving.await
            }
        };
        if let Err(error) = outcome {
            tracing::debug!(peer = %self.peer, %error, "a connection was closed");
        }
    }

    async fn answer(
        &self,
        mut request: Request<Incoming>,
        router: Router,
    ) -> Result<Response, Infallible> {
        self.last_use.renew();
        // For a request with a body, whoever reads that says so.
        if request.body().is_end_stream() {
            self.last_use.await_reply();
        }
        request.extensions_mut().insert(self.last_use.clone());
        request.extensions_mut().insert(ConnectInfo(self.peer));
        let response = TowerToHyperService::new(router).call(request).await;
        self.last_use.renew();
        response
    }
}

fn set_options(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    SockRef::from(stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE))
}
