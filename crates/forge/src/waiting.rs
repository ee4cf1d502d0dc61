//! Lets a backend store waiting items apart from the save, so that an action costs the same however
//! many there are.

use crate::action::Action;
use crate::item::Item;
use crate::tables::Tables;
use crate::warehouse::Warehouse;

impl Warehouse {
    /// Gives up the waiting items for the caller to store. They are still counted, but
    /// [`save`](Self::save) has neither them nor [their number](Self::waiting_apart).
    pub fn store_waiting_apart(&mut self) -> Vec<Item> {
        self.waiting_apart += self.waiting.len() as u32;
        std::mem::take(&mut self.waiting)
    }

    /// How many waiting items are stored apart.
    pub fn waiting_apart(&self) -> u32 {
        self.waiting_apart
    }

    /// Tells a save that has just been opened how many those are.
    pub fn with_waiting_apart(self, waiting_apart: u32) -> Self {
        Self { waiting_apart, ..self }
    }

    /// How many of the oldest of them must be [brought back](Self::bring_back) before `action` is performed.
    pub fn waiting_needed_for(&self, tables: &Tables, action: &Action) -> u32 {
        let room = tables.capacity.saturating_sub(self.items.len() as u32);
        if matches!(action, Action::Collect) { room.min(self.waiting_apart) } else { 0 }
    }

    /// Takes back the oldest items that were stored apart, in any order.
    pub fn bring_back(&mut self, mut oldest: Vec<Item>) {
        self.waiting_apart = self.waiting_apart.saturating_sub(oldest.len() as u32);
        oldest.sort_by_key(|item| item.id);
        self.waiting.splice(..0, oldest);
    }
}
