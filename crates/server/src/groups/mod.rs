//! Groups: making one, finding one by its code, and what its members and its owner can do.

mod rounds;
mod runs;
mod upload_memory;
mod uploads;

use std::convert::Infallible;
use std::net::IpAddr;
use std::time::Duration;

use melonforge_api::Code;
use melonforge_api::groups::KEPT_DAYS;
use melonforge_game::PlayerId;

use crate::failure::{Failure, Result};
use crate::service::Service;
use crate::store::{GroupState, PlayerTransaction, StoredGroup, with_timeout};
pub(crate) use rounds::{create, end_round, start_round};
pub(crate) use runs::GroupRun;
pub(crate) use upload_memory::HeldMemory;
pub(crate) use uploads::Uploads;

/// A player's request about the group with `code`.
#[derive(Clone, Copy)]
pub(crate) struct GroupRequest<'a> {
    pub service: &'a Service,
    pub player: PlayerId,
    pub sender: IpAddr,
    pub code: &'a str,
}

impl GroupRequest<'_> {
    /// Makes a change with the player and the group locked. All of it happens or none.
    pub async fn change<T>(
        self,
        change: impl AsyncFnOnce(&mut PlayerTransaction, StoredGroup) -> Result<T>,
    ) -> Result<T> {
        let Self { service, player, sender, code } = self;
        with_timeout(async {
            let mut transaction = service.store.lock_player(player, service.now()).await?;
            let group = live(transaction.lock_group(code).await?, service.now())?;
            let outcome = change(&mut transaction, group).await?;
            service.commit(transaction, sender).await.map(|()| outcome)
        })
        .await
    }

    /// The group, if it is the player's own.
    pub async fn owned_group(self) -> Result<StoredGroup> {
        let group = find(self.service, self.code).await?;
        let detail = "only the player who made this group can do that";
        let is_theirs = group.is_owned_by(self.player);
        is_theirs.then_some(group).ok_or_else(|| Failure::new(Code::NotOwner, detail))
    }

    /// Its owner may ask again, having had no reply.
    pub async fn delete(self) -> Result<()> {
        let group = with_timeout(self.service.store.group(self.code)).await?;
        let is_gone = |it: &StoredGroup| it.state(self.service.now()) == GroupState::Deleted;
        if group.is_some_and(|it| it.is_owned_by(self.player) && is_gone(&it)) {
            return Ok(());
        }
        self.owned_group().await?;
        self.change(async |transaction, group| Ok(transaction.delete_group(group.id).await?)).await
    }

    /// Removes the player of one of the group's runs, or lets them back in.
    pub async fn set_removed(self, run: i64, removed: bool) -> Result<()> {
        let (service, id) = (self.service, self.owned_group().await?.id);
        with_timeout(async {
            let no_run = || Failure::new(Code::NotFound, "this group has no such run");
            let mut transaction =
                service.store.lock_player_of(id, run).await?.ok_or_else(no_run)?;
            let group = live(transaction.lock_group(self.code).await?, service.now())?;
            if transaction.owns(&group) {
                return Err(Failure::new(Code::BadRequest, "a group's owner cannot be removed"));
            }
            transaction.set_removed(id, removed).await?;
            service.commit(transaction, self.sender).await
        })
        .await
    }
}

/// The group with `code`, unless it has gone.
pub(crate) async fn find(service: &Service, code: &str) -> Result<StoredGroup> {
    live(with_timeout(service.store.group(code)).await?, service.now())
}

fn live(group: Option<StoredGroup>, now: i64) -> Result<StoredGroup> {
    let group = group.ok_or_else(unknown_group)?;
    match group.state(now) {
        GroupState::Live => Ok(group),
        GroupState::Deleted => Err(Failure::new(Code::GroupDeleted, "this group has been deleted")),
        GroupState::Expired => Err(Failure::new(
            Code::GroupExpired,
            format!("this group ended over {KEPT_DAYS} days ago, and has been cleared away"),
        )),
    }
}

fn unknown_group() -> Failure {
    Failure::new(Code::UnknownGroup, "no group has this code; check that the link is whole")
}

/// No route shows an expired group, so this only has to free its room.
pub(crate) async fn sweep_expired(service: &Service) -> Infallible {
    loop {
        if let Err(error) = service.store.clear_expired_groups(service.now()).await {
            tracing::warn!("could not clear expired groups away, and will try again: {error}");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}
