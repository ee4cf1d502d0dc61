//! What the player has chosen.

use melonforge_game::Mode;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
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
