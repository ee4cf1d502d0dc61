//! Which leaderboard new games are for: a group's on its page, and otherwise that of the skin.

use melonforge_game::Mode;
use melonforge_play::{Phase, PlayedFor, Solo};
use melonforge_skin::Pack;

use super::{BUILT_IN, CurrentGame, OfferedSkin};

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
