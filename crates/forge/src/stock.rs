//! A warehouse as its owner sees it, and the changes that keep that copy up to date.

use crate::idle::Idle;
use crate::item::{Item, ItemId};
use crate::materials::Materials;
use crate::refusal::Refusal;

data! {
    /// All that a player may know of their warehouse.
    #[derive(Default)]
    pub struct Stock {
        /// It grows by one with every change.
        pub revision: u64,
        /// What there is to pay with.
        pub materials: Materials,
        /// Equipment and manuals, oldest first.
        pub items: Vec<Item>,
        /// How many more found the warehouse full, and wait to be collected.
        pub waiting: u32,
        /// The best stage that has been cleared, or 0.
        pub cleared: u32,
        /// The clock of that stage's loot.
        pub idle: Idle,
    }

    /// What turns one revision of a warehouse into the next.
    pub struct Change {
        /// The new one, with only those items that are new or different.
        pub stock: Stock,
        /// The ids of the items that are gone.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
        pub removed: Vec<ItemId>,
    }
}

impl Stock {
    /// The item with this id.
    pub fn item(&self, id: ItemId) -> Result<&Item, Refusal> {
        let place = self.items.binary_search_by_key(&id, |item| item.id);
        place.map(|place| &self.items[place]).map_err(|_| Refusal::NoSuchItem(id))
    }

    /// The item with this id, if it may be used up.
    pub fn spare(&self, id: ItemId) -> Result<&Item, Refusal> {
        match self.item(id)? {
            Item { worn_by: Some(_), .. } => Err(Refusal::Worn(id)),
            Item { locked: true, .. } => Err(Refusal::Locked(id)),
            item => Ok(item),
        }
    }

    /// The items with these ids, oldest first, if all may be used up.
    pub(crate) fn spares(&self, ids: &[ItemId]) -> Result<Vec<&Item>, Refusal> {
        let mut items = ids.iter().map(|&id| self.spare(id)).collect::<Result<Vec<_>, _>>()?;
        items.sort_by_key(|item| item.id);
        match items.windows(2).find(|pair| pair[0].id == pair[1].id) {
            Some(pair) => Err(Refusal::NamedTwice(pair[0].id)),
            None => Ok(items),
        }
    }

    /// What the hero wears and practises.
    pub fn worn(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.worn_by.is_some())
    }

    /// Moves on by one revision. False, with nothing changed, if `change` is not the next.
    pub fn apply(&mut self, change: &Change) -> bool {
        let is_next = change.stock.revision == self.revision + 1;
        if is_next {
            let mut items = std::mem::take(&mut self.items);
            items.retain(|item| {
                change.removed.binary_search(&item.id).is_err()
                    && change.stock.item(item.id).is_err()
            });
            *self = change.stock.clone();
            self.items.append(&mut items);
            self.items.sort_by_key(|item| item.id);
        }
        is_next
    }

    pub(crate) fn change_to(&self, mut stock: Self) -> Change {
        let ids = self.items.iter().map(|item| item.id);
        let removed = ids.filter(|&id| stock.item(id).is_err()).collect();
        stock.items.retain(|item| self.item(item.id) != Ok(item));
        Change { stock, removed }
    }
}
