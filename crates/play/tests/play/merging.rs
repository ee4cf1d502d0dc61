//! Two tabs' changes to one list.

use melonforge_play::saves::merge;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn moves_additions_and_removals_of_both_sides_are_kept() {
    for (ours, theirs, merged) in [
        ("abcx", "abcy", "abcyx"),
        ("cab", "abcy", "caby"),
        ("axbc", "cb", "cxb"),
        ("bc", "ab", "b"),
    ] {
        assert_eq!(merge::list(b"abc", ours.as_bytes(), theirs.as_bytes()), merged.as_bytes());
    }
}

fn some_of(keys: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    prop::sample::subsequence(keys, 0..=keys.len()).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_key_stays_unless_a_side_removed_it(ours in some_of(b"abcdwx"), theirs in some_of(b"abcdwyz")) {
        let base = b"abcd";
        let mut merged = merge::list(base, &ours, &theirs);
        merged.sort();
        let stays = |key: &u8| match [&ours, &theirs].map(|side| side.contains(key)) {
            [one, other] if base.contains(key) => one && other,
            [one, other] => one || other,
        };
        prop_assert_eq!(merged, (b'a'..=b'z').filter(stays).collect::<Vec<_>>());
        prop_assert_eq!(&merge::list(base, &ours, base), &ours);
        prop_assert_eq!(&merge::list(base, base, &theirs), &theirs);
    }
}
