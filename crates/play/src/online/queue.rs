//! The queue of unsent games. A game is stored before it is sent, and leaves storage only when its
//! backend has taken it or the player has dismissed its refusal.
//!
//! It is sent in rounds: [`begin_round`](Queue::begin_round), and then whatever [`next`](Queue::next)
//! says. The caller has the network and the timers.

use melonforge_api::{Backend, RUN_INTERVAL_MS, Window};

use super::failure::Failure;
use crate::played_for::PlayedFor;
use crate::saves::{Saves, Unsent};

/// How the game on the game-over card has fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Sending,
    Ranked(u32, Window),
    /// A daily challenge's rank, and how many have played it.
    Among(u32, u32),
    /// It has arrived, but its rank is not known here.
    Sent,
    /// It has arrived in a group, which says the rest.
    InGroup,
    /// Its skin has no leaderboard.
    Unranked,
    /// It is a daily challenge, and the backend has no leaderboard for those.
    NoDailyLeaderboard,
    /// It is a daily challenge that arrived outside its day.
    OutOfDate,
    /// The host has hidden its player.
    Hidden,
    Failed(Failure),
}

#[derive(Debug, PartialEq)]
pub enum Next {
    /// Send this game, and pass the outcome to [`Queue::answer`].
    Send(Unsent),
    /// Ask again after so many ms.
    Wait(i32),
    /// The round is over.
    Done,
}

#[derive(Default)]
pub struct Queue {
    /// The replay of the game on the game-over card, and how it has fared.
    latest: Option<(String, Standing)>,
    /// That game, until this tab has had the answer to it.
    unanswered: Option<Unsent>,
    round: Option<Round>,
    /// Why the last round left games waiting.
    failure: Option<Failure>,
}

#[derive(Default)]
struct Round {
    tried: Vec<Unsent>,
    failure: Option<Failure>,
    /// The time at which it last said to wait.
    waited_at: Option<i64>,
}

impl Queue {
    /// Stores the game that has just ended, unless it is there already.
    pub fn add(&mut self, saves: &mut Saves, game: Unsent) {
        saves.outbox.change(&mut |outbox| outbox.add(&game));
        self.show(game.replay.clone(), Standing::Sending);
        self.unanswered = Some(game);
    }

    /// Notes which game is on the card.
    pub fn show(&mut self, replay: String, standing: Standing) {
        self.latest = Some((replay, standing));
    }

    /// The card has gone.
    pub fn forget_latest(&mut self) {
        (self.latest, self.unanswered) = (None, None);
    }

    pub fn standing(&self) -> Option<Standing> {
        self.latest.as_ref().map(|(_, standing)| *standing)
    }

    /// What the game on the card was played for, while it is on its way.
    pub fn latest_played_for(&self) -> Option<PlayedFor> {
        self.unanswered.as_ref().map(|game| game.played_for.clone())
    }

    pub fn is_latest(&self, replay: &str) -> bool {
        self.latest.as_ref().is_some_and(|(latest, _)| latest == replay)
    }

    /// Changes the standing, if it is still this game's.
    pub fn set_standing(&mut self, replay: &str, standing: Standing) {
        if let Some(latest) = self.latest.as_mut().filter(|(latest, _)| latest == replay) {
            latest.1 = standing;
        }
    }

    pub fn is_sending(&self) -> bool {
        self.round.is_some()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    /// False if a round is under way, which will come to any game that has been added.
    pub fn begin_round(&mut self, saves: &mut Saves) -> bool {
        let is_free = self.round.is_none();
        if is_free {
            (self.round, self.failure) = (Some(Round::default()), None);
            self.update_standing(saves);
        }
        is_free
    }

    /// Each game that waits is tried once, oldest first, until one fails as they all would. `now` is
    /// in ms since 1970.
    pub fn next(&mut self, saves: &mut Saves, now: i64) -> Next {
        let Some(round) = &mut self.round else { return Next::Done };
        let game = saves.outbox.get().waiting().find(|game| !round.tried.contains(game)).cloned();
        let Some(game) = game.filter(|_| !round.failure.is_some_and(Failure::is_general)) else {
            (self.failure, self.round) = (round.failure, None);
            self.update_standing(saves);
            return Next::Done;
        };
        // The pause holds across reloads and tabs. A clock that stands still must not hold the queue up.
        let since = now - *saves.sent_at.get();
        if (0..RUN_INTERVAL_MS).contains(&since) && round.waited_at.replace(now) != Some(now) {
            return Next::Wait((RUN_INTERVAL_MS - since) as i32);
        }
        round.tried.push(game.clone());
        round.waited_at = None;
        note_time(saves, now);
        Next::Send(game)
    }

    pub fn answer(
        &mut self,
        saves: &mut Saves,
        now: i64,
        game: &Unsent,
        outcome: Result<Standing, Failure>,
    ) {
        note_time(saves, now);
        let refusal = outcome.err().and_then(Failure::refusal);
        saves.outbox.change(&mut |outbox| {
            outbox.games.retain(|other| other != game || outcome.is_err());
            let same = outbox.games.iter_mut().filter(|other| *other == game);
            same.for_each(|other| other.refusal = refusal);
        });
        self.set_standing(&game.replay, outcome.unwrap_or_else(Standing::Failed));
        match (outcome, &mut self.round) {
            (Err(failure), Some(round)) if refusal.is_none() => round.failure = Some(failure),
            _ => _ = self.unanswered.take_if(|latest| latest == game),
        }
    }

    /// After another tab has changed the queue. True if it has sent the card's game, or overwritten it,
    /// so that the game is queued again. That does no harm, and brings the card its rank and its loot.
    pub fn requeue_latest(&mut self, saves: &mut Saves) -> bool {
        let queued = &saves.outbox.get().games;
        let is_gone = |game: &&Unsent| queued.iter().all(|other| other.replay != game.replay);
        let Some(gone) = self.unanswered.as_ref().filter(is_gone) else { return false };
        saves.outbox.change(&mut |outbox| outbox.add(gone));
        true
    }

    /// Forgets a game that was refused.
    pub fn dismiss(&mut self, saves: &mut Saves, game: &Unsent) {
        self.unanswered.take_if(|latest| latest.replay == game.replay);
        saves.outbox.change(&mut |outbox| outbox.games.retain(|other| other != game));
    }

    fn update_standing(&mut self, saves: &mut Saves) {
        let Some((replay, standing)) = &mut self.latest else { return };
        let queued = saves.outbox.get().games.iter().find(|game| game.replay == *replay);
        *standing = match (queued.map(|game| game.refusal), *standing) {
            (Some(None), _) if self.round.is_some() => Standing::Sending,
            (Some(None), Standing::Sending) => self.failure.map_or(*standing, Standing::Failed),
            // Another tab has dealt with it.
            (Some(Some(code)), _) => Standing::Failed(Failure::refused(code)),
            (None, Standing::Sending | Standing::Failed(_)) => Standing::Sent,
            (_, standing) => standing,
        };
    }
}

/// The device's own leaderboards need no pause between games.
fn note_time(saves: &mut Saves, now: i64) {
    if saves.site().backend != Backend::Device {
        saves.sent_at.change(&mut |at| *at = now);
    }
}
