//! What holds the features together: which screen is up, the settings, the player, notices, and the
//! events by which features hear of each other.

mod events;
mod notices;
mod parts;
mod player;
mod retry;
mod screens;
mod server;
mod settings;
mod sheet;
mod slots;
mod text;
mod toolbar;
mod view;

use std::cell::RefMut;
use std::ops::Deref;
use std::sync::Arc;

use melonforge_api::{Backend, groups};
use melonforge_play::navigation::{Navigation, Screen};
use melonforge_play::saves::{Player, Saves, Settings, Site};

use crate::browser::{address, offline, page, storage};
use crate::ui::{Changes, Phrase, Stored, Watched};
pub use events::Event;
pub use parts::{Loading, Part, Views, view_of};
pub use retry::Retry;
pub use screens::ScreenKind;
pub use server::Server;
pub use sheet::{frame, sheet};
pub use slots::Slot;
pub use toolbar::toolbar;
pub use view::view;

/// A handle to the shell, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Shell(&'static State);

pub struct State {
    pub site: Site,
    pub settings: Watched<Settings>,
    pub player: Watched<Player>,
    /// Trouble that the player has not dismissed.
    notice: Watched<Option<Phrase>>,
    /// The screens that were open when it came, if it is only about something that was tried there.
    notice_place: Stored<Option<Vec<Screen>>>,
    /// Whether another release waits for a reload, and the player has not dismissed it.
    update_ready: Watched<bool>,
    saves: Stored<Saves>,
    navigation: Stored<Navigation>,
    screens_changed: Changes,
    cookie_retry: Retry,
    added: Stored<Additions>,
}

/// What the features have added.
#[derive(Default)]
struct Additions {
    listeners: Vec<events::Listener>,
    screens: Vec<ScreenKind>,
    /// What stands in the place of the game's own start screen.
    start_screen: Option<ScreenKind>,
    slots: Vec<(Slot, parts::View)>,
    offers: Vec<notices::Offer>,
    /// The parts that are fetched before they are asked for.
    prefetched: Vec<Part>,
}

impl Deref for Shell {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Shell {
    pub fn open() -> Self {
        let group = address::parameter(groups::PARAMETER).map(|value| groups::code_in(&value));
        let site =
            Site { page: address::page(), root: address::resolve("/"), backend: backend(), group };
        let mut saves = Saves::open(Arc::new(storage::LocalStorage), &site);
        let shell = Self(Box::leak(Box::new(State {
            site,
            settings: Watched::default(),
            player: Watched::new(saves.identity.get().clone()),
            notice: Watched::new(None),
            notice_place: Stored::default(),
            update_ready: Watched::new(false),
            saves: Stored::new(saves),
            navigation: Stored::new(screens::stored_navigation()),
            screens_changed: Changes::new(),
            cookie_retry: Retry::default(),
            added: Stored::default(),
        })));
        shell.apply_settings();
        shell
    }

    /// Starts to follow the browser, once all the features are there to hear of it.
    pub fn start(self) {
        self.add_update_offer();
        self.listen(move |event| self.drop_outdated_notice(event));
        self.follow_history();
        let look_at_storage = move || {
            self.announce(Event::StorageChanged);
            self.note_player();
            self.follow_stored_settings();
        };
        storage::on_change(look_at_storage);
        page::on_show(look_at_storage);
        page::on_show(move || self.announce(Event::MayBeOnline));
        page::listen("online", move |_: &web_sys::Event| self.announce(Event::MayBeOnline));
        page::on_hide(move || self.announce(Event::Hidden));
        offline::keep_site(move |is_other| self.update_ready.set(is_other));
        self.announce(Event::Loaded);
        self.report_trouble();
    }

    /// Everything that is kept in `localStorage`. It is locked until this is dropped.
    pub fn saves(self) -> RefMut<'static, Saves> {
        self.saves.write()
    }

    /// The code in the address, if this is a group's page.
    pub fn group(self) -> Option<&'static str> {
        self.0.site.group.as_deref()
    }

    pub fn backend(self) -> &'static Backend {
        &self.0.site.backend
    }
}

/// Where this page was told to keep its leaderboards.
fn backend() -> Backend {
    let json = page::find("script#backend").and_then(|tag| tag.text_content());
    match json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default() {
        Backend::Server(url) => Backend::Server(address::resolve(&url)),
        other => other,
    }
}
