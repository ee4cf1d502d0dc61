//! The forge's state, and what can be done in it.

mod acting;
mod fighting;
mod filter;
mod settling;
mod transfer;

use leptos::prelude::*;
use melonforge_forge::{Action, Item, ItemId, Kind, Loot, Plan, Refusal, Stock, Tables, Warehouse};
use wasm_bindgen_futures::spawn_local;

use super::backend::{Backend, Trouble};
use super::names::{EQUIPMENT_TAB, MANUALS_TAB, SCREEN};
use super::rewards::Rewards;
use crate::browser::{page, time};
use crate::game::Cue;
use crate::shell::{Event, Retry, Shell};
use crate::ui::live::{self, Live};
use crate::ui::{Downloads, Phrase, Stored};
pub use fighting::Bout;
pub use filter::{Filter, Order};
pub use settling::Doubt;

/// A warehouse that is at hand is drawn first, and checked for changes after this many ms.
const FIRST_FRAMES_MS: i32 = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Items(Kind),
    Hero,
    Adventure,
}

impl Tab {
    /// Each with its name in the history.
    const NAMED: [(Self, &str); 4] = [
        (Self::Items(Kind::Equipment), EQUIPMENT_TAB),
        (Self::Items(Kind::Manual), MANUALS_TAB),
        (Self::Hero, "hero"),
        (Self::Adventure, "adventure"),
    ];
}

/// Whether there is a warehouse to show, and whether it can be changed.
#[derive(Clone, PartialEq)]
pub enum Access {
    Loading,
    Missing(Trouble),
    /// As it was when the server last answered.
    ReadOnly,
    Open,
}

impl Access {
    pub fn has_stock(&self) -> bool {
        matches!(self, Self::Open | Self::ReadOnly)
    }
}

#[derive(Clone)]
pub enum Dialog {
    /// What was previewed. It does not follow the warehouse, since it is what the player agrees to.
    Confirm {
        action: Action,
        plan: Plan,
        goes: Vec<Item>,
    },
    Fused {
        from: Vec<Item>,
        made: Vec<Item>,
        fusions: u32,
    },
    Loot(Loot),
    Import(Warehouse),
}

/// A handle to the forge's state, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Forge(&'static State);

pub struct State {
    pub shell: Shell,
    pub rewards: Rewards,
    /// Whether the page has the forge on show.
    pub shown: RwSignal<bool>,
    /// Whether the warehouse has been asked for in this visit, and whether it has been on show.
    was_fetched: Stored<bool>,
    was_shown: Stored<bool>,
    pub access: RwSignal<Access>,
    /// The backend's, by which every preview is made.
    pub tables: RwSignal<Tables>,
    pub stock: RwSignal<Stock>,
    pub tab: RwSignal<Tab>,
    pub filter: RwSignal<Filter>,
    pub selected: RwSignal<Option<ItemId>>,
    /// Loot that is marked as new, until the forge is next closed.
    pub fresh: RwSignal<Vec<ItemId>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// What has gone wrong, until it is dismissed, the tab or the screen is left, or the next action starts.
    pub trouble: RwSignal<Option<Trouble>>,
    /// The item that the tooltip is about, and the left, top, right and bottom of its picture.
    pub tip: RwSignal<Option<(Item, [f64; 4])>>,
    /// While an action is under way no other starts, so a double click is one action.
    pub busy: RwSignal<bool>,
    pub bout: RwSignal<Option<Bout>>,
    pub downloads: Downloads,
    /// The action that a server has yet to give its verdict on, and what the player is shown of that.
    pending: Stored<Option<settling::Pending>>,
    pub doubt: RwSignal<Option<Doubt>>,
    retry: Retry,
    /// How many ms the backend's clock is ahead of this device's.
    skew: StoredValue<i64>,
    backend: StoredValue<Backend, LocalStorage>,
}

impl std::ops::Deref for Forge {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Forge {
    pub fn open(rewards: Rewards) -> Self {
        let shell = rewards.shell;
        let forge = Self(Box::leak(Box::new(State {
            shell,
            rewards,
            shown: RwSignal::default(),
            was_fetched: Stored::default(),
            was_shown: Stored::default(),
            access: RwSignal::new(Access::Loading),
            // Never shown: nothing is until the backend has answered.
            tables: RwSignal::new(Tables::standard()),
            stock: RwSignal::default(),
            tab: RwSignal::new(Tab::Items(Kind::Equipment)),
            filter: RwSignal::default(),
            selected: RwSignal::default(),
            fresh: RwSignal::default(),
            dialog: RwSignal::default(),
            trouble: RwSignal::default(),
            tip: RwSignal::default(),
            busy: RwSignal::default(),
            bout: RwSignal::default(),
            downloads: Downloads::new(),
            pending: Stored::default(),
            doubt: RwSignal::default(),
            retry: Retry::default(),
            skew: StoredValue::default(),
            backend: StoredValue::new_local(Backend::of(&shell.site, shell.stored_player().secret)),
        })));
        shell.listen(move |event| forge.hear(event));
        // Another tab or device may have changed things meanwhile, or the server may have come or gone.
        for event in ["focus", "online", "offline"] {
            page::listen(event, move |_: &web_sys::Event| forge.refresh_if_shown());
        }
        untrack(|| forge.follow_screens());
        forge.pay_what_is_owed();
        forge
    }

    fn hear(self, event: &Event) {
        match event {
            Event::ScreensChanged => self.follow_screens(),
            Event::PlayerChanged => self.follow_player(),
            Event::GameAccepted { .. } | Event::MatchLoot(Some(_)) => self.catch_up(),
            Event::Game(melonforge_play::Event::Finished(_)) => self.pay_what_is_owed(),
            Event::Restored => {
                self.pay_what_is_owed();
                self.forget_warehouse();
            }
            Event::MayBeOnline => self.try_to_settle(),
            _ => {}
        }
    }

    fn follow_screens(self) {
        let shown = self.shell.is_on_top(SCREEN);
        if shown == self.shown.get() {
            return;
        }
        self.shown.set(shown);
        self.dialog.set(None);
        self.tip.set(None);
        if !shown {
            self.fresh.write().clear();
            self.trouble.set(None);
            self.bout.write().take_if(|bout| bout.was_seen);
        } else {
            self.was_shown.set(true);
            let name = self.shell.screen_argument(SCREEN).unwrap_or_default();
            match Tab::NAMED.iter().find(|(_, known)| *known == name) {
                Some(&(tab, _)) => self.show_tab(tab),
                None => self.note_tab(),
            }
            self.shell.saves().identity.put_to_use();
            self.pay_what_is_owed();
            match self.access.read().has_stock() {
                true => page::after(FIRST_FRAMES_MS, move || self.refresh_if_shown()),
                false => self.refresh_if_shown(),
            }
        }
    }

    fn follow_player(self) {
        if self.backend.write_value().sign_in(self.shell.stored_player().secret) {
            self.access.set(Access::Loading);
            self.pending.set(None);
            self.forget_warehouse();
        }
    }

    /// Drops all that was about the warehouse, now that another may have taken its place.
    fn forget_warehouse(self) {
        self.selected.set(None);
        self.bout.set(None);
        self.fresh.write().clear();
        // The backdrop that is chosen may be one that the other has not unlocked.
        if self.shown.get_untracked() || !self.rewards.game.backdrop.read_untracked().id.is_empty()
        {
            spawn_local(self.refresh());
        }
    }

    /// Puts the tab in the history, so that a reload keeps it.
    fn note_tab(self) {
        let open = Tab::NAMED.iter().find(|(tab, _)| *tab == self.tab.get_untracked());
        open.inspect(|(_, name)| self.shell.open_screen_with(SCREEN, name));
    }

    /// A view that is made afresh when the language, the tables or the warehouse change.
    pub fn view(
        self,
        view: impl Fn(&Tables, &Stock) -> AnyView + Send + 'static,
    ) -> Live<Option<AnyView>> {
        live::view(move || Some(view(&self.tables.read(), &self.stock.read())))
    }

    /// The backend's time, in ms since 1970.
    pub fn now(self) -> i64 {
        time::now() as i64 + self.skew.get_value()
    }

    /// What an action would do, by the same function as will do it. Reactive.
    pub fn preview(self, action: &Action) -> Result<Plan, Refusal> {
        self.stock.read().plan(&self.tables.read(), action, self.now())
    }

    /// Reactive.
    pub fn is_read_only(self) -> bool {
        *self.access.read() != Access::Open
    }

    pub fn is_local(self) -> bool {
        matches!(*self.backend.read_value(), Backend::Local(_))
    }

    pub fn open_tab(self, tab: Tab) {
        self.trouble.set(None);
        self.show_tab(tab);
        self.note_tab();
    }

    /// With nothing filtered out or chosen.
    fn show_tab(self, tab: Tab) {
        self.tab.set(tab);
        self.selected.set(None);
        self.tip.set(None);
        self.filter.update(|filter| *filter = Filter { order: filter.order, ..Filter::default() });
    }

    /// Says what came of an action: in the forge, or in other words over whatever the player has gone on to.
    fn tell(self, here: Trouble, elsewhere: Phrase) {
        match self.shown.get_untracked() {
            true => self.trouble.set(Some(here)),
            false => self.shell.notify(elsewhere),
        }
    }

    pub fn mark_as_new(self, loot: &Loot) {
        self.fresh.write().extend(loot.items.iter().map(|item| item.id));
    }

    pub fn play(self, cue: Cue) {
        self.rewards.game.play_sound(cue);
    }
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
