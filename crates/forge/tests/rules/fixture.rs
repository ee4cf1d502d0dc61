//! A warehouse with chosen contents, and short ways to act on it.

use melonforge_forge::action::{Fuse, FuseAll};
use melonforge_forge::*;
use serde_json::{Value, json};

pub const RICH: Materials =
    Materials { iron: 90_000, stone: 90_000, gold: 9_000_000, paper: 90_000 };

pub struct Fixture {
    pub tables: Tables,
    pub warehouse: Warehouse,
    pub dice: Dice,
    pub now: i64,
}

pub fn metal(iron: u64, stone: u64, gold: u64) -> Materials {
    Materials { iron, stone, gold, paper: 0 }
}

pub fn item(template: &str, quality: Quality) -> Item {
    Tables::standard().blank(template, quality, 1, Origin::Gift)
}

pub fn sword() -> Item {
    item("wooden-sword", Quality::Common)
}

pub fn worn(item: Item) -> Item {
    Item { worn_by: Some(Wearer::Hero), ..item }
}

pub fn fuse(items: [ItemId; 3]) -> Action {
    Action::Fuse(Fuse { items, enhancement: None })
}

/// The items get the ids 1, 2, 3 and so on.
pub fn save_of(materials: Materials, items: Vec<Item>) -> Value {
    let items: Vec<_> = (1..).zip(items).map(|(id, item)| Item { id, ..item }).collect();
    let mut save: Value = Warehouse::default().save().parse().unwrap();
    let fields = json!({ "lastId": items.len(), "items": items, "materials": materials });
    save["warehouse"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    save
}

impl Fixture {
    pub fn with(materials: Materials, items: Vec<Item>) -> Self {
        Self::open(&save_of(materials, items))
    }

    pub fn open(save: &Value) -> Self {
        Self::of(Warehouse::open(&Tables::standard(), &save.to_string()).unwrap())
    }

    pub fn of(warehouse: Warehouse) -> Self {
        Self { tables: Tables::standard(), warehouse, dice: Dice::new(1, 0), now: 0 }
    }

    pub fn stock(&self) -> Stock {
        self.warehouse.stock()
    }

    pub fn ids(&self) -> Vec<ItemId> {
        self.stock().items.iter().map(|item| item.id).collect()
    }

    pub fn stars(&self) -> Vec<u8> {
        self.stock().items.iter().map(|item| item.star).collect()
    }

    pub fn fuse_all(&self, kind: Kind) -> Action {
        Action::FuseAll(FuseAll { revision: self.stock().revision, kind })
    }

    #[track_caller]
    pub fn does(&mut self, action: Action) -> Outcome {
        self.warehouse.perform(&self.tables, &action, self.now, &mut self.dice).unwrap()
    }

    /// Also checks that the preview says the same, and that nothing has changed.
    #[track_caller]
    pub fn refuses(&mut self, action: Action, reason: Refusal) {
        let before = self.warehouse.clone();
        assert_eq!(before.stock().plan(&self.tables, &action, self.now), Err(reason));
        assert_eq!(
            self.warehouse.perform(&self.tables, &action, self.now, &mut self.dice),
            Err(reason)
        );
        assert_eq!(self.warehouse, before);
    }
}
