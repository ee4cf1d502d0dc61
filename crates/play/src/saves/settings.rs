//! What the player has chosen.

use melonforge_game::Mode;
use serde::{Deserialize, Serialize};

use crate::keys::Keys;
use crate::saves::browser::Handle;
use crate::saves::shared::Shared;
use crate::saves::site::Site;

/// The top of each volume's scale.
pub const LOUDEST: u32 = 10;
const USUAL_MUSIC: u32 = 6;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// `en` or `zh`. `None` follows the browser.
    pub language: Option<String>,
    /// The mode last played.
    pub mode: Option<Mode>,
    #[serde(default)]
    pub muted: bool,
    /// Whether a backup has been offered or saved, after which it is not offered again.
    #[serde(default)]
    pub backup_offered: bool,
    /// Whether a nickname has been asked for.
    #[serde(default)]
    pub asked_name: bool,
    /// `day` or `night`. `None` follows the system.
    pub look: Option<String>,
    /// From 0 to [`LOUDEST`], if they have been changed.
    pub music: Option<u32>,
    pub effects: Option<u32>,
    #[serde(default)]
    pub no_vibration: bool,
    #[serde(default)]
    pub keys: Keys,
}

impl Settings {
    pub fn music_volume(&self) -> u32 {
        self.music.unwrap_or(USUAL_MUSIC).min(LOUDEST)
    }

    pub fn effects_volume(&self) -> u32 {
        self.effects.unwrap_or(LOUDEST).min(LOUDEST)
    }

    /// What a volume multiplies a sound by. It is squared, so that each step is about as much to the ear.
    pub fn gain(volume: u32) -> f32 {
        (volume * volume) as f32 / (LOUDEST * LOUDEST) as f32
    }
}

/// The skin that the player chose, and the one that the page opened with at the time.
#[derive(Serialize, Deserialize)]
pub(crate) struct SkinChoice {
    pub id: String,
    pub offered: String,
}

/// What stands at the back of the box in place of the mode's own scenery. Both are empty for none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Backdrop {
    pub id: String,
    /// A `data:` URL, so that it shows without the forge, which has the pictures.
    pub picture: String,
}

impl Backdrop {
    /// Each server has its own, since a forge takes down one that it has not unlocked. It starts as
    /// the origin's, which was the only one in 1.0.0.
    pub(crate) fn open(browser: &Handle, site: &Site) -> Shared<Self> {
        let mut own = Shared::<Self>::open(browser, &site.player_key("backdrop"));
        if !own.is_stored() {
            own.change(&mut |it| *it = Shared::<Self>::open(browser, "backdrop").get().clone());
        }
        own
    }
}
