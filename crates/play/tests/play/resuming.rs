//! A stored game comes back in turns, between which the player can act.

use melonforge_game::{Mode, Replay};
use melonforge_play::{Phase, PlayedFor, Solo};

use crate::browser::{Profile, served};
use crate::tab::{Tab, seeded};

/// A browser with a game in progress, and a tab that is some turns into bringing it back.
fn half_way() -> (Profile, Replay, Tab) {
    let browser = Profile::default();
    let mut first = Tab::playing(&browser, Mode::Classic, 1);
    first.play_until(200);
    first.act(Solo::hide);
    let mut tab = Tab::opening(&browser);
    assert!((0..9).all(|_| tab.turn()));
    (browser, first.replay(), tab)
}

#[test]
fn it_says_how_far_it_has_got_and_ends_paused_where_the_game_was() {
    let (_, replay, mut tab) = half_way();
    let shares = std::iter::from_fn(|| tab.turn().then(|| tab.status().resuming.unwrap()));
    let shares: Vec<_> = shares.collect();
    assert!(shares.len() > 5 && shares.is_sorted() && shares[shares.len() - 1] > 90, "{shares:?}");
    assert_eq!((tab.status().resuming, tab.solo.phase()), (None, Phase::Paused));
    assert_eq!(tab.game().hash(), replay.play().unwrap().hash());
}

#[test]
fn nothing_is_played_or_stored_from_the_board_meanwhile() {
    let (browser, replay, mut tab) = half_way();
    let stored = browser.all();
    assert!(!tab.act(|solo| solo.drop_at(100.0)));
    tab.act(|solo| solo.skip(60));
    tab.act(Solo::hide);
    assert!(tab.act(Solo::ask_before_leaving) && tab.turn());
    tab.act(Solo::resume);
    assert_eq!((tab.solo.phase(), browser.all()), (Phase::Paused, stored));
    tab.catch_up();
    assert_eq!(tab.replay(), replay);
}

#[test]
fn a_restart_meanwhile_can_be_undone_to_the_whole_game() {
    let (_, replay, mut tab) = half_way();
    tab.with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Classic, 2), PlayedFor::Shapes));
    assert!(!tab.turn() && tab.finished.is_empty());
    assert_eq!((tab.solo.phase(), tab.saves.game.last_discarded()), (Phase::Playing, Some(replay)));
}

#[test]
fn it_stops_when_another_tab_takes_the_game() {
    let (browser, replay, mut tab) = half_way();
    browser.tab().game.claim();
    tab.with_saves(Solo::look_at_other_tabs);
    assert!(!tab.turn());
    assert_eq!((tab.solo.phase(), tab.status().resuming), (Phase::Elsewhere, None));
    assert_eq!(browser.game(&served("")), Some(replay));
}
