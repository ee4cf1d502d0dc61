//! `melonforge serve`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::BoolishValueParser;
use tokio::net::TcpListener;

use crate::{packs, page};

#[derive(clap::Args)]
pub struct Options {
    /// The host and port to listen on. 0.0.0.0:8080 lets phones on your network in; port 0 picks a free one
    #[arg(long, env = "MELONFORGE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Offer this skin: a folder or a .json file from `melonforge skin build`. Repeat it to offer more; the game opens with the first
    #[arg(long = "skin", env = "MELONFORGE_SKIN", value_name = "PACK")]
    skins: Vec<PathBuf>,
    /// Open the game in the default browser
    #[arg(long, env = "MELONFORGE_OPEN", value_parser = BoolishValueParser::new())]
    open: bool,
}

#[tokio::main]
pub async fn run(options: &Options) -> Result<()> {
    let skins = options.skins.iter().map(|path| packs::read_with_pictures(path));
    let assets = page::assets(skins.collect::<Result<_>>()?);
    let listener = bind(&options.listen).await?;
    let url = local_url(listener.local_addr()?);
    println!("Melonforge is at {url}");
    eprintln!("Press Ctrl+C to stop.");
    if options.open
        && let Err(error) = open::that_detached(&url)
    {
        eprintln!("warning: could not open a browser ({error}); open the address yourself");
    }
    Ok(melonforge_server::serve(listener, assets).await?)
}

async fn bind(address: &str) -> Result<TcpListener> {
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
        anyhow!("cannot listen on {address}: {problem}, as in --listen 127.0.0.1:8081")
    })
}

/// Browsers cannot open 0.0.0.0.
fn local_url(mut address: SocketAddr) -> String {
    match address {
        SocketAddr::V4(_) if address.ip().is_unspecified() => {
            address.set_ip(Ipv4Addr::LOCALHOST.into())
        }
        SocketAddr::V6(_) if address.ip().is_unspecified() => {
            address.set_ip(std::net::Ipv6Addr::LOCALHOST.into())
        }
        _ => {}
    }
    format!("http://{address}/")
}
