//! Whose request it is, when proxies stand in between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;
use ipnet::IpNet;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub(crate) struct Proxies {
    trusted: Vec<IpNet>,
    warning: Once,
}

impl Proxies {
    pub fn trusting(trusted: Vec<IpNet>) -> Self {
        Self { trusted, warning: Once::new() }
    }

    /// The address of the client behind `peer`.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let peer = peer.to_canonical();
        if headers.contains_key(FORWARDED_FOR) && !is_among(peer, &self.trusted) {
            self.warning.call_once(|| {
                tracing::warn!(
                    "X-Forwarded-For from {peer} is not believed, so all players behind it share \
                    one address's limits; if that is your proxy, add --trusted-proxy {peer}"
                );
            });
        }
        of_client(peer, headers, &self.trusted)
    }
}

fn is_among(address: IpAddr, networks: &[IpNet]) -> bool {
    networks.iter().any(|network| network.contains(&address))
}

/// The client's address. Each proxy appends the address that it was called from to
/// `X-Forwarded-For`, so the list is believed from its end for as long as the speaker is trusted.
pub fn of_client(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lists = headers.get_all(FORWARDED_FOR).iter().rev();
    let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while is_among(client, trusted)
        && let Some(hop) = hops.next().and_then(parse)
    {
        client = hop.to_canonical();
    }
    client
}

/// The key that rate limits are counted by. One IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn limit_key(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

/// Some proxies add the port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|socket: SocketAddr| socket.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:10.0.0.1", &["192.0.2.1:4711"], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.66, 192.0.2.1 , 10.0.0.2"], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.66", "[2001:db8::1]:80"], "2001:db8::1"),
            ("10.0.0.1", &["名, 192.0.2.1"], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.66, unknown"], "10.0.0.1"),
        ] {
            let name = axum::http::HeaderName::from_static("x-forwarded-for");
            let value = |list: &str| axum::http::HeaderValue::from_bytes(list.as_bytes()).unwrap();
            let headers = forwarded.iter().map(|list| (name.clone(), value(list))).collect();
            assert_eq!(of_client(peer.parse().unwrap(), &headers, &trusted).to_string(), client);
        }
    }

    #[test]
    fn one_ipv6_subscriber_has_one_limit_key() {
        let limit_key = |address: &str| limit_key(address.parse().unwrap());
        assert_eq!(limit_key("2001:db8:0:1::1"), limit_key("2001:db8:0:1:ffff::2"));
        assert_ne!(limit_key("2001:db8:0:1::1"), limit_key("2001:db8:0:2::1"));
        assert_ne!(limit_key("192.0.2.1"), limit_key("192.0.2.2"));
    }
}
