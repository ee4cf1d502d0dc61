//! The two players as they are shown, with the player's own seat first. All of it is reactive.

use melonforge_api::matches::{SeatStatus, Status};
use melonforge_game::Contestant;

use super::Online;
use crate::game::arena::Lineup;
use crate::ui::Phrase;

/// The server's number for a side. For one who has no seat yet, the first is the one that they would take.
fn seat_of(status: &Status, side: usize) -> usize {
    side ^ status.you.or(status.seats.iter().position(Option::is_none)).unwrap_or(0)
}

/// In the server's order, which gives the numbers of those who have no nickname.
fn by_seats(status: &Status) -> Lineup {
    let name = |seat: &Option<SeatStatus>| seat.as_ref().map(|it| it.name.clone());
    let players =
        status.seats.each_ref().map(|it| Contestant::Person(name(it).unwrap_or_default()));
    Lineup { you: status.you, ..Lineup::of(players) }
}

pub fn lineup(status: &Status) -> Lineup {
    let mut lineup = by_seats(status);
    lineup.players.swap(0, seat_of(status, 0));
    Lineup { you: status.you.map(|_| 0), ..lineup }
}

pub fn seat_at(online: Online, side: usize) -> Option<SeatStatus> {
    online.status.read().as_ref().and_then(|status| status.seats[seat_of(status, side)].clone())
}

pub fn name_at(online: Online, side: usize) -> String {
    let name = |status: &Status| by_seats(status).name(seat_of(status, side));
    online.status.read().as_ref().map(name).unwrap_or_default()
}

/// `sentence`, with a side's player in its place.
pub fn tell(online: Online, sentence: Phrase, side: usize) -> String {
    let told = |status: &Status| by_seats(status).tell(sentence, seat_of(status, side));
    online.status.read().as_ref().map(told).unwrap_or_default()
}
