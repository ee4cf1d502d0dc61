//! Stats, identifying, enhancing, salvaging and wearing.

use melonforge_forge::Quality::*;
use melonforge_forge::action::{Challenge, Enhance, OneItem, Salvage};
use melonforge_forge::*;

use crate::fixture::*;

fn attack(value: u32) -> Bonus {
    Bonus { stat: Stat::Attack, value }
}

fn salvage(items: &[ItemId]) -> Action {
    Action::Salvage(Salvage { items: items.into(), revision: None })
}

#[test]
fn stars_and_enhancement_give_the_same_number_on_the_card_and_in_battle() {
    let percents = [0, 20, 36, 50, 63, 76, 88, 100, 111, 122, 132];
    for (star, (enhance, percent)) in
        (0..=5).flat_map(|star| (0..).zip(percents).map(move |it| (star, it)))
    {
        let blade = worn(Item { star, enhance, base: vec![attack(22)], ..sword() });
        let mut fixture = Fixture::with(RICH, vec![blade.clone()]);
        let (exact, divisor) = (22 * (100 + percent) * 3u32.pow(star.into()), 100 << star);
        let expected = (exact + divisor / 2) / divisor;
        assert_eq!(fixture.tables.raised(&blade, attack(22)), attack(expected));
        let fight = fixture.does(Action::Fight(Challenge { stage: 1 })).fight.unwrap();
        assert_eq!(fight.hero.attack, fixture.tables.bare_hero.attack + expected);
        let (hero, monster) = (f64::from(fight.hero.attack), f64::from(fight.monster.defence));
        let first = fight.blows[0];
        let force =
            f64::from(first.damage >> u32::from(first.critical)) * (hero + monster) / hero / hero;
        assert!(first.by_hero && (0.82..1.18).contains(&force), "{force}");
    }
}

#[test]
fn affixes_are_hidden_and_idle_until_identified() {
    let hidden = worn(Item { affixes: vec![attack(500)], ..item("wooden-sword", Fine) });
    let mut fixture = Fixture::with(metal(0, 0, 100), vec![hidden]);
    let before = fixture.stock();
    assert!(before.items[0].affixes.is_empty() && before.hero(&fixture.tables).attack < 500);
    let locking = fixture.does(Action::Lock(action::Lock { item: 1, locked: true }));
    assert!(locking.change.stock.items[0].affixes.is_empty());
    assert_eq!(fixture.does(Action::Identify(OneItem { item: 1 })).spent, metal(0, 0, 60));
    assert_eq!(fixture.stock().items[0].affixes, [attack(500)]);
    assert_eq!(
        fixture.stock().hero(&fixture.tables).attack,
        before.hero(&fixture.tables).attack + 500
    );
    fixture.refuses(Action::Identify(OneItem { item: 1 }), Refusal::Identified);
}

#[test]
fn enhancement_stops_at_ten_and_never_charges_for_a_level_that_was_not_shown() {
    let mut fixture = Fixture::with(RICH, vec![sword()]);
    for to in 1..=10 {
        fixture.refuses(Action::Enhance(Enhance { item: 1, to: Some(to - 1) }), Refusal::Changed);
        fixture.does(Action::Enhance(Enhance { item: 1, to: Some(to) }));
    }
    fixture.refuses(Action::Enhance(Enhance { item: 1, to: None }), Refusal::TopEnhancement);
    assert_eq!(RICH.beyond(fixture.stock().materials), metal(110, 55, 6600));
    assert_eq!(fixture.does(salvage(&[1])).gained.materials, metal(56, 29, 3340));
}

#[test]
fn salvaging_takes_all_or_none_and_never_a_worn_or_locked_item() {
    let items =
        vec![worn(sword()), Item { locked: true, ..sword() }, sword(), Item { star: 2, ..sword() }];
    let mut fixture = Fixture::with(Materials::default(), items);
    fixture.refuses(salvage(&[3, 1]), Refusal::Worn(1));
    fixture.refuses(salvage(&[3, 2]), Refusal::Locked(2));
    fixture.refuses(salvage(&[3, 4, 3]), Refusal::NamedTwice(3));
    fixture.refuses(salvage(&[]), Refusal::NothingToTake);
    fixture
        .refuses(Action::Salvage(Salvage { items: vec![3], revision: Some(7) }), Refusal::Changed);
    fixture.does(salvage(&[4, 3]));
    assert_eq!((fixture.ids(), fixture.stock().materials), (vec![1, 2], metal(10, 10, 400)));
}

#[test]
fn the_hero_wears_one_item_in_a_slot_and_one_manual_of_a_template() {
    let names = [
        "wooden-sword",
        "bamboo-sword",
        "straw-hat",
        "treasure-art",
        "evergreen-art",
        "treasure-art",
    ];
    let mut fixture = Fixture::with(RICH, names.map(|name| item(name, Fine)).into());
    (1..=6).for_each(|item| _ = fixture.does(Action::Wear(OneItem { item })));
    fixture.does(Action::TakeOff(OneItem { item: 3 }));
    assert_eq!(fixture.stock().worn().map(|item| item.id).collect::<Vec<_>>(), [2, 5, 6]);
}

#[test]
fn the_upgrades_are_the_strongest_of_each_slot_that_are_not_worn_yet() {
    let starred = |star| Item { star, ..sword() };
    let hat = item("straw-hat", Common);
    let items = vec![
        starred(1),
        starred(3),
        starred(2),
        hat.clone(),
        worn(hat),
        item("treasure-art", Common),
    ];
    let fixture = Fixture::with(RICH, items);
    assert_eq!(fixture.stock().upgrades(&fixture.tables), [2, 6]);
}

#[test]
fn a_set_gives_its_bonuses_at_two_four_and_six_pieces() {
    let tables = Tables::standard();
    let pieces =
        tables.templates.iter().filter(|template| template.set.as_deref() == Some("bamboo"));
    let gear: Vec<_> = pieces.map(|it| Item { base: Vec::new(), ..item(&it.id, Fine) }).collect();
    let stats = [1, 2, 3, 4, 5, 6].map(|count| {
        let hero = tables.hero_in(&gear[..count].iter().collect::<Vec<_>>());
        (hero.health, hero.speed, hero.attack)
    });
    assert_eq!(
        stats,
        [(80, 100, 10), (86, 100, 10), (86, 100, 10), (86, 108, 10), (86, 108, 10), (86, 108, 12)]
    );
}
