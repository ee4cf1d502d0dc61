//! Which of a page's items the grid shows, and in what order.

use melonforge_forge::{FUSED_FROM, Item, ItemId, Kind, Quality, Slot, Stock, Tables};

use crate::forge::text;
use crate::ui::language::Language;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Quality,
    Stars,
    Level,
    Newest,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub slot: Option<Slot>,
    pub quality: Option<Quality>,
    pub fusable: bool,
    pub search: String,
    pub order: Order,
}

impl Filter {
    /// Whether it can leave anything out.
    pub fn narrows(&self) -> bool {
        self.slot.is_some()
            || self.quality.is_some()
            || self.fusable
            || !self.search.trim().is_empty()
    }

    /// Each item that passes, with the number of eligible items in its group, or 0 if it is not one.
    pub fn apply(&self, kind: Kind, tables: &Tables, stock: &Stock) -> Vec<(ItemId, usize)> {
        let (groups, templates) = (stock.groups(tables), self.templates(kind, tables));
        let mut keyed = Vec::new();
        for item in
            stock.items.iter().filter(|item| self.quality.is_none_or(|it| it == item.quality))
        {
            let Some(place) = templates.iter().position(|id| *id == item.template) else {
                continue;
            };
            let like = groups.get(&item.group()).filter(|_| item.is_spare()).map_or(0, Vec::len);
            if !self.fusable || like >= FUSED_FROM {
                keyed.push((self.order.key(item, place as u32), like));
            }
        }
        keyed.sort_unstable();
        keyed.into_iter().map(|([.., id], like)| (id, like)).collect()
    }

    /// Those that pass, by slot. A search finds a name in either language.
    fn templates<'a>(&self, kind: Kind, tables: &'a Tables) -> Vec<&'a str> {
        let wanted = self.search.trim().to_lowercase();
        let is_named = |id: &str| {
            let name = |language| text::name_in(language, id).to_lowercase();
            Language::ALL.into_iter().any(|it| name(it).contains(&wanted))
        };
        let slots = Slot::EQUIPMENT.into_iter().chain([Slot::Manual]);
        let slots =
            slots.filter(|&slot| slot.kind() == kind && self.slot.is_none_or(|it| it == slot));
        let templates =
            slots.flat_map(|slot| tables.templates.iter().filter(move |it| it.slot == slot));
        templates.map(|template| template.id.as_str()).filter(|id| is_named(id)).collect()
    }
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Quality, Self::Stars, Self::Level, Self::Newest];

    /// It ends in the id. Like items stay together where the order allows, oldest first as fusion takes them.
    fn key(self, item: &Item, template: u32) -> [u32; 4] {
        // Inverting the bits puts the highest first.
        let [quality, star, level] =
            [item.quality as u32, item.star.into(), item.level].map(|it| !it);
        match self {
            Self::Quality => [quality, template, star, item.id],
            Self::Stars => [star, quality, template, item.id],
            Self::Level => [level, quality, template, item.id],
            Self::Newest => [!item.id, 0, 0, item.id],
        }
    }
}
