//! What can go wrong in the studio.

use melonforge_game::ShapesError;
use melonforge_skin::PackError;

use super::text;
use crate::ui::Phrase;

/// A message, with the file names and the number that it is about.
#[derive(Clone, PartialEq)]
pub struct Problem {
    words: Phrase,
    about: String,
    number: usize,
}

impl Problem {
    pub fn new(words: Phrase, about: impl Into<String>) -> Self {
        Self { words, about: about.into(), number: 0 }
    }

    /// Why a file is not a pack that can be used. Players count its pictures from 1.
    pub fn of_pack(file_name: String, error: &PackError) -> Self {
        use ShapesError::{OutOfRange, TooSmall, Unusable};
        let place = |tier: &u8| usize::from(*tier) + 1;
        let (words, number) = match error {
            PackError::TooLarge => (text::PACK_TOO_LARGE, 0),
            PackError::Malformed(error) if error.is_eof() => (text::PACK_CUT_SHORT, 0),
            PackError::Malformed(error) => (text::NOT_A_PACK, error.line()),
            PackError::UnknownFormat(_) => (text::PACK_IS_NEWER, 0),
            PackError::TierCount(count) => (text::PACK_COUNT, *count),
            PackError::Image(tier) | PackError::Blur(tier) => (text::PACK_PICTURE, place(tier)),
            PackError::Colour(tier) => (text::PACK_COLOUR, place(tier)),
            PackError::Shapes(OutOfRange(tier) | TooSmall(tier) | Unusable(tier, _)) => {
                (text::PACK_CIRCLES, place(tier))
            }
        };
        Self { words, about: file_name, number }
    }

    /// Reactive.
    pub fn describe(&self) -> String {
        self.words.fill(&[&self.about, &self.number])
    }
}
