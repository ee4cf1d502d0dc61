//! What only a server reads: the cookie, forwarded addresses, and where its database is.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::LazyLock;
use std::task::{Context, Poll, Waker};

use http::{HeaderMap, HeaderName, HeaderValue};
use melonforge_server::{IpNet, Location, PlayerCookie, client_address};
use url::Url;

use crate::choice::{Parser, texts};

pub const PARSERS: [Parser; 4] = [
    (|| texts(&[&format!("a=名; {}", cookie_of(SECRET)), "a=b\nc"]), check_cookies),
    (|| texts(&["192.0.2.66, 10.0.0.2:80\n[2001:db8::1]:80, ::ffff:10.0.0.3"]), check_forwarded),
    (|| texts(&LOCATIONS), check_location),
    (|| texts(&["", "p%40ss:w0rd"]), check_password),
];

const SECRET: &str = "0123456789abcdef0123456789abcdef";
const LOCATIONS: [&str; 4] = [
    "postgres://ann:hush@localhost:5433/melon?sslmode=require&sslrootcert=system",
    " postgresql://[::1]/melon?ssl-mode=verify-full&sslpassword=hush&options=-c%20a=b\r\n",
    "sqlite:///data/my%20runs.db?mode=rwc",
    r"C:\games\runs.db",
];

static COOKIE: LazyLock<PlayerCookie> =
    LazyLock::new(|| PlayerCookie::with_key(&[7; 32]).expect("it has 32 bytes"));

/// As a browser sends it back.
fn cookie_of(secret: &str) -> String {
    let set = COOKIE.write(secret, false).expect("the system has randomness");
    set.split(';').next().unwrap_or_default().into()
}

/// A header for each line, unless HTTP would not carry one.
fn headers(name: &'static str, lines: &[u8]) -> Option<HeaderMap> {
    let header = |line| Some((HeaderName::from_static(name), HeaderValue::from_bytes(line).ok()?));
    lines.splitn(100, |&byte| byte == b'\n').map(header).collect()
}

fn check_cookies(input: &[u8]) -> bool {
    let read = |lines: &[u8]| headers("cookie", lines).map(|headers| COOKIE.read(&headers));
    let Some(found) = read(input) else { return false };
    assert!(found.iter().all(|secret| secret == SECRET), "no cookie can be forged");
    let with_ours = [input, b"; ", cookie_of(SECRET).as_bytes()].concat();
    assert_eq!(read(&with_ours), Some(Some(SECRET.into())), "no other cookie hides ours");
    let text = String::from_utf8_lossy(input);
    assert_eq!(read(cookie_of(&text).as_bytes()), Some(Some(text.into())));
    true
}

/// The input is what a client has sent, and a trusted proxy may have added to it.
fn check_forwarded(input: &[u8]) -> bool {
    let [proxy, stranger] = [[10, 0, 0, 1], [192, 0, 2, 1]].map(IpAddr::from);
    let trusted = [IpNet::new(proxy, 8).expect("it is a network")];
    let client = |peer, lines: &[u8]| {
        headers("x-forwarded-for", lines).map(|headers| client_address(peer, &headers, &trusted))
    };
    let Some(claimed) = client(proxy, input) else { return false };
    assert_eq!(claimed, claimed.to_canonical(), "an address has one spelling");
    assert_eq!(client(stranger, input), Some(stranger), "only a trusted proxy is believed");
    for added in [", 192.0.2.1", "\n192.0.2.1:4711, 10.0.0.2"] {
        let seen = client(proxy, &[input, added.as_bytes()].concat());
        assert!(seen.is_none_or(|it| it == stranger), "a client cannot choose its address");
    }
    true
}

fn check_location(input: &[u8]) -> bool {
    let Ok(location) = String::from_utf8_lossy(input).parse::<Location>() else { return false };
    let Location::Postgres(given) = &location else { return true };
    let shown = Url::parse(&location.to_string()).expect("it is shown as a URL");
    assert_eq!((shown.password(), shown.query(), shown.host()), (None, None, given.host()));
    // With no mode the host would be looked up, and an authority's file would be opened.
    let root = last(given, &["sslrootcert", "ssl-root-cert", "ssl-ca"]);
    if let Some(mode) = last(given, &["sslmode", "ssl-mode"]).filter(|mode| !mode.is_empty())
        && root.iter().all(|root| root == "system")
    {
        let is_checked = root.is_some() && mode == "require";
        check_completed(&location, given, if is_checked { "verify-full" } else { &mode });
    }
    true
}

/// It has no runtime, and so no way to reach a network.
fn check_completed(location: &Location, given: &Url, mode: &str) {
    let completed = pin!(location.url()).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(Ok(completed)) = completed else { panic!("{given} needs nothing else") };
    let url = Url::parse(&completed).expect("it is still a URL");
    assert_eq!(url[..url::Position::AfterPath], given[..url::Position::AfterPath]);
    assert_eq!(last(&url, &["sslmode", "ssl-mode"]).as_deref(), Some(mode));
    assert_eq!(last(&url, &["sslpassword"]), None);
}

fn last(url: &Url, keys: &[&str]) -> Option<String> {
    url.query_pairs().filter(|(key, _)| keys.contains(&&**key)).last().map(|(_, it)| it.into())
}

/// The input begins a password, which its host has not percent-encoded.
fn check_password(input: &[u8]) -> bool {
    let start = String::from_utf8_lossy(input);
    // After `?name=` an `@` is in its place, as in `?user=ann@home`, so nothing tells it from a password's.
    if start.split_once('?').is_some_and(|(_, query)| query.contains('=')) {
        return false;
    }
    let typed = format!("postgres://ann:{start}hush@db/melon");
    let shown =
        typed.parse::<Location>().map_or_else(|error| error.to_string(), |it| it.to_string());
    assert!(!shown.contains("hush"), "{shown} shows the password");
    true
}
