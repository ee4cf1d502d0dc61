//! Which leaderboard the page asks for, be it for the leaderboard's screen or for the daily's.

use melonforge_api::{BUILT_IN_SHAPES, LeaderboardId, Scope, Window, shapes_id};
use melonforge_game::{Format, Mode, Replay, Ruleset};

use super::{CurrentGame, OfferedSkin};
use crate::browser::{address, time};

/// Which leaderboard, and which part of it.
#[derive(Clone, PartialEq)]
pub struct LeaderboardChoice {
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

/// The part of that which the player picks.
pub type Picked = (Mode, Format, Window);

impl LeaderboardChoice {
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

    /// Where a server has it, after `api/`.
    pub fn path(&self) -> String {
        let Self { mode, format, window, day, skin, shapes } = self;
        let day = if *window == Window::Daily { format!("&day={day}") } else { String::new() };
        let skin = skin.as_ref().map(|name| ["&skin=", &address::escape(name)].concat());
        format!(
            "boards/{mode}?window={}{day}&shapes={shapes}{}&format={format}",
            window.name(),
            skin.unwrap_or_default()
        )
    }

    /// What the device stores its games under.
    pub fn key(&self) -> String {
        let (ruleset, scope) = (self.ruleset(), Scope::of_shapes(&self.shapes));
        LeaderboardId { ruleset, scope, window: self.window }.key()
    }

    /// With no server to ask, the shapes that have leaderboards are those that the page came with.
    pub fn comes_with(&self, offered: &[OfferedSkin]) -> bool {
        let is_its = |skin: &OfferedSkin| skin.shapes_id(self.mode) == self.shapes;
        self.shapes == BUILT_IN_SHAPES || offered.iter().any(is_its)
    }
}

impl OfferedSkin {
    fn shapes_id(&self, mode: Mode) -> String {
        shapes_id(mode, self.pack.shapes(mode).ok().as_ref())
    }
}
