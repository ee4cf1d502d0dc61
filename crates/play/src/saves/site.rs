//! Which page this is, and so which records are its own.
//!
//! All pages that are opened from disk share one storage, as do all the sites on one origin. A key
//! therefore ends in the address that its record belongs to, unless that is the origin's root.

use melonforge_api::{Backend, groups};
use serde::{Deserialize, Serialize};

/// A page, and where it keeps its leaderboards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    /// With no query, fragment or `index.html`.
    pub page: String,
    /// The address of `/` on the page's origin.
    pub root: String,
    /// A server's address is whole here.
    pub backend: Backend,
    /// The code in the address, if this is a group's link. It may be mistyped.
    #[serde(skip)]
    pub group: Option<String>,
}

impl Site {
    pub fn server(&self) -> Option<&str> {
        match &self.backend {
            Backend::Server(url) => Some(url),
            _ => None,
        }
    }

    /// The server, if it is on the page's origin, where it can keep the player in a cookie.
    pub fn own_server(&self) -> Option<&str> {
        self.server().filter(|url| url.starts_with(&self.root))
    }

    /// The page that a link leads to. Nobody else can open a file on this disk, but they can open its server's own page.
    pub fn page_for_others(&self) -> &str {
        self.server().filter(|_| self.page.starts_with("file:")).unwrap_or(&self.page)
    }

    /// Each server has a player of its own, so that none is sent the secret that is used with another.
    pub(crate) fn player_key(&self, name: &str) -> String {
        self.key(name, self.server())
    }

    pub(crate) fn page_key(&self, name: &str) -> String {
        self.key(name, Some(&self.page))
    }

    /// The page's address, with its group's code if it has one.
    pub fn address(&self) -> String {
        self.group.as_ref().map_or(self.page.clone(), |code| groups::link(&self.page, code))
    }

    /// A game belongs to its page, its group and its player.
    pub(crate) fn game_key(&self, name: &str) -> String {
        self.key(
            &self.key(name, Some(&self.address())),
            self.server().filter(|&url| url != self.page),
        )
    }

    /// Where 1.0.0 kept a game or a player: in one place for a whole origin, unless the server was on another.
    pub(crate) fn first_release_key(&self, name: &str) -> String {
        self.key(name, self.server().filter(|_| self.own_server().is_none()))
    }

    pub(crate) fn outbox_key(&self, name: &str) -> String {
        match &self.backend {
            Backend::Device => name.into(),
            Backend::Server(url) => [name, url].join(" "),
            Backend::TinyWebDb(account) => {
                [name, &account.url, &account.user, &account.prefix].join(" ")
            }
        }
    }

    fn key(&self, name: &str, owner: Option<&str>) -> String {
        owner
            .filter(|&owner| owner != self.root)
            .map_or(name.into(), |owner| [name, owner].join(" "))
    }
}
