//! Players who hold a match up. The exact times are tested with the rules, in `melonforge-api`.

use melonforge_api::matches::{Command, Hold, Play};
use melonforge_game::Format;
use melonforge_testbed::{Contender, Heard, Socket, next_turn};

use super::venue::{Venue, cy, proved};

on_every_relay!(those_who_stall_crawl_hide_or_leave_lose_while_the_match_beside_them_goes_on);

/// Just short of what a server takes for an outage.
const STEP: i64 = 1400;

/// A match in which Ann keeps up and Bo does not.
struct HeldUp {
    watcher: Socket,
    ann: Option<Contender>,
    bo: Option<Contender>,
}

impl HeldUp {
    fn start(venue: &Venue) -> Self {
        let (code, [ann, bo]) = venue.start(Format::Sprint);
        Self { watcher: venue.servers[0].visit(&code, &cy()), ann: Some(ann), bo: Some(bo) }
    }

    /// Waits until each server has written it since it was heard `before`, so that no step is lost on one.
    fn follow(&mut self, before: &Heard) {
        let heard = self
            .watcher
            .when(|it| it.is_over() || it.reports > before.reports && !is_a_server_down(it));
        if let Some(ann) = &mut self.ann {
            ann.socket.send(&idle_until(heard.clock));
        }
    }
}

fn idle_until(tick: u32) -> Command {
    Command::Play(Play { tick, ..Play::default() })
}

fn is_a_server_down(heard: &Heard) -> bool {
    let mut seats = heard.status.iter().flat_map(|status| status.seats.iter().flatten());
    seats.any(|seat| seat.hold == Some(Hold::ServerDown))
}

fn those_who_stall_crawl_hide_or_leave_lose_while_the_match_beside_them_goes_on(venue: &Venue) {
    let mut held = [(); 5].map(|()| HeldUp::start(venue));
    let [_stalled, _crawling, hidden, left, deserted] = &mut held;
    hidden.bo.as_mut().unwrap().socket.send(&Command::Hidden(true));
    (left.bo, deserted.ann, deserted.bo) = (None, None, None);
    hidden.watcher.seat_when(1, |seat| seat.hold == Some(Hold::Hidden));
    left.watcher.seat_when(1, |seat| seat.hold == Some(Hold::Absent));
    (0..2)
        .for_each(|side| _ = deserted.watcher.seat_when(side, |it| it.hold == Some(Hold::Absent)));

    let (_, mut beside) = venue.start(Format::Sprint);
    let mut steps = 0;
    while !held.iter().all(|it| it.watcher.heard().is_over()) {
        let before = held.each_ref().map(|it| it.watcher.heard());
        venue.site.wait(STEP);
        held.iter_mut().zip(&before).for_each(|(it, before)| it.follow(before));
        steps += 1;
        held[1].bo.as_mut().unwrap().socket.send(&idle_until(steps));
        next_turn(&mut beside);
        assert!(steps < 1000, "nobody ever forfeits");
    }
    let forfeited = held.map(|it| proved(&it.watcher.result()).forfeited);
    assert_eq!(forfeited, [vec![1], vec![1], vec![1], vec![1], vec![0, 1]]);
    assert!(i64::from(steps) * STEP >= 30_000);
    beside.iter_mut().for_each(Contender::let_go);
    assert!(proved(&beside[0].socket.result()).forfeited.is_empty());
}
