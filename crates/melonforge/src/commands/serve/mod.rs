//! `melonforge serve`.

mod addresses;
mod limits;
mod logs;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::builder::BoolishValueParser;
use melonforge_api::Backend;
use melonforge_game::Mode;
use melonforge_server::{Config, Listeners, Skin};
use melonforge_skin::Pack;
use tokio::net::TcpListener;

use crate::database::{self, Database};
use crate::pack_process::InOwnProcess;
use crate::{environment, packs, page};

/// File descriptors that connections leave for the database, the log and the metrics.
const OTHER_FILES: usize = 128;

#[derive(clap::Args)]
pub struct Options {
    /// The host and port to listen on. 0.0.0.0:8080 lets phones on your network in; port 0 picks a free one
    #[arg(long, env = "MELONFORGE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Offer and rank this skin: a folder or a .json file from `melonforge skin build`. Repeat it, or list them with commas, to offer more; the game opens with the first
    #[arg(long = "skin", env = "MELONFORGE_SKIN", value_name = "PACK")]
    skins: Vec<PathBuf>,
    /// Open the game in the default browser
    #[arg(long, env = "MELONFORGE_OPEN", value_parser = BoolishValueParser::new())]
    open: bool,
    /// Give Prometheus its metrics at /metrics on this host and port, as in 127.0.0.1:9464 [default: off]
    #[arg(long, env = "MELONFORGE_METRICS", value_name = "ADDR")]
    metrics: Option<String>,
    #[command(flatten)]
    limits: limits::Options,
    #[command(flatten)]
    logs: logs::Options,
}

#[tokio::main]
pub async fn run(options: &Options) -> Result<()> {
    options.logs.start();
    let (config, location) = (config(options)?, options.database.location()?);
    let listeners = listeners(options).await?;
    let (store, stop) = (database::open_and_migrate(&location).await?, stop_signal()?);
    let url = addresses::announce(listeners.game.local_addr()?);
    if let Some(listener) = &listeners.metrics {
        tracing::info!("metrics are at {}metrics", addresses::local_url(listener.local_addr()?));
    }
    tracing::info!("runs are kept in {location}; press Ctrl+C to stop");
    if options.open
        && let Err(error) = open::that_detached(&url)
    {
        tracing::warn!("could not open a browser ({error}); open the address yourself");
    }
    Ok(melonforge_server::serve(listeners, store, config, stop).await?)
}

fn config(options: &Options) -> Result<Config> {
    let paths = environment::listed_paths(&options.skins);
    let packs = paths.iter().map(|path| packs::read_with_pictures(path));
    let (packs, mut config) = (packs.collect::<Result<Vec<_>>>()?, Config::default());
    config.skins = packs.iter().map(ranked).collect::<Result<_>>()?;
    config.pack_cleaner = Some(Arc::new(InOwnProcess));
    config.page =
        page::site::assets(packs, &Backend::Server("./".into()), page::site::Host::OwnServer);
    options.limits.apply(&mut config);
    config.connections.most = make_room_for(config.connections.most);
    Ok(config)
}

/// Raises the soft limit on open files, and gives the number of connections that fit under it.
fn make_room_for(connections: usize) -> usize {
    let files = match rlimit::increase_nofile_limit((connections + OTHER_FILES) as u64) {
        Ok(files) => files as usize,
        Err(error) => {
            tracing::warn!("cannot raise the limit on open files: {error}");
            return connections;
        }
    };
    files.saturating_sub(OTHER_FILES).max(files / 2).min(connections)
}

fn ranked(pack: &Pack) -> Result<Skin> {
    let shapes = Mode::ALL.into_iter().map(|mode| Ok((mode, pack.shapes(mode)?)));
    Ok(Skin { name: pack.name.clone(), shapes: shapes.collect::<Result<_>>()? })
}

/// Listens from now on for Ctrl+C, and for the SIGTERM of a service manager.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

async fn listeners(options: &Options) -> Result<Listeners> {
    let game = bind(&options.listen, "--listen 127.0.0.1:8081").await?;
    let metrics = match &options.metrics {
        Some(address) => Some(bind(address, "--metrics 127.0.0.1:9464").await?),
        None => None,
    };
    Ok(Listeners { game, metrics })
}

async fn bind(address: &str, example: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let problem = match error.kind() {
            ErrorKind::AddrInUse => {
                "that port is already in use; stop what is using it, or choose another".into()
            }
            ErrorKind::PermissionDenied => {
                "that port needs privileges; choose one above 1023".into()
            }
            _ => format!("{error}; give an address of this machine and a port"),
        };
        anyhow!("cannot listen on {address}: {problem}, as in {example}")
    })
}
