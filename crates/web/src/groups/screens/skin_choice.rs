//! The skins that a group can be given, and the field in which one is chosen.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_api::groups::MAX_SENT_PACK_BYTES;
use melonforge_game::{Mode, Tier};
use melonforge_play::online::Failure;
use melonforge_play::saves::database_keys::PACKS;
use melonforge_skin::{Art, Pack};
use serde_json::value::RawValue;
use wasm_bindgen_futures::spawn_local;

use super::form::{Form, options};
use super::text;
use crate::browser::{database, page};
use crate::game::{BUILT_IN, Skin, own_pack, picture_url, skin_files};
use crate::groups::state::Groups;
use crate::shell::Event;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, icon, labelled_button, live};

/// How many of a skin's pictures its card shows.
const SAMPLES: usize = 3;

/// Each with its id.
type Skins = Vec<(String, Rc<Pack>)>;

#[derive(Clone, Copy)]
pub struct SkinChoice {
    groups: Groups,
    form: Form,
    /// `None` until the player's own have been read.
    skins: RwSignal<Option<Skins>, LocalStorage>,
}

impl SkinChoice {
    pub fn open(groups: Groups, form: Form) -> Self {
        let handed = groups.handed_skin.write().take();
        if let Some((id, _)) = handed.clone() {
            form.answers.update(|answers| answers.skin = id);
        }
        let skins = RwSignal::new_local(None);
        spawn_local(async move {
            let all = all_skins(groups, handed).await;
            form.change(|answers| {
                if all.iter().all(|skin| skin.0 != answers.skin) {
                    answers.skin = present_skin(groups).map_or(BUILT_IN.into(), |it| it.id.clone());
                }
            });
            skins.try_set(Some(all));
            groups.skins_read.wake();
        });
        Self { groups, form, skins }
    }

    /// The chosen one with its pictures inside, or `None` for the built-in fruit.
    pub async fn pack(self) -> Option<Pack> {
        let is_reading = || self.skins.try_with_untracked(Option::is_none) == Some(true);
        self.groups.skins_read.wait_while(is_reading).await;
        let (skins, id) =
            (self.skins.try_get_untracked()??, self.form.answers.try_get_untracked()?.skin);
        let (_, pack) = skins.iter().find(|skin| skin.0 == id)?;
        Some(skin_files::with_pictures_inside(Pack::clone(pack)).await)
    }

    /// The same as it is sent. One that is too large is refused here, before a long upload.
    pub async fn upload(self) -> Result<Option<Box<RawValue>>, Failure> {
        match self.pack().await.map(|pack| pack.to_string()) {
            Some(text) if text.len() > MAX_SENT_PACK_BYTES => {
                Err(Failure::Problem(413, Code::TooLarge))
            }
            text => Ok(text.and_then(|text| RawValue::from_string(text).ok())),
        }
    }

    /// Whether a skin is chosen, and not the built-in fruit. Reactive.
    pub fn has_pictures(self) -> bool {
        self.form.answers.read().skin != BUILT_IN
    }

    pub fn field(self) -> AnyView {
        let (shell, mode) =
            (self.groups.shell, live::steady(move || self.form.answers.read().mode as u32));
        let cards = move || {
            let skins = self.skins.get()?;
            let card = |(id, pack): (String, Rc<Pack>)| {
                let pictures = pack.tiers.iter().rev().map(|art| picture_url(&art.image));
                let is_present = shell.site.group.as_ref() == Some(&id);
                let name = if is_present {
                    text::SAME_PICTURES.live().into_any()
                } else {
                    pack.name.clone().into_any()
                };
                self.card(id, name, pictures.take(SAMPLES).collect())
            };
            live::effect(|| {
                page::find(".skin-cards :checked").iter().for_each(page::bring_into_view)
            });
            Some(skins.into_iter().map(card).collect_view().into_any())
        };
        let fruit = move || {
            let drawing =
                |tier: usize| Drawing::of(Mode::ALL[mode.get() as usize], Tier::ALL[tier]);
            let pictures = [7, 5, 3].map(|tier| drawing(tier).url(Mood::Calm, Outline::Wide(8)));
            Some(self.card(BUILT_IN.into(), text::FRUIT.live().into_any(), pictures.into()))
        };
        let make = labelled_button("tile", icon(Icon::Photo), text::OWN_PHOTOS.live(), move || {
            shell.announce(Event::MakeSkin)
        });
        options(
            text::PICTURES,
            "skin-cards",
            (live::view(cards), live::view(fruit), make).into_any(),
        )
    }

    fn card(self, id: String, name: AnyView, pictures: Vec<String>) -> AnyView {
        let (form, own_id) = (self.form, id.clone());
        let is_chosen = move || form.answers.read().skin == own_id;
        view! {
            <label class="choice">
                <input type="radio" name="skin" prop:checked=live::flag(is_chosen) on:change=move |_| form.change(|it| it.skin = id.clone()) />
                <span class="samples">{pictures.into_iter().map(|url| view! { <img alt="" src=url /> }).collect_view()}</span>
                <bdi>{name}</bdi>
            </label>
        }
        .into_any()
    }
}

/// That of the group whose page this is.
fn present_skin(groups: Groups) -> Option<Rc<Skin>> {
    groups.game.skin.get_untracked().filter(|_| groups.shell.site.group.is_some())
}

/// The group's present one, then the player's own, newest first, and then the page's.
async fn all_skins(groups: Groups, handed: Option<(String, Rc<Pack>)>) -> Skins {
    let mut skins = Vec::from_iter(handed);
    let keys = database::keys().await.unwrap_or_default();
    for id in keys.iter().rev().filter_map(|key| key.strip_prefix(PACKS)) {
        // The studio's own copy may be newer than what it has stored.
        if skins.iter().all(|skin| skin.0 != id) {
            skins.extend(own_pack(id).await.map(|pack| (id.into(), Rc::new(pack))));
        }
    }
    let offered = groups.game.offered_skins.iter();
    skins.extend(offered.map(|skin| (skin.id.clone(), Rc::new(skin.pack.clone()))));
    if let Some(present) = present_skin(groups) {
        skins.retain(|(_, pack)| !looks_the_same(pack, &present.pack));
        skins.insert(0, (present.id.clone(), Rc::new(present.pack.clone())));
    }
    skins
}

/// A server encodes each picture anew, so their bytes cannot be compared.
fn looks_the_same(one: &Pack, other: &Pack) -> bool {
    let is_alike = |(one, other): (&Art, &Art)| {
        one.name == other.name && one.colours == other.colours && one.parts == other.parts
    };
    one.tiers.len() == other.tiers.len() && one.tiers.iter().zip(&other.tiers).all(is_alike)
}
