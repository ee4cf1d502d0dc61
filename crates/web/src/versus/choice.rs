//! What is to be played, as it is chosen under Versus.

use melonforge_game::{Contestant, Format, Match, Mode, Policy, Recording};
use melonforge_play::saves::{KeptMatch, Site};

use super::online::Purpose;
use crate::browser::random;
use crate::game::CurrentGame;
use crate::game::arena::Character;
use crate::shell::{Event, Shell};

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub format: Format,
    pub opponent: Opponent,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Computer(Policy),
    Friend,
    FriendOnline,
    /// Whoever a quick match finds.
    Stranger,
    /// Only a sprint is played so.
    Nobody,
}

const EASIEST: Opponent = Opponent::Computer(Policy::OPPONENTS[0]);

impl Opponent {
    pub const PEOPLE: [Self; 4] = [Self::Friend, Self::FriendOnline, Self::Stranger, Self::Nobody];

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(policy) => policy.name(),
            Self::Friend => "friend",
            Self::FriendOnline => "online",
            Self::Stranger => "quick",
            Self::Nobody => "alone",
        }
    }

    fn named(name: &str) -> Option<Self> {
        let computer = Character::named(name).map(|character| Self::Computer(character.policy));
        computer.or(Self::PEOPLE.into_iter().find(|it| it.name() == name))
    }

    /// A group has no sprints of its own, and its pictures are not for strangers.
    pub fn is_offered(self, site: &Site) -> bool {
        match self {
            Self::Computer(_) | Self::Friend => true,
            Self::FriendOnline => site.server().is_some(),
            Self::Stranger => site.server().is_some() && site.group.is_none(),
            Self::Nobody => site.group.is_none(),
        }
    }
}

impl Choice {
    /// That of the screen's `argument`, else that of the latest match, in the start screen's mode.
    pub fn opening(argument: &str, kept: &[Recording], mode: Mode) -> Self {
        let latest = kept.iter().find_map(|recording| {
            let Recording::Match(played) = recording else { return None };
            let opponent = match &played.players[1] {
                Contestant::Computer(name) => Opponent::named(name)?,
                Contestant::Person(_) => Opponent::Friend,
            };
            Some(Self { format: played.ruleset.format, opponent, mode })
        });
        let first = Self { format: Format::Sprint, opponent: EASIEST, mode };
        Self::from_argument(argument).or(latest).unwrap_or(first)
    }

    fn from_argument(argument: &str) -> Option<Self> {
        let mut words = argument.split(' ');
        let format = words.next()?.parse().ok().filter(|it| Format::VERSUS.contains(it))?;
        Some(Self {
            format,
            opponent: Opponent::named(words.next()?)?,
            mode: words.next()?.parse().ok()?,
        })
    }

    pub fn argument(self) -> String {
        [self.format.name(), self.opponent.name(), self.mode.name()].join(" ")
    }

    pub fn with_format(self, format: Format) -> Self {
        let needs_opponent = self.opponent == Opponent::Nobody && format != Format::Sprint;
        Self { format, opponent: if needs_opponent { EASIEST } else { self.opponent }, ..self }
    }

    pub fn with_opponent(self, opponent: Opponent) -> Self {
        let format = if opponent == Opponent::Nobody { Format::Sprint } else { self.format };
        Self { format, opponent, ..self }
    }

    pub fn start(self, shell: Shell, game: CurrentGame) {
        let Self { format, opponent, mode } = self;
        let players = match opponent {
            Opponent::Nobody => return game.start(mode, format, false),
            Opponent::FriendOnline => return Purpose::Invite(format, mode).open(shell),
            Opponent::Stranger => return Purpose::Search(format, mode).open(shell),
            // Either of two friends may be the one whose nickname this device has.
            Opponent::Friend => [(); 2].map(|()| Contestant::Person(String::new())),
            Opponent::Computer(policy) => [
                Contestant::Person(shell.stored_player().name),
                Contestant::Computer(policy.name().into()),
            ],
        };
        let empty = Match::new(mode.rules().in_format(format), random::nonce(), game.shapes(mode));
        let Some(replay) = empty.replay(players) else { return };
        let kept = KeptMatch::new(random::secret(), &Recording::Match(replay.into()));
        shell.saves().matches.keep(&kept);
        shell.announce(Event::PlayMatch(&kept.id));
    }
}
