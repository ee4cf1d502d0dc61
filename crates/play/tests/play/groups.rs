//! What a browser keeps of groups, and which leaderboard a game is for.

use melonforge_api::groups::JoinedGroup;
use melonforge_game::{Mode, Tier, Vec2};
use melonforge_play::saves::{Browser, Saves, Unsent};
use melonforge_play::{PlayedFor, Solo, TimeLeft, podium};

use crate::backups;
use crate::browser::{Profile, ROOT, game, in_group, served};
use crate::tab::{Tab, seeded};

fn joined(code: &str) -> JoinedGroup {
    JoinedGroup { code: code.into(), title: code.to_uppercase(), ends_at: 1 }
}

fn round(number: u32) -> PlayedFor {
    PlayedFor::Group("a".into(), Some(number))
}

fn titles(saves: &mut Saves) -> String {
    saves.groups.get().iter().map(|group| group.title.as_str()).collect()
}

#[test]
fn each_group_has_a_game_in_progress_of_its_own_and_the_same_player() {
    let (browser, sites) = (Profile::default(), [served(""), in_group("a"), in_group("b")]);
    for (nonce, site) in (0..).zip(&sites) {
        browser.open(site).game.keep(&game(nonce, 3), 9);
    }
    assert_eq!(
        sites.each_ref().map(|site| browser.game(site)),
        [0, 1, 2].map(|it| Some(game(it, 3)))
    );
    let secrets = sites.map(|site| browser.open(&site).identity.get().secret.clone());
    assert!(secrets.iter().all(|secret| *secret == secrets[0]));
}

#[test]
fn a_game_stays_for_the_round_in_which_it_began_through_a_reload_a_restart_and_undo() {
    let browser = Profile::default();
    let mut tab = Tab::open(&browser);
    tab.with_saves(|solo, saves| solo.start(saves, seeded(Mode::Classic, 1), round(1)));
    tab.play_until(20);
    let first = tab.replay();
    tab.with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Classic, 2), round(2)));

    let mut reloaded = Tab::open(&browser);
    reloaded.with_saves(|solo, saves| solo.undo(saves, &first, first.play().unwrap()));
    let mut reloaded = Tab::open(&browser);
    reloaded.act(Solo::resume);
    reloaded.play_until(u32::MAX);
    assert_eq!(reloaded.finished[0].played_for, round(1));
}

#[test]
fn a_game_that_is_left_with_a_revive_on_offer_is_not_taken_for_the_next() {
    let mut tab = Tab::open(&Profile::default());
    tab.with_saves(|solo, saves| solo.start(saves, seeded(Mode::Tumble, 1), round(1)));
    while tab.game().coins() == 0 {
        tab.act(|solo| [560.0, 400.0].map(|y| solo.place(Tier::LARGEST, Vec2::new(210.0, y))));
        tab.act(|solo| solo.skip(2));
    }
    tab.play_until(u32::MAX);
    assert!(tab.finished.is_empty());
    tab.with_saves(|solo, saves| solo.restart(saves, seeded(Mode::Tumble, 2), round(2)));
    assert_eq!(tab.finished[0].played_for, round(1));
}

#[test]
fn a_groups_unsent_game_is_kept_where_1_0_0_does_not_look_and_comes_back_from_a_backup() {
    let (old, new) = (Profile::default(), Profile::default());
    let games = [round(1), PlayedFor::Shapes].map(|played_for| Unsent {
        replay: format!("{played_for:?}"),
        score: 1,
        secret: "s".into(),
        refusal: None,
        played_for,
    });
    old.tab().outbox.change(&mut |outbox| outbox.games = games.to_vec());
    let earlier_record = old.0.get(&format!("outbox {ROOT}")).ok().flatten().unwrap();
    assert!(earlier_record.contains("Shapes") && !earlier_record.contains("Group"));
    assert!(new.tab().restore(&backups::read(&backups::file_of(&mut old.tab())).unwrap()));
    assert_eq!(new.tab().outbox.get().games, games);
}

#[test]
fn the_servers_list_is_taken_but_for_what_has_changed_here_since_it_was_asked_for() {
    let mut saves = Profile::default().tab();
    for (code, is_joined) in [("gone", true), ("left", true), ("v", false), ("k", true)] {
        saves.groups.visit(&joined(code), is_joined);
    }
    let before = saves.groups.get().clone();
    saves.groups.forget("left");
    saves.groups.visit(&joined("n"), true);
    let renamed = JoinedGroup { title: "R".into(), ..joined("k") };
    saves.groups.hear(&before, &[joined("o"), joined("left"), renamed]);
    assert_eq!(titles(&mut saves), "NRVO");
    saves.groups.visit(&joined("o"), true);
    assert_eq!(titles(&mut saves), "ONRV");
}

#[test]
fn a_name_is_asked_for_once_and_once_more_in_each_group_until_there_is_one() {
    let mut saves = Profile::default().tab();
    ["a", "b"].into_iter().for_each(|code| saves.groups.visit(&joined(code), true));
    let games = [PlayedFor::Nothing, PlayedFor::Shapes, PlayedFor::Shapes, round(1), round(2)];
    assert_eq!(games.map(|it| saves.take_turn_to_ask_name(&it)), [false, true, false, true, false]);
    saves.groups.visit(&joined("a"), true);
    assert!(!saves.take_turn_to_ask_name(&round(2)));
    saves.identity.rename("Ann");
    assert!(!saves.take_turn_to_ask_name(&PlayedFor::Group("b".into(), None)));
}

#[test]
fn the_time_left_never_rises_as_it_passes_and_is_never_one_day_or_one_hour() {
    const MINUTE: i64 = 60_000;
    let mut last = i64::MAX;
    for milliseconds in (1..=30 * 24 * 60 * MINUTE).rev().step_by(20_000) {
        let (said, least) = match TimeLeft::of(milliseconds) {
            TimeLeft::Days(days) => (days * 24 * 60, 2 * 24 * 60),
            TimeLeft::Hours(hours) => (hours * 60, 120),
            TimeLeft::Minutes(minutes) => (minutes, 1),
            TimeLeft::None => (0, 1),
        };
        assert!((least..=last).contains(&said), "{milliseconds}");
        last = said;
    }
    let said = [7 * 24 * 60 * MINUTE - 5000, 24 * 60 * MINUTE - 5000, 1, 0].map(TimeLeft::of);
    assert_eq!(
        said,
        [TimeLeft::Days(7), TimeLeft::Hours(24), TimeLeft::Minutes(1), TimeLeft::None]
    );
}

#[test]
fn only_the_picture_with_a_players_nickname_stands_for_them_on_the_podium() {
    let picture = |nickname| podium::picture_of(nickname, ["", "mia ", "小明", "Mia's dog"]);
    assert_eq!(["Mia", "小明"].map(picture), [Some(Tier::ALL[1]), Some(Tier::ALL[2])]);
    assert_eq!(["", "Mi", "Bo"].map(picture), [None; 3]);
}
