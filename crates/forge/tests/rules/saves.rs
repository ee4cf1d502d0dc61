//! A warehouse as text.

use melonforge_forge::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::fixture::*;

fn open(text: &str) -> Result<Warehouse, SaveError> {
    Warehouse::open(&Tables::standard(), text)
}

#[test]
fn an_item_saved_with_no_star_field_has_no_stars() {
    let mut save = save_of(RICH, vec![Item { star: 3, ..sword() }, sword(), sword()]);
    save["warehouse"]["items"][0].as_object_mut().unwrap().remove("star").unwrap();
    let mut fixture = Fixture::open(&save);
    assert_eq!(fixture.stars(), [0, 0, 0]);
    assert_eq!(fixture.does(fuse([1, 2, 3])).gained.items[0].star, 1);
}

#[test]
fn a_save_opens_whole_also_after_an_editor_has_had_it() {
    let warehouse = Warehouse::new(&Tables::standard());
    let pretty = format!("{:#}\n", warehouse.save().parse::<Value>().unwrap());
    for text in [warehouse.save(), pretty.replace('\n', "\r\n")] {
        assert_eq!(open(&text).as_ref(), Ok(&warehouse));
    }
}

#[test]
fn a_save_that_cannot_be_used_says_why() {
    let sound = save_of(RICH, vec![worn(sword()), sword()]);
    let (damaged, second) =
        (SaveError::Damaged, |fault| SaveError::Damaged(Damage::Item(2, fault)));
    for (place, value, error) in [
        ("/version", json!(2), SaveError::Newer),
        ("/format", json!("melonforge-skin"), SaveError::NotASave),
        ("/warehouse/cleared", json!(31), damaged(Damage::NoSuchStage(31))),
        ("/warehouse/revision", json!(u64::MAX), damaged(Damage::TooMuch)),
        ("/warehouse/items/1/star", json!(6), second(ItemFault::Stars)),
        ("/warehouse/items/1/enhance", json!(11), second(ItemFault::Enhancement)),
        ("/warehouse/items/1/template", json!("<b>"), second(ItemFault::Template)),
        ("/warehouse/items/1/wornBy", json!("hero"), second(ItemFault::Worn)),
        ("/warehouse/items/1/id", json!(1), damaged(Damage::Item(1, ItemFault::Id))),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(place).unwrap() = value;
        assert_eq!(open(&save.to_string()), Err(error), "{place}");
    }
    assert_eq!(
        open(r#"{"format":"melonforge-forge","version":2,"vault":1}"#),
        Err(SaveError::Newer)
    );
    assert_eq!(open(&sound.to_string()[..200]), Err(damaged(Damage::CutShort)));
    assert_eq!(
        open("{\"format\": \"melonforge-forge\",\n,}"),
        Err(damaged(Damage::Unreadable { line: 2, column: 1 }))
    );
    assert_eq!(open(""), Err(SaveError::NotASave));
}

#[test]
fn a_save_may_have_2000_items_but_no_more() {
    let with = |count| open(&save_of(RICH, vec![sword(); count]).to_string());
    assert_eq!(with(2000).unwrap().stock().items.len(), 2000);
    assert_eq!(with(2001), Err(Damage::TooManyItems(2000).into()));
}

#[test]
fn an_item_that_waits_cannot_be_worn() {
    let mut save = save_of(RICH, vec![sword(), worn(sword())]);
    let second = save["warehouse"]["items"].as_array_mut().unwrap().pop();
    save["warehouse"]["waiting"] = json!([second]);
    assert_eq!(open(&save.to_string()), Err(Damage::Item(2, ItemFault::Worn).into()));
}

#[test]
fn what_play_cannot_give_is_not_imported_but_still_opens_where_it_is_stored() {
    let bonuses = |list: &[(&str, u32)]| -> Value {
        list.iter().map(|(stat, value)| json!({ "stat": stat, "value": value })).collect()
    };
    let sound = save_of(RICH, vec![sword(), item("bamboo-sword", Quality::Rare)]);
    assert!(Warehouse::import(&Tables::standard(), &sound.to_string()).is_ok());
    let [first, second] = [1, 2].map(|id| move |fault| Damage::Item(id, fault));
    for (place, value, damage) in [
        ("items/0/quality", json!("legend"), first(ItemFault::Quality)),
        ("items/0/base/0/value", json!(4_000_000_000u32), first(ItemFault::Stats)),
        ("items/0/base/0/value", json!(13), first(ItemFault::Stats)),
        ("items/0/base", bonuses(&[("attack", 12), ("attack", 12)]), first(ItemFault::Stats)),
        ("items/0/base", bonuses(&[("crit", 1)]), first(ItemFault::Stats)),
        ("items/0/affixes", bonuses(&[("attack", 4)]), first(ItemFault::Stats)),
        ("items/0/affixes", bonuses(&[("attack", 1), ("speed", 1)]), first(ItemFault::Stats)),
        ("items/1/affixes", bonuses(&[("attack", 2), ("attack", 2)]), second(ItemFault::Stats)),
        ("items/0/level", json!(2), first(ItemFault::Level)),
        ("items/1/template", json!("frost-sabre"), second(ItemFault::Level)),
        ("materials/gold", json!(u64::MAX), Damage::TooMuch),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(&format!("/warehouse/{place}")).unwrap() = value;
        let text = save.to_string();
        assert_eq!(Warehouse::import(&Tables::standard(), &text), Err(damage.into()), "{place}");
        assert!(open(&text).is_ok(), "{place}");
    }
}

#[test]
fn no_preview_of_a_replaced_warehouse_fits_the_imported_one() {
    let mut fixture = Fixture::with(RICH, vec![sword(); 3]);
    let (all, earlier) = (fixture.fuse_all(Kind::Equipment), fixture.warehouse.clone());
    fixture.warehouse.supersede(&earlier);
    fixture.refuses(all, Refusal::Changed);
    fixture.refuses(fuse([1, 2, 3]), Refusal::NoSuchItem(1));
    assert_eq!(open(&fixture.warehouse.save()).unwrap().stock().items.len(), 3);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_numbers_a_save_has_it_is_refused_or_can_be_played(
        place in 0..200usize,
        number in prop_oneof![any::<u8>().prop_map(u64::from), Just(u32::MAX.into()), Just(1 << 31), Just(u64::MAX), any::<u64>()],
    ) {
        let mut save = save_of(RICH, vec![worn(item("treasure-art", Quality::Rare)), worn(sword())]);
        save["warehouse"]["cleared"] = 5.into();
        save["warehouse"]["idle"]["earlier"] = json!([{ "until": 9, "stage": 4, "fortune": 50 }]);
        let text = save.to_string();
        let starts: Vec<_> = text.match_indices(':').map(|it| it.0 + 1).filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
        let (head, rest) = text.split_at(starts[place % starts.len()]);
        let text = format!("{head}{number}{}", rest.trim_start_matches(|it: char| it.is_ascii_digit()));
        if let Ok(mut warehouse) = open(&text) {
            warehouse.supersede(&Warehouse::default());
            let mut fixture = Fixture::of(warehouse);
            let stage = fixture.stock().cleared.max(1);
            for action in [Action::Claim, Action::Fight(action::Challenge { stage })] {
                _ = fixture.warehouse.perform(&fixture.tables, &action, 1 << 41, &mut fixture.dice);
            }
            prop_assert_eq!(open(&fixture.warehouse.save()), Ok(fixture.warehouse));
        }
    }
}

/// An earlier release refuses a newer save untouched, but sets one aside that has what its tables lack.
#[test]
fn the_tables_grow_only_with_the_version_of_the_save() {
    let tables = melonforge_forge::Tables::standard();
    let save: serde_json::Value = Warehouse::new(&tables).save().parse().unwrap();
    let sizes = [
        tables.templates.len(),
        tables.stages.len(),
        tables.star_mul.len(),
        tables.enhance_percent.len(),
    ];
    assert_eq!(
        (save["version"].as_u64(), sizes, tables.capacity),
        (Some(1), [30, 30, 6, 11], 2000)
    );
}
