//! What is saved when, and what a reload, a crash or another tab finds.

use std::sync::atomic::Ordering;

use melonforge_game::{Ending, Mode, Tier, Vec2};
use melonforge_play::saves::{Browser, Trouble};
use melonforge_play::{Phase, PlayedFor, Solo};

use crate::browser::Profile;
use crate::tab::{Tab, recorded, seeded};

const KEYS: [&str; 6] = ["settings", "best", "found", "player", "game", "tab"];

fn with_everywhere(text: &str) -> Profile {
    let browser = Profile::default();
    KEYS.iter().for_each(|key| assert!(browser.0.set(key, text).is_ok()));
    browser
}

/// Plays a whole game, and gives the trouble that the player is told of.
fn play_through(browser: &Profile) -> Vec<Trouble> {
    let mut tab = Tab::playing(browser, Mode::Classic, 1);
    tab.play_until(u32::MAX);
    assert!(tab.finished.len() == 1 && tab.status().best() == tab.game().score());
    std::iter::from_fn(|| tab.saves.take_news()).collect()
}

#[test]
fn a_reload_resumes_the_game_paused_and_to_the_tick() {
    let browser = Profile::default();
    let mut tab = Tab::playing(&browser, Mode::Tumble, 1);
    tab.play_until(30);
    tab.frames(7, 60.0);
    tab.act(Solo::hide);
    let reloaded = Tab::open(&browser);
    assert_eq!((reloaded.solo.phase(), reloaded.game().hash()), (Phase::Paused, tab.game().hash()));
}

#[test]
fn a_crash_loses_no_drop_no_points_and_at_most_a_second() {
    let browser = Profile::default();
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    for frame in 0..400 {
        if frame % 45 == 0 {
            assert!(tab.act(|solo| solo.drop_at(200.0)));
        }
        tab.frames(1, 60.0);
        let (survivor, game) = (Tab::open(&browser), tab.game());
        assert_eq!(
            (survivor.game().drops(), survivor.game().score()),
            (game.drops(), game.score())
        );
        assert!(game.tick() - survivor.game().tick() < 60);
    }
    assert!(tab.game().score() > 0);
}

#[test]
fn a_game_finishes_once_and_is_announced_before_it_is_cleared() {
    let browser = Profile::default();
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    while tab.solo.phase() == Phase::Playing {
        tab.act(|solo| solo.drop_at(210.0));
        tab.solo.skip(35);
    }
    let events = tab.solo.take_events(&mut tab.saves);
    assert!(matches!(events.last(), Some(melonforge_play::Event::Finished(_))));
    assert!(browser.all().contains_key("game"));
    tab.solo.save(&mut tab.saves);
    assert_eq!(
        browser.all().keys().collect::<Vec<_>>(),
        ["best", "found", "player", "settings", "tab"]
    );

    tab.act(Solo::hide);
    tab.frames(99, 60.0);
    tab.with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Tumble, 2), PlayedFor::Shapes));
    assert!(tab.finished.is_empty() && !tab.status().can_undo);
    assert!(tab.status().bests.of(Mode::Classic) > 0 && tab.status().best() == 0);
}

#[test]
fn a_card_that_is_reopened_finishes_nothing_and_stores_no_game() {
    let browser = Profile::default();
    let mut tab = Tab::open(&browser);
    tab.solo = Solo::reopening(recorded(Mode::Classic, 1)).unwrap();
    tab.catch_up();
    tab.act(Solo::hide);
    assert_eq!(tab.solo.phase(), Phase::Over(Ending::Lost));
    assert!(tab.finished.is_empty() && Tab::open(&browser).solo.phase() == Phase::Start);
}

#[test]
fn a_game_with_placed_fruit_is_not_resumed_and_sets_no_best() {
    let browser = Profile::default();
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    for y in [600.0, 640.0] {
        assert!(tab.act(|solo| solo.place(Tier::ALL[5], Vec2::new(200.0, y))));
    }
    tab.act(|solo| solo.skip(5));
    let reloaded = Tab::open(&browser).status();
    assert!(tab.game().score() > 0 && reloaded.phase == Phase::Start && reloaded.best() == 0);
    assert!(reloaded.found.has(Tier::ALL[6]));
}

#[test]
fn a_tab_with_a_lower_score_does_not_overwrite_the_best() {
    let browser = Profile::default();
    let mut other = Tab::open(&browser);
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    tab.play_until(100);
    other.with_saves(|solo, saves| solo.start(saves, seeded(Mode::Classic, 2), PlayedFor::Shapes));
    other.play_until(1);
    let reloaded = Tab::open(&browser);
    assert_eq!((reloaded.status().best(), reloaded.replay()), (tab.game().score(), tab.replay()));
}

#[test]
fn undo_brings_a_restarted_game_back_once() {
    let mut tab = Tab::playing(&Profile::default(), Mode::Classic, 1);
    tab.play_until(20);
    let discarded = tab.replay();
    tab.with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Classic, 2), PlayedFor::Shapes));
    assert!(tab.status().can_undo);
    tab.with_saves(|solo, saves| solo.undo(saves, &discarded, discarded.play().unwrap()));
    assert_eq!((tab.solo.phase(), tab.replay()), (Phase::Paused, discarded.clone()));
    tab.play_until(40);
    tab.with_saves(|solo, saves| solo.undo(saves, &discarded, discarded.play().unwrap()));
    assert!(tab.game().score() >= 40);
}

#[test]
fn a_tab_takes_the_newest_state_over_and_the_other_stops() {
    let browser = Profile::default();
    let mut second = Tab::open(&browser);
    let mut first = Tab::playing(&browser, Mode::Classic, 1);
    first.play_until(20);
    second
        .with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Classic, 2), PlayedFor::Shapes));
    assert_eq!(
        (second.solo.phase(), second.status().score),
        (Phase::Elsewhere, first.game().score())
    );
    second.take_over();
    assert_eq!(second.replay(), first.replay());
    first.play_until(u32::MAX);
    assert!(first.solo.phase() == Phase::Elsewhere && !first.act(Solo::drop_at_aim));

    second.play_until(u32::MAX);
    first.with_saves(Solo::look_at_other_tabs);
    assert!(first.solo.shows_a_game_that_is_gone());
    assert_eq!((first.finished.len(), second.finished.len()), (0, 1));
}

#[test]
fn a_stale_copy_that_reaches_its_end_is_not_finished() {
    let (browser, mut replay) = (Profile::default(), recorded(Mode::Classic, 1));
    replay.last_tick -= 1;
    let mut stale = Tab::open(&browser);
    let mut other = Tab::open(&browser);
    stale.with_saves(|solo, saves| solo.start(saves, replay.play().unwrap(), PlayedFor::Shapes));
    other.take_over();
    stale.act(|solo| solo.skip(1));
    other.act(|solo| solo.skip(1));
    assert_eq!(
        (stale.solo.phase(), stale.finished.len(), other.finished.len()),
        (Phase::Elsewhere, 0, 1)
    );
}

#[test]
fn what_cannot_be_read_is_set_aside_and_the_game_plays() {
    for garbage in ["{not json", "null", r#"{"version":1,"data":true}"#] {
        let browser = with_everywhere(garbage);
        assert_eq!(play_through(&browser), [Trouble::SetAside]);
        KEYS.iter()
            .for_each(|key| assert_eq!(browser.all()[&format!("unreadable.{key}.1")], garbage));
    }
}

#[test]
fn a_damaged_replay_is_set_aside_beside_what_was_set_aside_before() {
    let browser = Profile::default();
    browser.put("game", serde_json::json!({ "replay": "MFAAAQAQEAAA" }));
    assert!(browser.0.set("unreadable.game.1", "earlier").is_ok());
    let damaged = browser.all()["game"].clone();
    assert_eq!(play_through(&browser), [Trouble::SetAside]);
    assert_eq!(
        [1, 2].map(|number| browser.all()[&format!("unreadable.game.{number}")].clone()),
        ["earlier", &damaged]
    );
}

#[test]
fn full_storage_overwrites_nothing_that_cannot_be_read() {
    let browser = with_everywhere("???");
    browser.0.is_full.store(true, Ordering::Relaxed);
    assert_eq!(play_through(&browser), [Trouble::CannotSave]);
    assert_eq!(browser.all(), with_everywhere("???").all());
}

#[test]
fn what_a_newer_release_saved_is_left_as_it_is_even_in_mid_game() {
    const NEWER: &str = r#"{"version":2,"data":[]}"#;
    let browser = with_everywhere(NEWER);
    assert_eq!(play_through(&browser), [Trouble::Newer]);
    assert_eq!(browser.all(), with_everywhere(NEWER).all());

    let browser = Profile::default();
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    tab.play_until(1);
    assert!(browser.0.set("game", NEWER).is_ok());
    tab.play_until(u32::MAX);
    assert_eq!((tab.saves.take_news(), &*browser.all()["game"]), (Some(Trouble::Newer), NEWER));
}
