//! What can go wrong in the studio.

use crate::ui::Phrase;

/// A message, and the file names or the reason that it is about.
#[derive(Clone, PartialEq)]
pub struct Problem {
    words: Phrase,
    about: String,
}

impl Problem {
    pub fn new(words: Phrase, about: impl Into<String>) -> Self {
        Self { words, about: about.into() }
    }

    /// Reactive.
    pub fn describe(&self) -> String {
        self.words.fill(&[&self.about])
    }
}
