//! Who holds the warehouse and rolls the dice: the page's server if it has one, and else this browser.

mod local;
mod remote;
mod snapshot;
mod trouble;

use melonforge_play::saves::Site;

use local::Local;
use remote::Remote;
use snapshot::Snapshot;
pub use trouble::Trouble;

#[derive(Clone)]
pub enum Backend {
    Local(Local),
    Remote(Remote),
}

impl Backend {
    pub fn of(site: &Site, secret: String) -> Self {
        match site.server() {
            Some(url) => Self::Remote(Remote { url: url.into(), secret }),
            None => Self::Local(Local::default()),
        }
    }

    /// True if that makes it another warehouse.
    pub fn sign_in(&mut self, secret: String) -> bool {
        match self {
            Self::Remote(remote) => std::mem::replace(&mut remote.secret, secret) != remote.secret,
            Self::Local(_) => false,
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        !matches!((self, other), (Self::Remote(a), Self::Remote(b)) if a.secret != b.secret)
    }

    pub async fn fetch(&self) -> Result<Snapshot, Trouble> {
        match self {
            Self::Local(local) => local.fetch().await,
            Self::Remote(remote) => remote.fetch().await,
        }
    }
}
