//! Exactly one tab plays the game in progress.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::browser::{Profile, game, served};

#[test]
fn a_stale_tab_can_neither_rewind_nor_replace_nor_erase_the_game() {
    let browser = Profile::default();
    let mut first = browser.tab();
    first.game.keep(&game(1, 5), 96);
    let mut second = browser.tab();
    first.game.keep(&game(1, 9), 253);
    assert!(second.game.is_lost() && second.game.elsewhere() == Some(253));
    let before = browser.all();
    second.game.keep(&game(1, 6), 97);
    second.game.claim();
    second.game.clear();
    second.game.keep(&game(2, 0), 0);
    assert_eq!(browser.all(), before);

    assert_eq!(second.game.load(), Some(game(1, 9)));
    second.game.claim();
    assert!(first.game.is_lost() && second.game.elsewhere().is_none());
}

#[test]
fn a_game_that_another_tab_has_finished_is_not_brought_back() {
    let browser = Profile::default();
    let mut first = browser.tab();
    first.game.keep(&game(1, 5), 96);
    let mut second = browser.tab();
    first.game.clear();
    second.game.keep(&game(1, 6), 97);
    assert!(second.game.is_lost() && second.game.elsewhere().is_none());
    assert_eq!(browser.game(&served("")), None);
}

#[test]
fn a_game_outlives_storage_that_is_emptied_under_its_tab() {
    let browser = Profile::default();
    let mut tab = browser.tab();
    tab.game.keep(&game(1, 5), 96);
    browser.empty();
    tab.game.keep(&game(1, 6), 97);
    let mut other = browser.tab();
    assert_eq!(other.game.load(), Some(game(1, 6)));
    tab.game.clear();
    assert!(other.game.is_lost());
}

#[test]
fn restarts_are_undone_in_turn_even_after_a_reload_until_the_new_game_is_under_way() {
    let browser = Profile::default();
    let mut tab = browser.tab();
    for (nonce, drops) in [(1, 50), (2, 0), (3, 2)] {
        tab.game.keep(&game(nonce, drops), 0);
        tab.game.discard(&game(nonce, drops));
    }
    tab.game.keep(&game(4, 9), 0);
    let mut reloaded = browser.tab();
    let undone = [(); 3].map(|()| {
        let game = reloaded.game.last_discarded();
        reloaded.game.undo();
        game
    });
    assert_eq!(undone, [Some(game(3, 2)), Some(game(1, 50)), None]);
    tab.game.keep(&game(4, 10), 0);
    assert!(!tab.game.can_undo() && !browser.tab().game.can_undo());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Each tab acts on its own copy, and has heard of nothing that the others have done.
    #[test]
    fn whatever_three_tabs_do_no_drop_is_lost_and_no_game_ends_twice(
        acts in prop::collection::vec((0..3usize, 0..6u8), 0..60),
    ) {
        let browser = Profile::default();
        let mut tabs = [(); 3].map(|()| (browser.tab(), None::<(u64, u32)>));
        let (mut truth, mut ended) = (None, Vec::new());
        for ((tab, act), nonce) in acts.into_iter().zip(0..) {
            let (saves, own) = &mut tabs[tab];
            match (act, *own) {
                (0, _) => {
                    saves.game.load();
                    *own = truth;
                }
                (1, _) => saves.game.claim(),
                (2, Some((game, _))) => {
                    if !saves.game.is_lost() {
                        prop_assert!(truth == *own && !ended.contains(&game));
                        ended.push(game);
                        truth = None;
                    }
                    saves.game.clear();
                    *own = None;
                }
                _ => {
                    let (nonce, drops) = own.map_or((nonce, 0), |(nonce, drops)| (nonce, drops + 1));
                    saves.game.keep(&game(nonce, drops), drops);
                    if !saves.game.is_lost() && saves.game.elsewhere().is_none() {
                        prop_assert_eq!(truth, *own);
                        (truth, *own) = (Some((nonce, drops)), Some((nonce, drops)));
                    }
                }
            }
            prop_assert_eq!(browser.game(&served("")), truth.map(|(nonce, drops)| game(nonce, drops)));
        }
    }
}
