//! Three into one.

use melonforge_forge::Quality::*;
use melonforge_forge::*;

use crate::fixture::*;

fn starred(star: u8) -> Item {
    Item { star, ..sword() }
}

#[test]
fn three_items_and_the_price_become_one_with_a_star_more() {
    let affixes = vec![Bonus { stat: Stat::Speed, value: 999 }];
    let items = [(3, 0), (7, 4), (2, 0)].map(|(level, enhance)| Item {
        level,
        enhance,
        affixes: affixes.clone(),
        ..sword()
    });
    let mut fixture = Fixture::with(metal(10, 6, 1000), items.into());
    let outcome = fixture.does(fuse([3, 1, 2]));
    let stock = fixture.stock();
    assert_eq!((outcome.spent, stock.materials), (metal(8, 6, 600), metal(2, 0, 400)));
    assert_eq!((outcome.change.removed, &outcome.gained.items), (vec![1, 2, 3], &stock.items));
    let [result] = &stock.items[..] else { panic!("{stock:?}") };
    assert_eq!((result.template.as_str(), result.quality), ("wooden-sword", Common));
    assert_eq!((result.id, result.star, result.level, result.enhance), (4, 1, 7, 0));
    assert_eq!(result.base, [Bonus { stat: Stat::Attack, value: 15 }]);
    assert_eq!((&result.origin, result.affixes.len()), (&Origin::Fused, 1));
    assert_ne!(result.affixes, affixes);
}

#[test]
fn the_price_doubles_with_each_star_and_is_multiplied_by_quality() {
    for (quality, star, price) in [
        (Common, 0, metal(8, 6, 600)),
        (Fine, 0, metal(10, 8, 750)),
        (Rare, 0, metal(13, 10, 960)),
        (Epic, 0, metal(18, 13, 1320)),
        (Legend, 0, metal(24, 18, 1800)),
        (Common, 1, metal(16, 12, 1200)),
        (Rare, 1, metal(26, 19, 1920)),
        (Legend, 4, metal(384, 288, 28_800)),
    ] {
        let mut fixture =
            Fixture::with(RICH, vec![Item { star, ..item("frost-sabre", quality) }; 3]);
        assert_eq!(fixture.does(fuse([1, 2, 3])).spent, price, "{quality:?} ★{star}");
    }
}

#[test]
fn the_tables_that_are_handed_in_set_the_price() {
    let mut fixture = Fixture::with(RICH, vec![sword(); 3]);
    (fixture.tables.fuse_cost[0], fixture.tables.fuse_quality_mul.common) = (metal(1, 2, 3), 10.0);
    assert_eq!(fixture.does(fuse([1, 2, 3])).spent, metal(10, 20, 30));
}

#[test]
fn a_refusal_says_what_is_lacking_and_changes_nothing() {
    let mut fixture = Fixture::with(metal(3, 6, 100), vec![sword(); 3]);
    fixture.refuses(fuse([1, 2, 3]), Refusal::Lacking(metal(5, 0, 500)));
    fixture.refuses(fixture.fuse_all(Kind::Equipment), Refusal::Lacking(metal(5, 0, 500)));
    fixture.refuses(fuse([1, 2, 2]), Refusal::NamedTwice(2));
    fixture.refuses(fuse([1, 2, 4]), Refusal::NoSuchItem(4));
    let reason = Refusal::Lacking(metal(5, 0, 500)).to_string();
    assert_eq!(reason, "too few materials: 5 iron, 500 gold more needed");
}

#[test]
fn five_stars_is_the_top() {
    let mut fixture = Fixture::with(RICH, vec![starred(4); 9]);
    assert_eq!(fixture.does(fixture.fuse_all(Kind::Equipment)).fusions, 3);
    assert_eq!(fixture.stars(), [5, 5, 5]);
    fixture.refuses(fuse([10, 11, 12]), Refusal::TopStar);
    fixture.refuses(fixture.fuse_all(Kind::Equipment), Refusal::TooFewItems);
    assert!(fixture.stock().groups(&fixture.tables).is_empty());
}

#[test]
fn items_that_differ_in_template_quality_or_stars_do_not_fuse() {
    for other in [item("straw-hat", Common), item("wooden-sword", Fine), starred(1)] {
        let mut fixture = Fixture::with(RICH, vec![sword(), sword(), other]);
        fixture.refuses(fuse([1, 2, 3]), Refusal::MixedGroup);
        fixture.refuses(fixture.fuse_all(Kind::Equipment), Refusal::TooFewItems);
    }
}

#[test]
fn a_new_players_nine_swords_chain_into_one_two_star_in_four_fusions() {
    let mut fixture = Fixture::of(Warehouse::new(&Tables::standard()));
    let swords = |stock: Stock| -> Vec<_> {
        stock.items.into_iter().filter(|item| item.template == "wooden-sword").collect()
    };
    let before = swords(fixture.stock());
    assert!(before.len() == 9 && before.iter().all(|it| it.is_spare() && it.quality == Common));
    let outcome = fixture.does(fixture.fuse_all(Kind::Equipment));
    assert_eq!((outcome.fusions, outcome.spent), (4, metal(40, 30, 3000)));
    assert_eq!(swords(fixture.stock()).iter().map(|it| it.star).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_result_joins_the_next_round_as_its_newest() {
    let mut items = vec![Item { level: 9, ..sword() }; 3];
    items.extend(vec![starred(1); 3]);
    let mut fixture = Fixture::with(RICH, items);
    let made = fixture.does(fixture.fuse_all(Kind::Equipment)).gained.items;
    assert_eq!(made.iter().map(|it| (it.star, it.level)).collect::<Vec<_>>(), [(1, 9), (2, 1)]);
}

#[test]
fn fuse_all_does_what_the_materials_allow_from_low_stars_up() {
    let mut items = vec![Item { star: 1, ..item("straw-hat", Common) }; 3];
    items.extend(vec![sword(); 9]);
    let mut fixture = Fixture::with(metal(23, 99, 9999), items);
    let fusion_counts = fixture.stock().fusion_counts(&fixture.tables, Kind::Equipment);
    assert_eq!(fusion_counts, FusionCounts { possible: 5, affordable: 2 });
    let outcome = fixture.does(fixture.fuse_all(Kind::Equipment));
    assert_eq!((outcome.fusions, fixture.stock().materials), (2, metal(7, 87, 8799)));
    assert_eq!(fixture.ids(), [1, 2, 3, 10, 11, 12, 13, 14]);
}

#[test]
fn fuse_all_passes_over_a_dear_group_to_a_cheaper_one() {
    let mut items = vec![item("dragon-blade", Legend); 3];
    items.extend(vec![starred(1); 3]);
    let mut fixture = Fixture::with(metal(20, 99, 9999), items);
    assert_eq!(fixture.does(fixture.fuse_all(Kind::Equipment)).change.removed, [4, 5, 6]);
}

#[test]
fn worn_and_locked_items_are_left_out_and_the_oldest_three_are_taken() {
    let mut items = vec![worn(sword()), Item { locked: true, ..sword() }];
    items.extend(vec![sword(); 4]);
    let mut fixture = Fixture::with(RICH, items.clone());
    fixture.refuses(fuse([1, 3, 4]), Refusal::Worn(1));
    fixture.refuses(fuse([2, 3, 4]), Refusal::Locked(2));
    fixture.refuses(fuse([3, 4, 6]), Refusal::NotOldest);
    fixture.refuses(fuse([4, 5, 6]), Refusal::NotOldest);
    fixture.does(fuse([3, 4, 5]));
    assert_eq!(fixture.ids(), [1, 2, 6, 7]);
    let mut fixture = Fixture::with(RICH, items);
    fixture.does(fixture.fuse_all(Kind::Equipment));
    assert_eq!(fixture.ids(), [1, 2, 6, 7]);
}

#[test]
fn a_stale_fuse_all_is_refused() {
    let mut fixture = Fixture::with(RICH, vec![sword(); 6]);
    let previewed = fixture.fuse_all(Kind::Equipment);
    fixture.does(Action::Lock(action::Lock { item: 6, locked: true }));
    fixture.refuses(previewed, Refusal::Changed);
}

#[test]
fn enhancement_that_was_not_shown_is_not_melted_down() {
    let mut fixture = Fixture::with(RICH, vec![sword(), Item { enhance: 8, ..sword() }, sword()]);
    let shown = |sum| Action::Fuse(action::Fuse { items: [1, 2, 3], enhancement: Some(sum) });
    fixture.refuses(shown(0), Refusal::Changed);
    fixture.does(shown(8));
}

#[test]
fn a_quality_that_the_template_no_longer_drops_in_is_kept() {
    let mut fixture = Fixture::with(RICH, vec![item("wooden-sword", Legend); 3]);
    assert!(!fixture.tables.template("wooden-sword").unwrap().qualities.contains(&Legend));
    let result = fixture.does(fuse([1, 2, 3])).gained.items.remove(0);
    assert_eq!((result.quality, result.star, result.affixes.len()), (Legend, 1, 4));
}

#[test]
fn manuals_fuse_by_the_same_rule_for_paper_and_gold_on_their_own_page() {
    let mut items = vec![item("iron-rind-art", Rare); 9];
    items.extend(vec![sword(); 3]);
    let mut fixture = Fixture::with(RICH, items);
    let outcome = fixture.does(fixture.fuse_all(Kind::Manual));
    assert_eq!(outcome.spent, Materials { paper: 3 * 13 + 26, ..metal(0, 0, 3 * 960 + 1920) });
    assert_eq!((fixture.ids(), fixture.stars()), (vec![10, 11, 12, 13], vec![0, 0, 0, 2]));
}
