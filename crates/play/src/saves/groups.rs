//! The groups that the start screen lists.

use melonforge_api::groups::JoinedGroup;
use serde::{Deserialize, Serialize};

use crate::saves::shared::Shared;

/// How one is stored. A list takes a third of the code to read that named fields do, and a group's link has little room.
type Fields = (String, String, i64, bool, bool);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Fields", into = "Fields")]
pub struct ListedGroup {
    pub code: String,
    pub title: String,
    pub ends_at: i64,
    /// Whether the server has it among the player's. Until then, its list says nothing of this one.
    pub is_joined: bool,
    /// Whether the player has been asked for a nickname in it.
    pub asked_name: bool,
}

/// The one last visited first.
pub type Groups = Shared<Vec<ListedGroup>>;

impl Groups {
    /// Puts a group first, as it is now.
    pub fn visit(&mut self, group: &JoinedGroup, is_joined: bool) {
        self.change(&mut |groups| {
            let place = groups.iter().position(|listed| listed.code == group.code);
            let known = place.map(|place| groups.remove(place)).unwrap_or_default();
            groups.insert(0, ListedGroup { is_joined, ..known.updated(group) });
        });
    }

    pub fn forget(&mut self, code: &str) {
        self.change(&mut |groups| groups.retain(|listed| listed.code != code));
    }

    /// Takes the server's list. `before` is this one when that was asked for, so that a group which
    /// has been joined or left since stays so.
    pub fn hear(&mut self, before: &[ListedGroup], theirs: &[JoinedGroup]) {
        let earlier = |code: &str| before.iter().find(|listed| listed.code == code);
        self.change(&mut |groups| {
            groups.retain(|listed| {
                let was_joined = earlier(&listed.code).is_some_and(|it| it.is_joined);
                !was_joined || theirs.iter().any(|group| group.code == listed.code)
            });
            for group in theirs {
                match groups.iter_mut().find(|listed| listed.code == group.code) {
                    Some(listed) => *listed = listed.clone().updated(group),
                    None if earlier(&group.code).is_some() => {}
                    None => groups.push(ListedGroup::default().updated(group)),
                }
            }
        });
    }
}

impl ListedGroup {
    fn updated(self, group: &JoinedGroup) -> Self {
        let JoinedGroup { code, title, ends_at } = group.clone();
        Self { code, title, ends_at, is_joined: true, ..self }
    }
}

impl From<Fields> for ListedGroup {
    fn from((code, title, ends_at, is_joined, asked_name): Fields) -> Self {
        Self { code, title, ends_at, is_joined, asked_name }
    }
}

impl From<ListedGroup> for Fields {
    fn from(group: ListedGroup) -> Self {
        (group.code, group.title, group.ends_at, group.is_joined, group.asked_name)
    }
}
