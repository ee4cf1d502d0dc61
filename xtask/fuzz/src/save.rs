//! Forge saves: imported as the page does it, and then played.

use std::sync::LazyLock;

use melonforge_forge::action::{Challenge, Enhance, FuseAll, Lock, OneItem, Salvage};
use melonforge_forge::{
    Action, Damage, Dice, GameTally, ItemId, Kind, SaveError, Tables, Warehouse,
};
use melonforge_game::Tier;
use serde_json::Value;

const NOW: i64 = 1_800_000_000_000;
const DAY: i64 = 86_400_000;
const HARVEST: GameTally = GameTally { score: 3_000, merged: [3; Tier::COUNT] };

/// With so little room that a short save has a full warehouse, and loot that waits.
static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables { capacity: 8, ..Tables::standard() };
    tables.starting_items.iter_mut().for_each(|gift| gift.count = gift.count.min(3));
    tables
});

pub fn seeds() -> Vec<Vec<u8>> {
    let new = Warehouse::new(&TABLES);
    let mut played = new.clone();
    play(&mut played);
    let saves = [Warehouse::default(), new, played].map(|warehouse| warehouse.save());
    let short = saves.iter().map(|save| shortened(save));
    short.chain(saves.clone()).map(String::into_bytes).collect()
}

/// With few items, so that a mutation more often falls on the one that matters.
fn shortened(save: &str) -> String {
    let mut save: Value = save.parse().expect("a save is JSON");
    for list in ["items", "waiting"] {
        let items = save["warehouse"][list].as_array_mut().expect("a save has this list");
        items.dedup_by_key(|item| item["template"].clone());
        items.truncate(3);
    }
    save.to_string()
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let Ok(mut warehouse) = Warehouse::open(&TABLES, &text) else { return false };
    let is_attainable = Warehouse::import(&TABLES, &text).is_ok();
    check_stored(&warehouse);
    warehouse.supersede(&Warehouse::default());
    play(&mut warehouse);
    // Only its materials, which play adds to, can have grown past what an import allows.
    let again = Warehouse::import(&TABLES, &warehouse.save());
    assert!(!is_attainable || !matches!(again, Err(SaveError::Damaged(Damage::Item(..)))));
    true
}

/// A warehouse that does not open again is lost to its player.
fn check_stored(warehouse: &Warehouse) {
    assert_eq!(Warehouse::open(&TABLES, &warehouse.save()).as_ref(), Ok(warehouse));
    let stock = warehouse.stock();
    assert!(stock.items.len() <= TABLES.capacity as usize);
    assert!(stock.items.is_sorted_by(|older, newer| older.id < newer.id));
    assert!(stock.items.iter().all(|item| item.star <= 5 && item.enhance <= 10));
}

fn play(warehouse: &mut Warehouse) {
    let stock = warehouse.stock();
    let mut dice = Dice::new(1, 0);
    let ends = [stock.items.first(), stock.items.last()];
    for action in ends.into_iter().flatten().flat_map(|item| uses_of(item.id)) {
        perform(warehouse, &action, NOW, &mut dice);
    }
    for item in stock.upgrades(&TABLES) {
        perform(warehouse, &Action::Wear(OneItem { item }), NOW, &mut dice);
    }
    for kind in [Kind::Equipment, Kind::Manual] {
        let fusion_counts = warehouse.stock().fusion_counts(&TABLES, kind);
        let order = Action::FuseAll(FuseAll { revision: warehouse.revision(), kind });
        assert_eq!(perform(warehouse, &order, NOW, &mut dice), fusion_counts.affordable);
    }
    adventure(warehouse, &mut dice);
    check_stored(warehouse);
}

fn uses_of(item: ItemId) -> [Action; 5] {
    [
        Action::Identify(OneItem { item }),
        Action::Enhance(Enhance { item, to: None }),
        Action::Lock(Lock { item, locked: false }),
        Action::TakeOff(OneItem { item }),
        Action::Wear(OneItem { item }),
    ]
}

fn adventure(warehouse: &mut Warehouse, dice: &mut Dice) {
    let stock = warehouse.stock();
    let stage = (stock.cleared + 1).min(TABLES.stages.len() as u32);
    // This makes room for an item that waits.
    let items = stock.items.iter().filter(|item| item.is_spare()).take(1).map(|item| item.id);
    let salvage = Action::Salvage(Salvage { items: items.collect(), revision: None });
    perform(warehouse, &salvage, NOW, dice);
    perform(warehouse, &Action::Collect, NOW, dice);
    perform(warehouse, &Action::Fight(Challenge { stage }), NOW, dice);
    warehouse.reward_once(&TABLES, "a game", HARVEST, dice);
    assert_eq!(warehouse.reward_once(&TABLES, "a game", HARVEST, dice), None);
    assert!(warehouse.stock().idle_loot(&TABLES, NOW + DAY).minutes <= TABLES.idle_minutes);
    perform(warehouse, &Action::Claim, NOW + DAY, dice);
}

/// Checks that what happens is what was previewed, and gives the number of fusions.
fn perform(warehouse: &mut Warehouse, action: &Action, now: i64, dice: &mut Dice) -> u32 {
    let mut seen = warehouse.stock();
    let preview = seen.plan(&TABLES, action, now).map(|plan| (plan.cost, plan.fusions));
    let outcome = warehouse.perform(&TABLES, action, now, dice);
    assert_eq!(outcome.clone().map(|outcome| (outcome.spent, outcome.fusions)), preview);
    assert!(outcome.iter().all(|outcome| seen.apply(&outcome.change)));
    assert_eq!(seen, warehouse.stock());
    outcome.map_or(0, |outcome| outcome.fusions)
}
