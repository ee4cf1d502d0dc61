//! What can go wrong in the studio.

use crate::text::fill;
use crate::text::studio::{StudioText, Words};

/// A message, and the file names or the reason that it is about.
#[derive(Clone)]
pub struct Problem {
    words: Words,
    about: String,
}

impl Problem {
    pub fn new(words: Words, about: impl Into<String>) -> Self {
        Self { words, about: about.into() }
    }

    pub fn told_in(&self, text: &'static StudioText) -> String {
        fill((self.words)(text), &[&self.about])
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        let english = StudioText::of(crate::text::Language::English);
        self.told_in(english) == other.told_in(english)
    }
}
