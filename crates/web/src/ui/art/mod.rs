//! The built-in fruit: a drawing and two juice colours for each, and the faces that it can make.

mod faces;

use melonforge_game::{Mode, Tier};

pub use faces::Mood;

/// The outline of everything.
pub const INK: &str = "#4a2c1a";
/// As in `styles/tokens.css`, for what is drawn on a canvas.
pub const SOFT_INK: &str = "#7d5c45";
pub const SUN: &str = "#ffd23f";
pub const BERRY: &str = "#ff6b7a";
/// A drawing is this many of its fruit's radii wide, which leaves room for stems.
pub const SPAN: f32 = 2.4;

pub struct Drawing {
    svg: &'static str,
    /// Its main colour, then a second one.
    pub colours: [&'static str; 2],
}

macro_rules! drawings {
    ($folder:literal: $($name:literal $main:literal $second:literal,)*) => {
        [$(Drawing {
            svg: include_str!(concat!("../../../art/", $folder, "/", $name, ".svg")),
            colours: [$main, $second],
        }),*]
    };
}

static CLASSIC: [Drawing; Tier::COUNT] = drawings! { "classic":
    "00-cherry" "#d31a48" "#ff8fa0",
    "01-strawberry" "#ff7585" "#62c04b",
    "02-grape" "#aa78ee" "#7440bd",
    "03-orange" "#ffbe3b" "#fff3cf",
    "04-persimmon" "#fa7427" "#ffb36b",
    "05-apple" "#ea3a3c" "#fff0c2",
    "06-pear" "#eef07e" "#74c653",
    "07-peach" "#ffc4bd" "#ff7d9c",
    "08-pineapple" "#ffd23a" "#58bd4f",
    "09-melon" "#bfe492" "#ffb877",
    "10-watermelon" "#55c264" "#ff5564",
};

static TUMBLE: [Drawing; Tier::COUNT] = drawings! { "tumble":
    "00-grape" "#aa78ee" "#7440bd",
    "01-cherry" "#e8294f" "#ff8fa0",
    "02-orange" "#ffab2b" "#6cc657",
    "03-lemon" "#fff06b" "#f5cf2e",
    "04-kiwi" "#a9dd55" "#a87843",
    "05-tomato" "#f9503a" "#62c04b",
    "06-peach" "#ffd3b8" "#ff7a8e",
    "07-pineapple" "#ffcb35" "#5fc351",
    "08-coconut" "#9c6438" "#fffdf5",
    "09-half-frog" "#a6dff0" "#fffdf3",
    "10-frog-god" "#58cfa0" "#ffd95a",
};

pub static STONE: Drawing =
    Drawing::new(include_str!("../../../art/versus/stone.svg"), ["#b0b9c5", "#7f8a9a"]);

/// How heavy the line around a fruit is.
#[derive(Clone, Copy)]
pub enum Outline {
    /// The drawing's own, which looks the same on all fruit at their sizes on the board.
    AsDrawn,
    /// This many hundredths of the radius, for pictures that are shown at another size.
    Wide(u8),
}

impl Drawing {
    pub const fn new(svg: &'static str, colours: [&'static str; 2]) -> Self {
        Self { svg, colours }
    }

    pub fn of(mode: Mode, tier: Tier) -> &'static Self {
        match mode {
            Mode::Classic => &CLASSIC[tier.index()],
            Mode::Tumble => &TUMBLE[tier.index()],
        }
    }

    /// The picture as a `data:` URL, which needs no server and does not taint a canvas.
    pub fn url(&self, mood: Mood, outline: Outline) -> String {
        let mut svg = mood.put_on(self.svg);
        if let Outline::Wide(width) = outline {
            let group = format!("</title><g stroke-width=\"{width}\">");
            svg = svg.replace("</title>", &group).replace("</svg>", "</g></svg>");
        }
        data_url(&svg)
    }
}

/// The fruit on a podium's three steps, the winner's first.
pub fn podium_tiers(mode: Mode) -> [Tier; 3] {
    let places = match mode {
        Mode::Classic => [10, 7, 5],
        Mode::Tumble => [7, 5, 4],
    };
    places.map(|place| Tier::ALL[place])
}

/// What stands at the back of a mode's box.
pub fn scenery_url(mode: Mode) -> String {
    data_url(match mode {
        Mode::Classic => include_str!("../../../page/scenery/meadow.svg"),
        Mode::Tumble => include_str!("../../../page/scenery/pond.svg"),
    })
}

pub fn data_url(svg: &str) -> String {
    ["data:image/svg+xml,", &crate::browser::address::escape(svg)].concat()
}
