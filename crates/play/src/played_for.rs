//! Which leaderboard a game is for. That is settled when it begins, and stays with it until it is sent.

use melonforge_api::Submission;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PlayedFor {
    /// The one that its shapes have. It is the built-in fruit's, unless the game is from 1.0.0.
    #[default]
    Shapes,
    /// That of the skin with this name, which came with the page.
    Skin(String),
    /// A group's, by its code and the round, if that was known.
    Group(String, Option<u32>),
    /// None, since it has a skin of the player's own.
    Nothing,
}

impl PlayedFor {
    /// The name goes by itself, and only when it is edited.
    pub fn submission(&self, replay: &str) -> Submission {
        let plain = Submission { replay: replay.into(), ..Submission::default() };
        match self.clone() {
            Self::Shapes => plain,
            Self::Skin(name) => Submission { skin: Some(name), ..plain },
            Self::Group(code, round) => Submission { group: Some(code), round, ..plain },
            Self::Nothing => Submission { unranked: true, ..plain },
        }
    }
}
