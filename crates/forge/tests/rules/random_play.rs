//! Whatever a player does, the books balance and each preview is what happens.

use std::collections::BTreeSet;

use melonforge_forge::action::{Challenge, Enhance, Lock, OneItem, Salvage};
use melonforge_forge::*;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::fixture::*;

const KINDS_OF_STEP: u8 = 13;

/// `None` is a fruit game.
fn action(fixture: &Fixture, kind: u8, picks: [usize; 3]) -> Option<Action> {
    let stock = fixture.stock();
    let ids =
        picks.map(|pick| stock.items.get(pick % (stock.items.len() + 1)).map_or(0, |it| it.id));
    let item = ids[0];
    let group = stock.item(item).map(|item| stock.members(&fixture.tables, item.group()));
    Some(match kind {
        0 => Action::Identify(OneItem { item }),
        1 => Action::Enhance(Enhance { item, to: None }),
        2 => Action::Lock(Lock { item, locked: picks[1].is_multiple_of(2) }),
        3 => Action::Salvage(Salvage { items: ids[..picks[1] % 3].into(), revision: None }),
        4 => Action::Wear(OneItem { item }),
        5 => Action::TakeOff(OneItem { item }),
        6 => fuse(group.ok().and_then(|ids| ids.first_chunk().copied()).unwrap_or(ids)),
        7 => fixture.fuse_all(Kind::Equipment),
        8 => fixture.fuse_all(Kind::Manual),
        9 => Action::Collect,
        10 => Action::Fight(Challenge { stage: stock.cleared + picks[0] as u32 % 3 }),
        11 => Action::Claim,
        _ => return None,
    })
}

/// In the ★0 items that went into them.
fn weight<'a>(items: impl IntoIterator<Item = &'a Item>) -> u32 {
    items.into_iter().map(|item| 3u32.pow(item.star.into())).sum()
}

fn count(stock: &Stock) -> usize {
    stock.items.len() + stock.waiting as usize
}

fn without_dice(item: &Item) -> Item {
    Item { id: 0, affixes: Vec::new(), ..item.clone() }
}

fn check_outcome(before: &Stock, plan: &Plan, outcome: &Outcome, after: &Stock) {
    let Outcome { spent, gained, change, .. } = outcome;
    assert_eq!(before.materials + gained.materials, after.materials + *spent);
    assert_eq!(count(before) + gained.items.len(), count(after) + change.removed.len());
    if outcome.fusions > 0 {
        assert_eq!(count(before), count(after) + 2 * outcome.fusions as usize);
        assert_eq!(
            weight(change.removed.iter().map(|&id| before.item(id).unwrap())),
            weight(&gained.items)
        );
    }
    assert!(change.removed.iter().all(|&id| before.item(id).unwrap().is_spare()));

    assert_eq!(
        (plan.cost, &plan.removed, plan.fusions),
        (*spent, &change.removed, outcome.fusions)
    );
    for item in &plan.changed {
        assert_eq!(without_dice(item), without_dice(after.item(item.id).unwrap()));
    }
    if plan.fight.is_none() {
        let (made, found) = gained.items.split_at(plan.made.len());
        assert_eq!(made.iter().map(without_dice).collect::<Vec<_>>(), plan.made);
        assert_eq!((plan.gain, plan.finds.len()), (gained.materials, found.len()));
    }

    let mut page = before.clone();
    assert!(page.apply(change) && !page.apply(change));
    assert_eq!(&page, after);
}

/// Gives whether it was allowed.
fn step(fixture: &mut Fixture, action: Option<Action>) -> bool {
    let before = fixture.stock();
    let Some(action) = action else {
        let tally = GameTally { score: 2000, merged: [2; 11] };
        let loot = fixture.warehouse.reward(&fixture.tables, tally, &mut fixture.dice);
        assert_eq!(before.materials + loot.materials, fixture.stock().materials);
        assert_eq!(count(&before) + loot.items.len(), count(&fixture.stock()));
        return true;
    };
    match before.plan(&fixture.tables, &action, fixture.now) {
        Ok(plan) => check_outcome(&before, &plan, &fixture.does(action), &fixture.stock()),
        Err(reason) => {
            fixture.refuses(action, reason);
            return false;
        }
    }
    true
}

#[test]
fn items_and_materials_always_balance_and_each_preview_equals_its_result() {
    let config =
        ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() };
    let steps = prop::collection::vec(
        (0..KINDS_OF_STEP, [0..999usize, 0..999, 0..999], 0..9_000_000i64),
        150,
    );
    let allowed = std::cell::RefCell::new(BTreeSet::new());
    let play = |(seed, steps): (u64, Vec<_>)| {
        let mut fixture = Fixture::of(Warehouse::new(&Tables::standard()));
        // Small, so that it fills.
        (fixture.tables.capacity, fixture.dice) = (30, Dice::new(seed, 0));
        for (kind, picks, pause) in steps {
            fixture.now += pause;
            let action = action(&fixture, kind, picks);
            if step(&mut fixture, action) {
                allowed.borrow_mut().insert(kind);
            }
        }
        prop_assert_eq!(
            Warehouse::import(&fixture.tables, &fixture.warehouse.save()),
            Ok(fixture.warehouse)
        );
        Ok(())
    };
    TestRunner::new(config).run(&(any::<u64>(), steps), play).unwrap();
    assert_eq!(allowed.borrow().len(), usize::from(KINDS_OF_STEP));
}
