//! Telling the host where the game can be opened.

use std::io::{IsTerminal, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

/// How the names begin of interfaces that lead to containers and virtual machines, and to no phone.
const VIRTUAL: [&str; 8] =
    ["docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "vboxnet", "podman"];

/// Prints the addresses of a server that listens at `address`, and gives the one for this computer.
pub fn announce(address: SocketAddr) -> String {
    let local = local_url(address);
    let mut text = format!("Melonforge is at {local}\n");
    let for_phones = if address.ip().is_unspecified() { network_urls(address) } else { Vec::new() };
    if let Some(likeliest) = for_phones.first() {
        text += &format!("A phone on the same network can open {}\n", for_phones.join(" or "));
        if Path::new("/.dockerenv").exists() {
            text += "If that address is a container's, use its host's instead\n";
        }
        text.extend(stdout().is_terminal().then(|| qr_code(likeliest)).flatten());
    }
    // A script may stop reading after the first line, and the server must not stop with it.
    _ = stdout().write_all(text.as_bytes());
    local
}

/// Browsers cannot open 0.0.0.0.
pub fn local_url(address: SocketAddr) -> String {
    let host = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        host => host,
    };
    url(host, address.port())
}

fn url(host: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(host, port))
}

/// This computer's addresses that others can reach, the likeliest first.
fn network_urls(listening: SocketAddr) -> Vec<String> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        let is_virtual = VIRTUAL.iter().any(|start| interface.name.starts_with(start));
        let is_served = interface.ip().is_ipv4() || listening.is_ipv6();
        let is_reachable = !interface.is_loopback() && !interface.is_link_local();
        interface.is_oper_up() && is_served && is_reachable && !is_virtual
    });
    interfaces.sort_by_key(|interface| match interface.ip() {
        // Home routers hand these out, while a VPN mostly has one of the other private ranges.
        IpAddr::V4(address) if matches!(address.octets(), [192, 168, ..]) => 0,
        IpAddr::V4(address) if address.is_private() => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    interfaces.iter().take(3).map(|interface| url(interface.ip(), listening.port())).collect()
}

/// It sets its own colours, since many cameras read only dark on light.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture = code.render::<Dense1x2>().build();
    Some(picture.lines().map(|line| format!("\x1b[38;5;16;48;5;231m{line}\x1b[0m\n")).collect())
}
