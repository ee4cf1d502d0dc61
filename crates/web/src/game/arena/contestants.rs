//! Who plays each side: their names and pictures, and the computer's three characters.

use leptos::prelude::*;
use melonforge_api::nickname;
use melonforge_game::{Contestant, Mode, Policy, Recording, Tier};
use melonforge_play::saves::is_on_one_device;

use super::text;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Phrase, drawn_fruit, words};

/// A name from a link is any text, of which this many characters are shown.
const LONGEST_NAME: usize = 24;

pub struct Character {
    pub policy: Policy,
    pub name: Phrase,
    drawing: Drawing,
}

macro_rules! character {
    ($policy:ident, $name:ident, $file:literal, $colour:literal) => {
        Character {
            policy: Policy::$policy,
            name: text::$name,
            drawing: Drawing::new(
                include_str!(concat!("../../../art/versus/", $file)),
                [$colour; 2],
            ),
        }
    };
}

static CHARACTERS: [Character; 3] = [
    character!(Sprout, SPROUT, "sprout.svg", "#bfe492"),
    character!(Chestnut, CHESTNUT, "chestnut.svg", "#9c6438"),
    character!(Dragonfruit, DRAGONFRUIT, "dragonfruit.svg", "#ff5c8d"),
];

impl Character {
    /// Weakest first.
    pub fn all() -> &'static [Self; 3] {
        &CHARACTERS
    }

    pub fn named(policy: &str) -> Option<&'static Self> {
        CHARACTERS.iter().find(|character| character.policy.name() == policy)
    }

    pub fn avatar(&self, mood: Mood) -> AnyView {
        drawn_fruit(&self.drawing, mood, Outline::AsDrawn)
    }
}

#[derive(Clone)]
pub struct Lineup {
    pub players: [Contestant; 2],
    /// The side of the one person who is playing here, if there is just one.
    pub you: Option<usize>,
    /// Whether the second side is a recorded game.
    pub has_ghost: bool,
}

impl Default for Lineup {
    fn default() -> Self {
        Self::of([(); 2].map(|()| Contestant::Person(String::new())))
    }
}

impl Lineup {
    /// As someone who watches sees them.
    pub fn of(players: [Contestant; 2]) -> Self {
        Self { players, you: None, has_ghost: false }
    }

    /// One who has no nickname is the opponent to a player, and a number to anyone else. Reactive.
    pub fn name(&self, side: usize) -> String {
        let (Contestant::Person(name) | Contestant::Computer(name)) = &self.players[side];
        match self.character(side) {
            Some(character) => character.name.get().into(),
            None if self.you == Some(side) => words::YOU.get().into(),
            None if self.has_name(side) => name.chars().take(LONGEST_NAME).collect(),
            None if self.you.is_some() => words::OPPONENT.get().into(),
            None => words::NUMBERED_PLAYER.fill(&[&(side + 1)]),
        }
    }

    pub fn has_name(&self, side: usize) -> bool {
        let (Contestant::Person(name) | Contestant::Computer(name)) = &self.players[side];
        nickname::is_chosen(name)
    }

    /// `sentence`, with a side's player in its place. Reactive.
    pub fn tell(&self, sentence: Phrase, side: usize) -> String {
        let name = match self.you == Some(1 - side) && !self.has_name(side) {
            true if sentence.get().starts_with('{') => text::YOUR_OPPONENT.get().into(),
            true => text::YOUR_OPPONENT_MID_SENTENCE.get().into(),
            false => self.name(side),
        };
        sentence.fill(&[&name])
    }

    /// Says so if a side is not a person who is playing now.
    pub fn label(&self, side: usize) -> Phrase {
        match (&self.players[side], self.has_ghost && side == 1) {
            (Contestant::Computer(_), false) => text::COMPUTER,
            (Contestant::Computer(_), true) => text::COMPUTER_GHOST,
            (Contestant::Person(_), true) => text::GHOST,
            (Contestant::Person(_), false) => Phrase::NONE,
        }
    }

    pub fn avatar(&self, side: usize, mood: Mood) -> AnyView {
        self.character(side).map_or_else(|| person_avatar(side, mood), |it| it.avatar(mood))
    }

    fn character(&self, side: usize) -> Option<&'static Character> {
        let Contestant::Computer(policy) = &self.players[side] else { return None };
        Character::named(policy)
    }
}

/// Such as "Sprint vs Ann", for the player of `own_side`. `None` for a game played alone. Reactive.
pub fn match_title(recording: &Recording, own_side: usize) -> Option<String> {
    let (lineup, other) = (Lineup::of(recording.players()?.clone()), 1 - own_side);
    let kind = match recording {
        Recording::Challenge(_) => words::CHALLENGE.get(),
        _ => words::format(recording.ruleset().format).get(),
    };
    let opponent = match lineup.players[other] {
        _ if is_on_one_device(recording) => return Some(text::MATCH_OF_FRIENDS.fill(&[&kind])),
        Contestant::Computer(_) => lineup.tell(text::COMPUTER_NAMED, other),
        Contestant::Person(_) => lineup.name(other),
    };
    Some(text::MATCH_AGAINST.fill(&[&kind, &opponent]))
}

/// An apple for the first side, and a pear for the second.
pub fn person_avatar(side: usize, mood: Mood) -> AnyView {
    drawn_fruit(Drawing::of(Mode::Classic, Tier::ALL[5 + side]), mood, Outline::Wide(7))
}
