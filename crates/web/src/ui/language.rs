//! The language that the page is in, and phrases, which have both.

use std::cell::Cell;
use std::fmt::Display;

use leptos::prelude::*;
use melonforge_play::phrase;

use super::live::{self, Live};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Reactive.
    pub fn current() -> Self {
        CHANGED.with(ArcTrigger::track);
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
        CHANGED.with(ArcTrigger::notify);
    }

    /// The first of the reader's languages that the page speaks, else English.
    pub fn best_of(tags: &[String]) -> Self {
        let spoken = |tag: &String| {
            let code = tag.split('-').next()?;
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.iter().find_map(spoken).unwrap_or(Self::English)
    }

    /// As it is stored.
    pub fn code(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// BCP 47.
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

/// Something that the page says. It holds the English, a NUL and the Chinese, so that it is as cheap
/// to pass about as any `&str`. `{}` stands for a name or a number.
#[derive(Clone, Copy, PartialEq)]
pub struct Phrase(pub &'static str);

/// Declares phrases, each in English and then in Chinese, so that neither can be left out.
macro_rules! phrases {
    ($($(#[$about:meta])* $name:ident: $english:literal $chinese:literal;)*) => {
        $($(#[$about])* pub const $name: $crate::ui::Phrase =
            $crate::ui::Phrase(concat!($english, "\0", $chinese));)*
    };
}
pub(crate) use phrases;

impl Phrase {
    pub const NONE: Self = Self("\0");

    pub fn in_language(self, language: Language) -> &'static str {
        self.0.split('\0').nth(language as usize).unwrap_or_default()
    }

    /// Reactive.
    pub fn get(self) -> &'static str {
        self.in_language(Language::current())
    }

    /// For a view, which then follows the language.
    pub fn live(self) -> Live<String> {
        live::text(move || self.get())
    }

    /// With each value in the place of the next `{}`. Reactive.
    pub fn fill(self, values: &[&dyn Display]) -> String {
        phrase::fill(self.get(), &mut values.iter().map(ToString::to_string))
    }
}

/// One after another. Chinese punctuation brings its own space.
pub fn sentences(parts: &[&str]) -> String {
    parts.iter().fold(String::new(), |text, part| {
        let spaced = text.ends_with(|last: char| last.is_ascii()) && !part.is_empty();
        text + if spaced { " " } else { "" } + part
    })
}
