//! Clearing away invitations that have run out and matches that are long over, and finishing those
//! that a crash has left with no server.

use std::convert::Infallible;
use std::time::Duration;

use melonforge_api::time::DAY;

use crate::service::Service;
use crate::store::StoreError;

/// In ms. No route shows what has expired, so there is no hurry, and a database may sleep meanwhile.
const INTERVAL: i64 = 15 * 60_000;
/// After a restart, players have this many ms to come back before any clock runs without them.
const FIRST_AFTER: i64 = 2 * 60_000;

pub(super) async fn run(service: &Service) -> Infallible {
    let (mut since, mut wait) = (service.now(), FIRST_AFTER);
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        if (service.now() - since).abs() >= wait {
            (since, wait) = (service.now(), INTERVAL);
            if let Err(error) = sweep(service, since).await {
                tracing::warn!("could not sweep old matches, and will try again: {error}");
            }
        }
    }
}

async fn sweep(service: &Service, now: i64) -> Result<(), StoreError> {
    let abandoned = service.store.read_matches().await?.matches().abandoned(now).await?;
    abandoned.into_iter().for_each(|it| service.rooms.adopt(it));
    loop {
        let mut transaction = service.store.change_matches().await?;
        let has_more = transaction.matches().delete_expired(now).await?;
        transaction.matches().forget_seekers(now - DAY).await?;
        transaction.commit().await?;
        if !has_more {
            return Ok(());
        }
    }
}
