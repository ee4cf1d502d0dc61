//! What a finished game or match adds to a career.

use melonforge_api::career::{Career, Daily, DeviceCounts, Opponent, Results, Score, Totals};
use melonforge_api::{PerMode, nickname};
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Contestant, Format, Recording, Tier};

use crate::saves::career::{StoredCareer, career_key};
use crate::saves::history::KeptGame;
use crate::saves::{Player, Saves, is_on_one_device};
use crate::story::Retelling;

const REMEMBERED: usize = 100;
/// The end of a replay's text is its checksum, so this much of it tells one from another.
const MARK_LENGTH: usize = 12;
/// In characters. A ghost's name may be much longer than a nickname.
const LONGEST_NAME: usize = 24;

impl Saves {
    /// Counts a game that waits, unless another tab has. `played` has been played to its end, and is
    /// `None` if it cannot be. `zone` stands in for the game's own, if it has none.
    pub fn count(&mut self, game: &KeptGame, played: Option<&Retelling>, zone: i32) {
        if !self.uncounted().contains(game) {
            return;
        }
        let mut is_stored = true;
        if let Some(played) = played
            && let Some(player) = self.player_of(played)
        {
            let key = career_key(&self.site, &player);
            is_stored = self.change_career(&key, |stored| stored.add(game, played, zone));
        }
        // If the career could not be stored, the game must still wait at the next visit.
        if !is_stored {
            self.uncounted.slot.stop_writing();
        }
        self.uncounted.change(&mut |games| games.retain(|other| other != game));
    }

    /// Another player may have been recovered since it began, and the last ten games may be another site's.
    fn player_of(&mut self, played: &Retelling) -> Option<Player> {
        match played.games.game(0).origin().run().filter(|_| self.site.server().is_some()) {
            Some((owner, _)) => self.identity.find(owner),
            None => Some(self.identity.put_to_use().clone()),
        }
    }
}

impl StoredCareer {
    fn add(&mut self, game: &KeptGame, played: &Retelling, zone: i32) {
        let mark: String = game.replay.chars().rev().take(MARK_LENGTH).collect();
        if self.counted.contains(&mark) {
            return;
        }
        self.counted.insert(0, mark);
        self.counted.truncate(REMEMBERED);
        if let Recording::Game(_) = played.recording {
            self.add_game(played, game.minute, game.zone.unwrap_or(zone));
        } else if let Some(result) = result_of(played, usize::from(game.is_second)) {
            self.count(|counts| counts.add_match(result));
        }
    }

    fn add_game(&mut self, played: &Retelling, minute: u32, zone: i32) {
        let (game, story) = (played.games.game(0), &played.story);
        let (mode, score) = (game.rules().mode, game.score());
        let is_endless = game.rules().format == Format::Endless;
        self.count(|counts| {
            counts.add_game(Totals {
                games: 1,
                points: score,
                drops: game.drops(),
                merges: story.merges,
                melons: game.merged()[Tier::LARGEST.index()],
                seconds: game.tick() / TICKS_PER_SECOND,
                chain: story.chain,
                bests: PerMode::only(mode, if is_endless { score } else { 0 }),
            });
        });
        let number = self.career.scores.iter().filter(|it| it.minute == minute).count() as u32;
        let daily =
            |day| Daily { day, mode, score, tier: story.largest.number(), zones: [zone; 2] };
        self.career.join(Career {
            scores: vec![Score { minute, number, mode, score }],
            dailies: game.origin().day().map(daily).into_iter().collect(),
            ..Career::default()
        });
    }

    fn count(&mut self, add: impl FnOnce(&mut DeviceCounts)) {
        let own = self.career.devices.iter().find(|counts| counts.device == self.device).cloned();
        let mut own =
            own.unwrap_or(DeviceCounts { device: self.device.clone(), ..Default::default() });
        add(&mut own);
        self.career.join(Career { devices: vec![own], ..Career::default() });
    }
}

/// `None` for two friends at one device, since either may be the player.
fn result_of(Retelling { recording, games, .. }: &Retelling, side: usize) -> Option<Results> {
    let short = |name: &str| match nickname::is_chosen(name) {
        true => name.chars().take(LONGEST_NAME).collect(),
        false => String::new(),
    };
    let opponent = match (recording, &recording.players()?[1 - side]) {
        _ if is_on_one_device(recording) => return None,
        (Recording::Challenge(_), Contestant::Person(name) | Contestant::Computer(name)) => {
            Opponent::Ghost(short(name))
        }
        (_, Contestant::Person(name)) => Opponent::Person(short(name)),
        (_, Contestant::Computer(policy)) => Opponent::Computer(short(policy)),
    };
    let winner = games.outcome()?.winner();
    let matches = [Some(side), Some(1 - side), None].map(|wanted| u32::from(winner == wanted));
    Some(Results { opponent, matches })
}
