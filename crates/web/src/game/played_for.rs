//! Which leaderboard new games are for: a group's on its page, and otherwise that of the skin.

use melonforge_api::{BUILT_IN_SHAPES, shapes_id};
use melonforge_game::Mode;
use melonforge_play::{Phase, PlayedFor, Solo};
use melonforge_skin::Pack;

use super::{BUILT_IN, CurrentGame, OfferedSkin};
use crate::browser::address;

/// `skin` is the name of one that came with the page.
pub fn leaderboard_query(shapes: &str, skin: Option<&str>) -> String {
    let skin = skin.map(|name| ["&skin=", &address::escape(name)].concat());
    ["shapes=", shapes, &skin.unwrap_or_default()].concat()
}

impl OfferedSkin {
    pub fn shapes_id(&self, mode: Mode) -> String {
        shapes_id(mode, self.pack.shapes(mode).ok().as_ref())
    }
}

impl CurrentGame {
    pub fn played_for(self) -> PlayedFor {
        match (&self.shell.site.group, self.offered_skin_in_use()) {
            (Some(code), _) => PlayedFor::Group(code.clone(), self.group_round.get()),
            (None, Some(offered)) => PlayedFor::Skin(offered.pack.name.clone()),
            (None, None) if self.skin.read_untracked().is_some() => PlayedFor::Nothing,
            (None, None) => PlayedFor::Shapes,
        }
    }

    /// The skin that is on, if it came with the page.
    pub fn offered_skin_in_use(self) -> Option<&'static OfferedSkin> {
        let skin = self.skin.get_untracked()?;
        self.0.offered_skins.iter().find(|offered| offered.id == skin.id)
    }

    /// What picks the leaderboard of the skin that is on, in a server's query.
    pub fn leaderboard_query(self, mode: Mode) -> String {
        let skin = self.offered_skin_in_use();
        let shapes = skin.map_or(BUILT_IN_SHAPES.into(), |skin| skin.shapes_id(mode));
        leaderboard_query(&shapes, skin.map(|skin| skin.pack.name.as_str()))
    }

    /// On a group's page, has new games played for `round`, with the group's skin and its id.
    pub fn play_for_round(self, round: u32, mode: Mode, skin: Option<(String, Pack)>) {
        let is_another = self.group_round.write().replace(round).is_some();
        let (id, pack) = skin.unzip();
        self.put_on(id.unwrap_or(BUILT_IN.into()), pack);
        match self.read(Solo::phase) {
            Phase::Start => self.show_start_screen(mode),
            _ if is_another => self.deal_again_if_untouched(),
            _ => {}
        }
    }
}
