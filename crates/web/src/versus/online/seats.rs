//! The two players as they are shown, with the player's own seat first. All of it is reactive.

use melonforge_api::matches::{SeatStatus, Status};
use melonforge_api::nickname;
use melonforge_game::Contestant;

use super::Online;
use crate::game::arena::Lineup;

/// For one who has none yet, the first is the one that they would take.
fn seat_in(status: &Status, side: usize) -> Option<&SeatStatus> {
    let own = status.you.or(status.seats.iter().position(Option::is_none));
    status.seats[side ^ own.unwrap_or(0)].as_ref()
}

/// Two who have no nickname are told apart by their numbers.
pub fn lineup(status: &Status) -> Lineup {
    let name =
        |side| seat_in(status, side).map(|it| it.name.clone()).filter(|it| it != nickname::DEFAULT);
    let players = [0, 1].map(|side| Contestant::Person(name(side).unwrap_or_default()));
    Lineup { you: status.you.map(|_| 0), ..Lineup::of(players) }
}

pub fn seat_at(online: Online, side: usize) -> Option<SeatStatus> {
    seat_in(online.status.read().as_ref()?, side).cloned()
}

pub fn name_at(online: Online, side: usize) -> String {
    online.status.read().as_ref().map(|status| lineup(status).name(side)).unwrap_or_default()
}
