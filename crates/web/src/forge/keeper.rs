//! Who holds the warehouse and rolls the dice: the page's server if it has one, and else this browser.

use melonforge_api::Backend;
use melonforge_forge::{Action, Outcome, Stock, Tables};

use super::Trouble;
use super::local::Local;
use super::remote::Remote;

#[derive(Clone)]
pub enum Keeper {
    Local(Local),
    Remote(Remote),
}

/// A warehouse as its keeper shows it.
pub struct Sight {
    pub tables: Tables,
    pub stock: Stock,
    /// The keeper's time, unless this is an old copy because the keeper cannot be reached.
    pub now: Option<i64>,
}

impl Keeper {
    pub fn of_page() -> Self {
        match crate::ranking::backend() {
            Backend::Server(url) => Self::Remote(Remote { url, secret: String::new() }),
            _ => Self::Local(Local::default()),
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

    pub async fn look(&self) -> Result<Sight, Trouble> {
        match self {
            Self::Local(local) => local.look().await,
            Self::Remote(remote) => remote.look().await,
        }
    }

    pub async fn perform(&self, action: Action) -> Result<Outcome, Trouble> {
        match self {
            Self::Local(local) => local.perform(action).await,
            Self::Remote(remote) => remote.perform(&action).await,
        }
    }
}
