//! The cookie that keeps a player's secret for when the browser has emptied its storage.
//!
//! A browser sends a host's cookies to every port of it. So the secret is sealed, and the cookie is
//! named after the key, which keeps two databases on one host from overwriting each other's.

use std::io;

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use sha2::{Digest, Sha256};

use crate::store::Store;

/// The one route that reads or sets the cookie.
pub(crate) const ROUTE: &str = "/api/cookie";
/// What a value begins with: its format's version.
const VERSION: &str = "1.";
/// In seconds. Browsers keep no cookie for longer than 400 days.
const LIFETIME: u32 = 400 * 24 * 3600;

/// Seals and opens the cookie with one key.
pub struct PlayerCookie {
    name: String,
    key: LessSafeKey,
}

impl PlayerCookie {
    /// The cookie of every server that shares `store`.
    pub async fn of(store: &Store) -> io::Result<Self> {
        let mut new = [0; 32];
        getrandom::fill(&mut new).map_err(io::Error::other)?;
        Self::with_key(&store.cookie_key(&new).await.map_err(io::Error::other)?)
    }

    /// `key` has 32 bytes.
    pub fn with_key(key: &[u8]) -> io::Result<Self> {
        let name = format!("melonforge-{}", BASE64.encode(&Sha256::digest(key)[..9]));
        let key = UnboundKey::new(&CHACHA20_POLY1305, key)
            .map_err(|_| io::Error::other("the key in the table cookie_key is damaged"))?;
        Ok(Self { name, key: LessSafeKey::new(key) })
    }

    /// The secret in a request's cookie, unless it has none that this database sealed.
    pub fn read(&self, request: &HeaderMap) -> Option<String> {
        // As bytes, since another program on this host may have set a cookie that is not ASCII.
        let lists = request.get_all(COOKIE).iter();
        let cookies = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b';'));
        let start = format!("{}={VERSION}", self.name);
        cookies
            .filter_map(|cookie| cookie.trim_ascii().strip_prefix(start.as_bytes()))
            .find_map(|value| self.open(value))
    }

    /// A `Set-Cookie` value, or `None` if the system has no randomness to give.
    ///
    /// It names no `Path`, so the browser takes the folder of the request: the game's own `api`,
    /// under whatever prefix a proxy has given it.
    pub fn write(&self, secret: &str, https: bool) -> Option<String> {
        let (name, sealed) = (&self.name, self.seal(secret)?);
        let secure = if https { "; Secure" } else { "" };
        Some(format!(
            "{name}={VERSION}{sealed}; Max-Age={LIFETIME}; HttpOnly; SameSite=Strict{secure}"
        ))
    }

    fn seal(&self, secret: &str) -> Option<String> {
        let (mut nonce, mut sealed) = ([0; NONCE_LEN], Vec::from(secret));
        getrandom::fill(&mut nonce).ok()?;
        let unique = Nonce::assume_unique_for_key(nonce);
        self.key.seal_in_place_append_tag(unique, Aad::empty(), &mut sealed).ok()?;
        Some(BASE64.encode([&nonce[..], &sealed].concat()))
    }

    fn open(&self, value: &[u8]) -> Option<String> {
        let mut bytes = BASE64.decode(value).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk_mut()?;
        let nonce = Nonce::assume_unique_for_key(*nonce);
        let secret = self.key.open_in_place(nonce, Aad::empty(), sealed).ok()?;
        String::from_utf8(secret.to_vec()).ok()
    }
}
