//! Changing the keys.

use melonforge_play::Way;
use melonforge_play::keys::{COMMANDS, Command, Key, Keys, PAIR_SLOTS};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const fn key(key: &'static str, code: &'static str) -> Key<'static> {
    Key { key, code }
}

const KEYS: [Key; 12] = [
    key("ArrowLeft", "ArrowLeft"),
    key("ArrowRight", "ArrowRight"),
    key(" ", "Space"),
    key("p", "KeyP"),
    key("r", "KeyR"),
    key("u", "KeyU"),
    key("h", "KeyH"),
    key("a", "KeyA"),
    key("d", "KeyD"),
    key("s", "KeyS"),
    key("ArrowDown", "ArrowDown"),
    key(",", "Comma"),
];

#[test]
fn a_letter_goes_by_its_print_in_either_case_and_by_its_place_where_there_is_no_latin() {
    let pressed = [key("r", "KeyO"), key("R", "KeyR"), key("к", "KeyR"), key("o", "KeyR")];
    let restart = Some(Command::Restart);
    assert_eq!(pressed.map(|it| Keys::default().command(it)), [restart, restart, restart, None]);
}

#[test]
fn a_new_key_takes_the_old_ones_place_and_putting_that_back_is_the_usual_again() {
    let (mut keys, j) = (Keys::default(), key("J", "KeyJ"));
    keys.choose(0, j);
    assert_eq!([j, KEYS[0]].map(|it| keys.command(it)), [Some(Command::Steer(Way::Left)), None]);
    assert_eq!((keys.label(0), keys.label(1), keys.are_usual()), ("J".into(), "→".into(), false));
    assert_eq!(keys.of_pair(KEYS[0]), Some((1, Some(Way::Left))));
    keys.choose(0, KEYS[0]);
    assert!(keys.are_usual());
}

#[test]
fn a_chosen_key_outranks_a_spare_one_and_some_cannot_be_chosen() {
    let (mut keys, enter) = (Keys::default(), key("Enter", "Enter"));
    keys.choose(3, enter);
    assert_eq!((keys.command(enter), keys.of_pair(enter)), (Some(Command::Pause), None));
    keys.choose(3, KEYS[3]);
    keys.choose(PAIR_SLOTS[0][0], enter);
    assert_eq!(keys.of_pair(enter), Some((0, Some(Way::Left))));
    let kept = [key("Escape", "Escape"), key("Tab", "Tab"), key("Shift", "ShiftLeft"), key("", "")];
    assert!(enter.can_be_chosen() && !kept.into_iter().any(Key::can_be_chosen));
}

#[test]
fn pause_shares_its_key_with_neither_of_two_players() {
    let (mut keys, [p, a]) = (Keys::default(), [KEYS[3], KEYS[7]]);
    // The last would hand Pause the left arrow in exchange.
    let refused = [(PAIR_SLOTS[0][2], p), (3, a), (0, p)];
    assert_eq!(refused.map(|(slot, key)| keys.choose(slot, key)), [false; 3]);
    assert!(keys.are_usual());
    assert!(keys.choose(3, KEYS[11]) && keys.choose(PAIR_SLOTS[0][2], p));
    assert_eq!((keys.command(KEYS[11]), keys.of_pair(p)), (Some(Command::Pause), Some((0, None))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_chosen_everything_keeps_a_key(choices in prop::collection::vec((0..13usize, 0..KEYS.len()), 0..30)) {
        let mut keys = Keys::default();
        choices.into_iter().for_each(|(slot, key)| _ = keys.choose(slot, KEYS[key]));
        let keys: Keys = serde_json::from_str(&serde_json::to_string(&keys).unwrap()).unwrap();
        for command in COMMANDS {
            prop_assert!(KEYS.iter().any(|&key| keys.command(key) == Some(command)));
        }
        for wanted in (0..2).flat_map(|side| [Some(Way::Left), Some(Way::Right), None].map(|way| (side, way))) {
            prop_assert!(KEYS.iter().any(|&key| keys.of_pair(key) == Some(wanted)));
        }
    }
}
