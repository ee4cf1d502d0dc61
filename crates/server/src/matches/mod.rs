//! Online matches. The database has all of each, and servers take turns at changing it, so any
//! server can have either player's socket, and none is missed when it goes.
//!
//! A socket (`socket.rs`) hands its commands to the one task that has this server's matches (`rooms.rs`).
//! That stores them in batches, and only then passes them on. Other servers hear through `relay.rs`.

mod invitations;
mod quick;
mod relay;
mod room;
mod rooms;
mod settling;
mod socket;
mod socket_limits;
mod sweeping;
mod transport;

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use melonforge_api::{Code, nickname};
use melonforge_game::{Format, Mode, PlayerId, Ruleset};

use crate::failure::{Failure, Result};
use crate::service::Service;
use crate::store::with_timeout;
pub(crate) use invitations::{find, invite};
pub(crate) use quick::{seek, stop_seeking};
pub(crate) use relay::Relay;
pub(crate) use rooms::{Inbox, Rooms};
pub(crate) use socket::serve as serve_socket;
pub(crate) use socket_limits::SocketLimits;

/// A quick match or a rematch is called off unless both players come within this many ms.
const RESERVED_MS: i64 = 15_000;

/// Dropping it closes every socket, in such a way that no player is blamed.
pub(crate) async fn run(service: &Arc<Service>, inbox: Inbox) -> Infallible {
    tokio::select! {
        never = rooms::run(service, inbox) => never,
        never = service.relay.subscribe(service) => never,
        never = sweeping::run(service) => never,
    }
}

fn ruleset_of(mode: Mode, format: Format) -> Result<Ruleset> {
    let refusal = || Failure::new(Code::BadRequest, "a match's format is sprint, duel or attack");
    Format::VERSUS.contains(&format).then(|| Ruleset::present(mode, format)).ok_or_else(refusal)
}

/// Gives the nickname that others are shown. A new player is made now, while there is an address to count them against.
async fn admit(service: &Service, player: PlayerId, sender: IpAddr, name: &str) -> Result<String> {
    let name = nickname::tidy(name);
    with_timeout(async {
        match service.store.is_hidden(player).await? {
            Some(true) => return Ok(nickname::DEFAULT.into()),
            Some(false) => return Ok(name),
            None => {}
        }
        let mut transaction = service.store.lock_player(player, service.now()).await?;
        transaction.rename(&name).await?;
        service.commit(transaction, sender).await.map(|()| name)
    })
    .await
}
