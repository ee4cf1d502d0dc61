//! The forge's state, and what can be done in it. Its screens are in `screens/forge`.

mod acting;
mod filter;
mod keeper;
mod local;
mod remote;
mod transfer;
mod trouble;

use leptos::prelude::*;
use melonforge_forge::{Action, Item, ItemId, Kind, Loot, Plan, Refusal, Stock, Tables, Warehouse};
use wasm_bindgen_futures::spawn_local;

use crate::browser::{page, time};
use crate::link;
use crate::live::{self, Live};
use crate::text::Language;
use crate::text::forge::{ForgeText, Words};
pub use filter::{Filter, Order};
use keeper::Keeper;
pub use trouble::Trouble;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Items(Kind),
    Hero,
    Adventure,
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
pub struct Forge {
    pub language: RwSignal<Language>,
    /// Whether the page has the forge on show.
    pub shown: RwSignal<bool>,
    /// The id of the board's backdrop.
    pub backdrop: RwSignal<String>,
    pub access: RwSignal<Access>,
    /// The keeper's, by which every preview is made.
    pub tables: RwSignal<Tables>,
    pub stock: RwSignal<Stock>,
    pub tab: RwSignal<Tab>,
    pub filter: RwSignal<Filter>,
    pub selected: RwSignal<Option<ItemId>>,
    /// Loot that is marked as new, until the forge is next closed.
    pub fresh: RwSignal<Vec<ItemId>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// What has gone wrong, until it is dismissed, the tab changes or the next action starts.
    pub trouble: RwSignal<Option<Trouble>>,
    /// The item that the tooltip is about, and the left, top, right and bottom of its picture.
    pub tip: RwSignal<Option<(Item, [f64; 4])>>,
    /// While an action is under way no other starts, so a double click is one action.
    pub busy: RwSignal<bool>,
    /// How many ms the keeper's clock is ahead of this device's.
    skew: StoredValue<i64>,
    keeper: StoredValue<Keeper, LocalStorage>,
}

impl Forge {
    pub fn open() -> Self {
        let forge = Self {
            language: RwSignal::new(Language::English),
            shown: RwSignal::default(),
            backdrop: RwSignal::default(),
            access: RwSignal::new(Access::Loading),
            // Never shown: nothing is until the keeper has answered.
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
            skew: StoredValue::default(),
            keeper: StoredValue::new_local(Keeper::of_page()),
        };
        forge.follow_page();
        link::READY.send([link::FORGE]);
        forge
    }

    fn follow_page(self) {
        let games = StoredValue::new(String::new());
        link::FORGE_STATE.listen(move |[language, secret, backdrop, count, shown]| {
            let (shown, was_shown) = (!shown.is_empty(), self.shown.get_untracked());
            let has_played = std::mem::replace(&mut *games.write_value(), count.clone()) != count;
            if self.keeper.write_value().sign_in(secret) {
                self.access.set(Access::Loading);
                self.selected.set(None);
                self.fresh.write().clear();
            }
            set_if_new(self.language, Language::best_of(&[language]));
            set_if_new(self.backdrop, backdrop);
            if shown != was_shown {
                self.shown.set(shown);
                self.dialog.set(None);
                self.tip.set(None);
                self.fresh.write().retain(|_| shown);
            }
            if has_played && !self.is_local() {
                self.catch_up();
            } else if !was_shown {
                self.look_again();
            }
        });
        link::PAY.listen(move |[name, harvest]| spawn_local(self.pay(name, harvest)));
        // Another tab or device may have changed things meanwhile, or the server may have come or gone.
        for event in ["focus", "online", "offline"] {
            page::listen(event, move |_: &web_sys::Event| self.look_again());
        }
    }

    /// The catalogue in use. Reactive.
    pub fn text(self) -> &'static ForgeText {
        ForgeText::of(self.language.get())
    }

    /// One phrase, for a view, that follows the language.
    pub fn say(self, words: Words) -> Live<String> {
        live::text(move || words(self.text()))
    }

    /// A view that is made afresh when the language, the tables or the warehouse change.
    pub fn part(
        self,
        view: impl Fn(&'static ForgeText, &Tables, &Stock) -> AnyView + Send + 'static,
    ) -> Live<Option<AnyView>> {
        live::part(move || Some(view(self.text(), &self.tables.read(), &self.stock.read())))
    }

    /// The keeper's time, in ms since 1970.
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
        matches!(*self.keeper.read_value(), Keeper::Local(_))
    }

    pub fn open_tab(self, tab: Tab) {
        self.tab.set(tab);
        self.trouble.set(None);
        self.selected.set(None);
        self.tip.set(None);
        self.filter.update(|filter| *filter = Filter { order: filter.order, ..Filter::default() });
    }

    pub fn mark_as_new(self, loot: &Loot) {
        self.fresh.write().extend(loot.items.iter().map(|item| item.id));
    }

    pub fn play(self, cue: &str) {
        link::CUE.send([cue]);
    }
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
