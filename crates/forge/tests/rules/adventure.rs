//! Fights, idle loot, and the loot of fruit games.

use melonforge_forge::action::{Challenge, OneItem, Salvage};
use melonforge_forge::*;
use melonforge_game::{Autoplayer, Event, Game, Mode, Policy};

use crate::fixture::*;

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;

fn fight(stage: u32) -> Action {
    Action::Fight(Challenge { stage })
}

/// Has cleared stage 1, a day in.
fn camped() -> Fixture {
    let mut fixture = Fixture::with(Materials::default(), vec![worn(Item { star: 5, ..sword() })]);
    fixture.now = 24 * HOUR;
    fixture.refuses(Action::Claim, Refusal::NothingToTake);
    assert!(fixture.does(fight(1)).fight.unwrap().won);
    fixture
}

#[test]
fn stages_open_in_order_and_only_the_first_win_pays() {
    let mut fixture = camped();
    let stock = fixture.stock();
    assert_eq!((stock.cleared, stock.materials), (1, fixture.tables.stages[0].bounty));
    assert_eq!(stock.items[1].origin, Origin::Stage { stage: 1, monster: "caterpillar".into() });
    assert_eq!(fixture.does(fight(1)).gained, Loot::default());
    fixture.refuses(fight(3), Refusal::StageClosed);
    fixture.refuses(fight(0), Refusal::StageClosed);
}

#[test]
fn a_defeat_costs_nothing_and_nothing_lies_past_the_last_stage() {
    let mut save = save_of(RICH, Vec::new());
    save["warehouse"]["cleared"] = 29.into();
    let mut fixture = Fixture::open(&save);
    assert!(!fixture.does(fight(30)).fight.unwrap().won);
    assert_eq!((fixture.stock().cleared, fixture.stock().materials), (29, RICH));
    save["warehouse"]["cleared"] = 30.into();
    Fixture::open(&save).refuses(fight(31), Refusal::StageClosed);
}

#[test]
fn a_seed_fixes_a_fight_and_its_blows_add_up_to_its_result() {
    let tables = Tables::standard();
    let (hero, monster) = (tables.bare_hero, tables.stages[1].stats);
    let fights = (0..200).map(|seed| {
        let [fight, again] =
            [seed; 2].map(|seed| Fight::between(hero, monster, &mut Dice::new(seed, 0)));
        assert_eq!(fight, again);
        let dealt = |side| -> u32 {
            fight.blows.iter().filter(|it| it.by_hero == side).map(|it| it.damage).sum()
        };
        assert_eq!(
            (dealt(true) >= monster.health, dealt(false) >= hero.health),
            (fight.won, !fight.won)
        );
        fight.won
    });
    assert!((1..200).contains(&fights.filter(|&won| won).count()));
}

#[test]
fn idle_loot_builds_up_for_eight_hours_and_no_longer() {
    let claimed_after = |hours| {
        let mut fixture = camped();
        fixture.now += hours * HOUR;
        let loot = fixture.does(Action::Claim).gained;
        fixture.refuses(Action::Claim, Refusal::NothingToTake);
        (loot.materials.gold, loot.items.len())
    };
    assert_eq!([1, 8, 9, 900].map(claimed_after), [(240, 1), (1920, 12), (1920, 12), (1920, 12)]);
}

#[test]
fn idle_time_is_paid_at_the_rate_that_held_then() {
    let treasure = Item { star: 5, ..item("treasure-art", Quality::Legend) };
    let changes =
        [fight(2), Action::Wear(OneItem { item: 2 }), Action::TakeOff(OneItem { item: 2 })];
    let [mut eager, mut patient] = [(); 2].map(|()| {
        let gear = vec![worn(Item { star: 5, ..sword() }), treasure.clone()];
        let mut fixture = Fixture::with(Materials::default(), gear);
        fixture.does(fight(1));
        fixture
    });
    let mut golds = Vec::new();
    for change in changes {
        (eager.now, patient.now) = (eager.now + 2 * HOUR, eager.now + 2 * HOUR);
        golds.push(eager.does(Action::Claim).gained.materials.gold);
        eager.does(change.clone());
        patient.does(change);
    }
    assert!(golds[0] < golds[1] && golds[1] < golds[2], "{golds:?}");
    let loot = patient.does(Action::Claim).gained;
    assert_eq!(
        loot.items.iter().map(|it| it.level).collect::<Vec<_>>(),
        [1, 1, 1, 2, 2, 2, 2, 2, 2]
    );
    assert_eq!(patient.stock().materials, eager.stock().materials);
    assert_eq!(patient.stock().idle, eager.stock().idle);
}

#[test]
fn changing_gear_all_day_keeps_at_most_a_rate_a_minute_for_eight_hours() {
    let gear = vec![worn(Item { star: 5, ..sword() }), item("treasure-art", Quality::Rare)];
    let mut fixture = Fixture::with(Materials::default(), gear);
    fixture.does(fight(1));
    for change in [Action::Wear, Action::TakeOff].into_iter().cycle().take(2000) {
        fixture.now += MINUTE / 3;
        fixture.does(change(OneItem { item: 2 }));
    }
    assert_eq!(fixture.stock().idle.earlier.len(), 480);
}

#[test]
fn claiming_often_gives_as_much_as_claiming_once() {
    let (mut eager, mut patient) = (camped(), camped());
    for _ in 0..200 {
        eager.now += 101_000;
        eager.does(Action::Claim);
    }
    patient.now = eager.now;
    patient.does(Action::Claim);
    assert_eq!((eager.stock().materials, eager.ids()), (patient.stock().materials, patient.ids()));
}

#[test]
fn a_clock_that_is_set_back_does_not_stop_the_loot_for_good() {
    let mut fixture = camped();
    fixture.now = 0;
    fixture.does(fight(1));
    fixture.now = HOUR;
    assert_eq!(fixture.does(Action::Claim).gained.materials.gold, 240);
}

#[test]
fn an_idle_clock_is_rewound_if_it_is_ahead_by_more_than_two_servers_differ() {
    let mut fixture = camped();
    let Stock { revision, idle, .. } = fixture.stock();
    for (behind, rewound) in [(60_000, 0), (60_001, 1)] {
        fixture.warehouse.rewind_idle_clock(idle.since - behind);
        assert_eq!(fixture.stock().revision, revision + rewound as u64);
        assert_eq!(fixture.stock().idle.since, idle.since - rewound * behind);
    }
}

#[test]
fn a_game_pays_for_each_drop_that_it_showed() {
    let mut game = Game::new(Mode::Classic.rules(), melonforge_game::Origin::Free { seed: 3 });
    let (mut fixture, mut shown) = (Fixture::of(Warehouse::default()), Vec::new());
    let mut player = Autoplayer::new(Policy::Greedy, 3);
    let mut watch = |event: &Event| {
        if let Event::Merged { tier, .. } = *event {
            shown.extend(
                material_of(tier).map(|it| (it, fixture.tables.fruit_amounts[tier.index()])),
            );
        }
    };
    while player.advance(&mut game, &mut watch) {}
    let total = |material| shown.iter().filter(|it| it.0 == material).map(|it| it.1).sum();
    let loot = fixture.warehouse.reward(&fixture.tables, GameTally::of(&game), &mut fixture.dice);
    assert!(shown.len() > 10 && shown.len() == GameTally::of(&game).drops() as usize);
    assert_eq!([loot.materials, fixture.stock().materials], [Materials::from_fn(total); 2]);
    assert_eq!(loot.items, fixture.stock().items);
}

#[test]
fn higher_scores_earn_more_and_better_equipment() {
    let earned = [10, 900, 3000].map(|score| {
        let mut fixture = Fixture::of(Warehouse::default());
        for _ in 0..200 {
            let tally = GameTally { score, merged: Default::default() };
            let loot = fixture.warehouse.reward(&fixture.tables, tally, &mut fixture.dice);
            assert_eq!(fixture.tables.kind_of(&loot.items[0].template), Kind::Equipment);
        }
        let items = fixture.stock().items;
        for item in &items {
            let template = fixture.tables.template(&item.template).unwrap();
            assert!(template.qualities.contains(&item.quality) && template.from_stage == 1);
        }
        (
            items.len(),
            items.iter().filter(|it| it.quality > Quality::Common).count() * 100 / items.len(),
        )
    });
    assert_eq!(earned.map(|it| it.0), [200, 600, 1000]);
    assert!(earned[2].1 > 2 * earned[1].1, "{earned:?}");
}

#[test]
fn a_local_save_pays_for_a_game_once() {
    let mut fixture = Fixture::of(Warehouse::default());
    let tally = GameTally { score: 500, merged: [1; 11] };
    let mut pay =
        |name| fixture.warehouse.reward_once(&fixture.tables, name, tally, &mut fixture.dice);
    assert_eq!(["a", "b", "a"].map(|name| pay(name).is_some()), [true, true, false]);
}

#[test]
fn loot_past_two_thousand_items_waits_until_there_is_room() {
    let mut fixture = Fixture::with(RICH, vec![sword(); 1999]);
    let tally = GameTally { score: 3000, merged: Default::default() };
    let won = fixture.warehouse.reward(&fixture.tables, tally, &mut fixture.dice).items;
    assert_eq!((fixture.ids().len(), fixture.stock().waiting), (2000, 4));
    fixture.refuses(Action::Collect, Refusal::Full);
    fixture.does(fuse([1, 2, 3]));
    fixture.does(Action::Collect);
    assert_eq!((fixture.ids().len(), fixture.stock().waiting), (2000, 2));
    fixture.does(Action::Salvage(Salvage { items: (4..20).collect(), revision: None }));
    fixture.does(Action::Collect);
    assert!(won.iter().all(|item| fixture.stock().item(item.id) == Ok(item)));
    fixture.refuses(Action::Collect, Refusal::NothingToTake);
}
