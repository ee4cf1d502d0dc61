//! A leaderboard as the page has it, whichever backend keeps it.

use melonforge_api::tinywebdb::Verdict;
use melonforge_api::{BUILT_IN_SHAPES, Board, Scope, Window, shapes_id};
use melonforge_game::{Format, Mode, Replay, Ruleset};

use crate::browser::time;
use crate::game::{CurrentGame, OfferedSkin};

/// Which leaderboard, and which part of it.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub mode: Mode,
    pub format: Format,
    pub window: Window,
    /// The date that [`Window::Daily`] shows.
    pub day: u32,
    /// The name of a skin that came with the page.
    pub skin: Option<String>,
    /// As [`melonforge_api::shapes_id`] names them.
    pub shapes: String,
}

/// What the screen's pickers say.
pub type Picked = (Mode, Format, Window);

impl Choice {
    pub fn public((mode, format, window): Picked) -> Self {
        let day = time::local_now().day();
        Self { mode, format, window, day, skin: None, shapes: BUILT_IN_SHAPES.into() }
    }

    /// That of the skin that is on, if it came with the page, and else the public one. A daily that is
    /// on the board keeps its date past midnight.
    pub fn for_skin(game: CurrentGame, picked: Picked) -> Self {
        let (public, status) = (Self::public(picked), game.status.get_untracked());
        let public = Self { day: status.day.unwrap_or(public.day), ..public };
        let Some(skin) = game.offered_skin_in_use() else { return public };
        Self { skin: Some(skin.pack.name.clone()), shapes: skin.shapes_id(public.mode), ..public }
    }

    /// Where a game counts with no server, where shapes alone tell skins apart.
    pub fn of(replay: &Replay) -> Self {
        let Ruleset { mode, format, .. } = replay.ruleset;
        let shapes = shapes_id(mode, replay.shapes.as_ref());
        let public = Self::public((mode, format, Window::of(replay)));
        Self { shapes, day: replay.origin.day().unwrap_or(public.day), ..public }
    }

    pub fn picked(&self) -> Picked {
        (self.mode, self.format, self.window)
    }

    pub fn ruleset(&self) -> Ruleset {
        Ruleset::present(self.mode, self.format)
    }

    /// What the device stores its games under.
    pub fn key(&self) -> String {
        let (ruleset, scope) = (self.ruleset(), Scope::of_shapes(&self.shapes));
        Board { ruleset, scope, window: self.window }.key()
    }

    /// With no server to ask, the shapes that have leaderboards are those that the page came with.
    pub fn comes_with(&self, offered: &[OfferedSkin]) -> bool {
        let is_its = |skin: &OfferedSkin| skin.shapes_id(self.mode) == self.shapes;
        self.shapes == BUILT_IN_SHAPES || offered.iter().any(is_its)
    }
}

/// A leaderboard as it is shown.
#[derive(Clone, Default)]
pub struct Listing {
    /// The top ones, and then the player's own if it is further down.
    pub lines: Vec<Line>,
    /// The chosen skin has no leaderboard, so this is the built-in fruit's.
    pub substitute: bool,
    /// The search for rows was given up, so older ones may be missing.
    pub is_partial: bool,
    /// How many players a daily has, if a server has said.
    pub players: Option<u32>,
}

impl Listing {
    pub fn rank_of(&self, replay: &str) -> Option<u32> {
        let is_its = |line: &&Line| matches!(&line.game, Source::Here(text) if text == replay);
        self.lines.iter().find(is_its)?.rank
    }
}

#[derive(Clone)]
pub struct Line {
    /// A row that is false, or is still being checked, has none.
    pub rank: Option<u32>,
    pub name: String,
    pub score: u32,
    /// In ms since 1970.
    pub at: i64,
    pub owner: Owner,
    pub game: Source,
    pub proof: Proof,
}

/// Whose a line is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Other,
    Reader,
    /// The reader's latest, which stays in sight.
    ReaderLatest,
}

impl Owner {
    pub fn of(is_own: bool, is_latest: bool) -> Self {
        match (is_own, is_latest) {
            (_, true) => Self::ReaderLatest,
            (true, false) => Self::Reader,
            (false, false) => Self::Other,
        }
    }
}

/// Where a line's replay is.
#[derive(Clone, PartialEq)]
pub enum Source {
    Server(i64),
    Here(String),
    Nowhere,
}

/// What is known of a line's score.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// Its backend has computed it.
    Given,
    Checking,
    Checked(Verdict),
}
