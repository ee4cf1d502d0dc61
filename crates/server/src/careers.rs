//! Keeping a player's career. It is their own word and ranks nothing, so only its form is checked.

use std::net::IpAddr;

use melonforge_api::Code;
use melonforge_api::career::{CAREER_VERSION, Career, MAX_CAREER_BYTES};
use melonforge_game::PlayerId;
use serde::Deserialize;

use crate::failure::{Failure, Result};
use crate::service::Service;
use crate::store::StoredCareer;

/// More than may be sent. A join that fails gives a device nothing, so the one that takes a career past
/// that limit must succeed, and so must a new device's after it. From then on each keeps its own games.
const MAX_STORED_BYTES: usize = 4 * MAX_CAREER_BYTES;

/// All that careers of every release have in common. It is read first, so that a newer one is
/// not called malformed.
#[derive(Deserialize)]
#[serde(expecting = "a career")]
pub(crate) struct Versioned {
    version: u32,
}

impl Versioned {
    /// This release would drop what a newer one has added. `which` names the career in the refusal.
    pub fn require_known(&self, which: &str) -> Result<()> {
        if self.version <= CAREER_VERSION {
            return Ok(());
        }
        let detail = format!(
            "{which} has version {}, and this server reads up to {CAREER_VERSION}; \
            nothing was changed, and its host must update Melonforge",
            self.version
        );
        Err(Failure::new(Code::NewerReplay, detail))
    }
}

pub(crate) async fn of(service: &Service, player: PlayerId) -> Result<Career> {
    open(&service.store.career(player).await?)
}

/// Joins `sent` with the stored career. If it adds nothing, nothing is stored, not even a new player.
pub(crate) async fn join(
    service: &Service,
    player: PlayerId,
    sender: IpAddr,
    sent: Career,
) -> Result<Career> {
    let mut transaction = service.store.lock_player(player, service.now()).await?;
    let stored = transaction.career().await?;
    let earlier = open(&stored)?;
    let mut joined = earlier.clone();
    joined.join(sent);
    if joined != earlier {
        transaction.replace_career(&stored, json_within_limit(&joined)?).await?;
        service.commit(transaction, sender).await?;
    }
    Ok(joined)
}

fn open(stored: &StoredCareer) -> Result<Career> {
    if let Some(versioned) = stored.read::<Versioned>()? {
        versioned.require_known("the stored career")?;
    }
    Ok(stored.read()?.unwrap_or_default())
}

fn json_within_limit(career: &Career) -> Result<String> {
    let json = serde_json::to_string(career).map_err(|_| Failure::internal())?;
    if json.len() > MAX_STORED_BYTES {
        let detail = "joined with the stored one, this career would be over the limit of 1 MB; \
            the stored one is unchanged";
        return Err(Failure::new(Code::TooLarge, detail));
    }
    Ok(json)
}
