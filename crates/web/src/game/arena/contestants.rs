//! Who plays each side: their names and pictures, and the computer's three characters.

use leptos::prelude::*;
use melonforge_game::{Contestant, Mode, Policy, Tier};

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

    /// Reactive.
    pub fn name(&self, side: usize) -> String {
        let (Contestant::Person(name) | Contestant::Computer(name)) = &self.players[side];
        match self.character(side) {
            Some(character) => character.name.get().into(),
            None if self.you == Some(side) => words::YOU.get().into(),
            None if name.is_empty() => words::NUMBERED_PLAYER.fill(&[&(side + 1)]),
            None => words::shown_name(name).chars().take(LONGEST_NAME).collect(),
        }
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

/// An apple for the first side, and a pear for the second.
pub fn person_avatar(side: usize, mood: Mood) -> AnyView {
    drawn_fruit(Drawing::of(Mode::Classic, Tier::ALL[5 + side]), mood, Outline::Wide(7))
}
