//! Fetches the group, puts its skin on, and keeps both for the next visit.

use std::rc::Rc;

use melonforge_api::Code;
use melonforge_api::groups::{Group, JoinedGroup, Role, is_code};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::{Network, Patience, Request};
use melonforge_skin::Pack;
use serde::de::{Deserialize, Deserializer, Visitor};
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{self, Fetch};
use crate::browser::{page, time};
use crate::game::group_copy;
use crate::groups::state::{Fetching, Groups};

impl Groups {
    /// False if the browser has no whole copy.
    pub(super) async fn show_copy(self) -> bool {
        let copy =
            group_copy::read(self.code()).await.filter(|_| self.shell.site.server().is_some());
        copy.and_then(|(text, skin)| self.show(parse(&text).ok()?, skin.into())).is_some()
    }

    pub fn refresh_soon(self) {
        spawn_local(self.refresh());
    }

    /// If a fetch is under way, this only asks for another after it.
    pub async fn refresh(self) {
        if self.fetching.get() != Fetching::Idle {
            return self.fetching.set(Fetching::Outdated);
        }
        loop {
            self.fetching.set(Fetching::UnderWay);
            let failure = self.fetch().await.err();
            self.failure.set_if_new(failure);
            if self.is_gone() {
                self.group.set(None);
            }
            if self.fetching.get() != Fetching::Outdated {
                return self.fetching.set(Fetching::Idle);
            }
        }
    }

    /// Whether the server has said that there is no such group.
    pub fn is_gone(self) -> bool {
        use Code::{GroupDeleted, GroupExpired, UnknownGroup};
        matches!(
            self.failure.get_untracked(),
            Some(Failure::Problem(_, UnknownGroup | GroupDeleted | GroupExpired))
        )
    }

    async fn fetch(self) -> Result<(), Failure> {
        if !is_code(self.code()) {
            return Err(Failure::Problem(404, Code::UnknownGroup));
        }
        let known = self.group.get_untracked();
        // The start screen has room for three rows, and a first visit none for more.
        let (url, secret) = (
            self.address(if known.is_none() { "?rows=3" } else { "" })?,
            self.shell.stored_player().secret,
        );
        let (secret, patience) = (Some(secret.as_str()), Patience::QUICK);
        let request = Request { method: "GET", url: &url, secret, key: None, body: None, patience };
        let text = Fetch.send(&request).await?.body()?;
        let group = parse(&text)?;
        self.clock_lead.set(group.now - time::now() as i64);
        let skin = match group.skin {
            None => Rc::default(),
            same if same == known.and_then(|known| known.skin) => self.skin.get(),
            Some(_) => http::file(&self.address("/skin.bin")?)
                .await
                .map_err(|_| Failure::Unreachable)?
                .into(),
        };
        if !self.has_left.get() {
            self.note_visit(&group);
            if self.show(group, skin.clone()).ok_or(Failure::Garbled)? {
                spawn_local(async move { group_copy::write(self.code(), &text, &skin).await });
            }
        }
        Ok(())
    }

    /// `path` comes after the code.
    fn address(self, path: &str) -> Result<String, Failure> {
        let server = self.shell.site.server().ok_or(Failure::Unreachable)?;
        Ok([server, "api/groups/", self.code(), path].concat())
    }

    fn note_visit(self, &Group { ref title, ends_at, role, .. }: &Group) {
        let listed = JoinedGroup { code: self.code().into(), title: title.clone(), ends_at };
        match role {
            Role::Removed => self.shell.saves().groups.forget(&listed.code),
            _ => self.shell.saves().groups.visit(&listed, role != Role::Visitor),
        }
    }

    /// Gives whether anything has changed, or `None` if `skin` cannot be read.
    fn show(self, group: Group, skin: Rc<Vec<u8>>) -> Option<bool> {
        // Its time alone is no change.
        let (group, known) = (Group { now: 0, ..group }, self.group.get_untracked());
        if known.as_deref() == Some(&group) {
            return Some(false);
        }
        if known.is_none_or(|known| known.round != group.round) {
            let pack = group.skin.map_or(Some(None), |_| Pack::from_compact(&skin).map(Some))?;
            self.game.play_for_round(
                group.round,
                group.mode,
                pack.map(|pack| (self.code().into(), pack)),
            );
        }
        page::set_title(&group.title);
        self.skin.set(skin);
        self.group.set(Some(Rc::new(group)));
        Some(true)
    }
}

fn parse(text: &str) -> Result<Group, Failure> {
    let mut json = serde_json::Deserializer::from_str(text);
    let group = Group::deserialize(AsObject(&mut json));
    group.and_then(|group| json.end().map(|()| group)).map_err(|_| Failure::Garbled)
}

/// Leaves out the code that would also read a struct from an array, which no server sends.
struct AsObject<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for AsObject<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
