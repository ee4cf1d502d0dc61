//! The backup file, and joining one with what a browser has.

use std::sync::atomic::Ordering;

use melonforge_api::PerMode;
use melonforge_game::{Format, Mode};
use melonforge_play::saves::backup::{Contents, Flaw, HEAD_BYTES, Part, locate};
use melonforge_play::saves::{KeptMatch, Saves, Unsent};
use melonforge_play::{FinishedGame, PlayedFor};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::browser::{Profile, exported, game, in_group, new_game, served};

pub fn read(file: &[u8]) -> Result<Contents, Flaw> {
    let size = file.len() as u64;
    let place = locate(&file[..file.len().min(HEAD_BYTES)], size)?;
    Contents::parse(&file[place.start as usize..place.end as usize], size - place.end)
}

pub fn file_of(saves: &mut Saves) -> Vec<u8> {
    let photo = Part { key: "file/a".into(), bytes: 3, text: false };
    [saves.backup(7, vec![photo]).as_bytes(), b"\xff\n\0"].concat()
}

/// Gives a player a name, a best, a finished game that is unsent and one in progress.
fn play(saves: &mut Saves, name: &str, mode: Mode, nonce: u64) {
    saves.identity.rename(name);
    saves.record_scores(Format::Endless, PerMode::only(mode, 500));
    saves
        .history
        .add(&FinishedGame::of(&new_game(nonce), PlayedFor::Shapes), nonce as i64 * 60_000);
    let secret = saves.identity.get().secret.clone();
    let unsent = Unsent {
        replay: game(nonce, 0).to_string(),
        score: 500,
        secret,
        refusal: None,
        played_for: PlayedFor::Shapes,
    };
    saves.outbox.change(&mut |outbox| outbox.add(&unsent));
    saves.game.keep(&game(nonce + 100, 3), 9);
}

#[test]
fn a_backup_follows_its_page_to_a_new_address_and_brings_the_other_pages_records() {
    let (old, new) = (Profile::default(), Profile::default());
    play(&mut old.open(&served("other/")), "Bo", Mode::Tumble, 2);
    let mut saves = old.open(&served("old/"));
    play(&mut saves, "Ann 西瓜", Mode::Classic, 1);
    saves.choose_skin("pets", "");
    assert!(new.open(&served("")).restore(&read(&file_of(&mut saves)).unwrap()));

    let mut restored = new.open(&served(""));
    let (now, then) = (restored.identity.get().clone(), saves.identity.get());
    assert_eq!((&now.secret, &now.name), (&then.secret, &then.name));
    assert!(restored.identity.hear_cookie("another"));
    assert_eq!(
        (restored.best(Format::Endless), restored.skin("")),
        (saves.best(Format::Endless), Some("pets".into()))
    );
    assert_eq!(restored.outbox.get().games, saves.outbox.get().games);
    assert_eq!(restored.game.load(), Some(game(101, 3)));
    assert_eq!(new.open(&served("other/")).identity.get().name, "Bo");
    assert_eq!(new.game(&served("other/")), Some(game(102, 3)));
}

#[test]
fn restoring_takes_nothing_away_and_doing_it_twice_adds_nothing() {
    let (mut theirs, browser) = (Profile::default().tab(), Profile::default());
    let mut ours = browser.tab();
    play(&mut theirs, "Ann", Mode::Classic, 1);
    play(&mut ours, "Bo", Mode::Tumble, 2);
    let backup = read(&file_of(&mut theirs)).unwrap();
    assert!(ours.restore(&backup));
    assert_eq!(Mode::ALL.map(|mode| ours.best(Format::Endless).of(mode)), [500, 500]);
    assert_eq!(ours.history.games().iter().map(|game| game.minute).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(ours.outbox.get().games.len(), 2);
    assert_eq!([&ours.identity.get().name.clone(), &ours.identity.former()[0].name], ["Ann", "Bo"]);
    assert_eq!(browser.game(&served("")), Some(game(102, 3)));
    let once = browser.all();
    assert!(ours.restore(&backup) && browser.all() == once);
}

#[test]
fn the_ordinary_game_and_a_groups_come_back_to_their_own_pages_wherever_they_are_restored() {
    let (old, group) = (Profile::default(), in_group("a"));
    play(&mut old.tab(), "Ann", Mode::Classic, 1);
    old.open(&group).game.keep(&game(7, 3), 9);
    for (saved_on, restored_on) in [(&group, &served("")), (&served(""), &group)] {
        let (backup, new) = (read(&file_of(&mut old.open(saved_on))).unwrap(), Profile::default());
        assert!(new.open(restored_on).restore(&backup));
        assert_eq!(
            [new.game(&served("")), new.game(&group)],
            [Some(game(101, 3)), Some(game(7, 3))]
        );
    }
}

#[test]
fn sprint_bests_and_matches_follow_a_backup_and_replace_nothing_that_is_here() {
    let kept = |id: &str, wins| KeptMatch {
        id: id.into(),
        replay: "MF".into(),
        tally: [wins, 0],
        is_under_way: true,
    };
    for path in ["", "old/"] {
        let (mut theirs, browser) = (Profile::default().open(&served(path)), Profile::default());
        theirs.record_scores(Format::Sprint, PerMode::only(Mode::Classic, 700));
        ["a", "b", "c", "d"].iter().for_each(|id| theirs.matches.keep(&kept(id, 1)));
        let mut ours = browser.tab();
        ours.record_scores(Format::Sprint, PerMode::only(Mode::Tumble, 300));
        ["d", "e"].iter().for_each(|id| ours.matches.keep(&kept(id, 2)));
        assert!(ours.restore(&read(&file_of(&mut theirs)).unwrap()));

        let mut ours = browser.tab();
        assert_eq!(Mode::ALL.map(|mode| ours.best(Format::Sprint).of(mode)), [700, 300]);
        assert_eq!(ours.best(Format::Endless), PerMode::default());
        assert_eq!(*ours.matches.get(), [kept("e", 2), kept("d", 2), kept("c", 1), kept("b", 1)]);
    }
}

#[test]
fn a_game_that_has_since_been_finished_does_not_come_back() {
    let browser = Profile::default();
    let mut saves = browser.tab();
    play(&mut saves, "Ann", Mode::Classic, 1);
    let backup = read(&file_of(&mut saves)).unwrap();
    saves.history.add(&FinishedGame::of(&new_game(101), PlayedFor::Shapes), 0);
    saves.game.clear();
    assert!(saves.restore(&backup));
    assert_eq!(browser.game(&served("")), None);
}

#[test]
fn a_page_with_no_server_replaces_no_servers_player() {
    let (mut file, mut saves) = (Profile::default().open(&exported("")), Profile::default().tab());
    play(&mut file, "Ann", Mode::Classic, 1);
    let before = saves.identity.get().clone();
    assert!(saves.restore(&read(&file_of(&mut file)).unwrap()));
    assert_eq!(
        (saves.best(Format::Endless), saves.game.load()),
        (file.best(Format::Endless), None)
    );
    assert_eq!(*saves.identity.get(), before);
}

#[test]
fn with_full_storage_a_backup_is_still_whole_and_a_restore_says_that_it_failed() {
    let full = Profile::default();
    full.0.is_full.store(true, Ordering::Relaxed);
    let mut saves = full.tab();
    play(&mut saves, "Ann", Mode::Classic, 1);
    let backup = read(&file_of(&mut saves)).unwrap();
    assert_eq!(
        (backup.player().unwrap().name, backup.best()),
        ("Ann".into(), saves.best(Format::Endless))
    );
    assert!(!full.tab().restore(&backup));
}

#[test]
fn a_file_that_cannot_be_restored_says_why() {
    let file = file_of(&mut Profile::default().tab());
    for length in "melonforge-backup ".len()..file.len() {
        assert_eq!(read(&file[..length]), Err(Flaw::CutShort), "{length}");
    }
    for (other, flaw) in [
        (&b""[..], Flaw::NotABackup),
        (br#"{"format":"melonforge-forge"}"#, Flaw::NotABackup),
        (b"melonforge-backup 2 of another form\n", Flaw::Newer),
        (b"melonforge-backup 1 64000000\n", Flaw::CutShort),
        (b"melonforge-backup 1 64000001\n", Flaw::Damaged),
        (b"melonforge-backup 1 2\n{}", Flaw::Damaged),
        (&[&file[..], b"more"].concat(), Flaw::Damaged),
    ] {
        assert_eq!(read(other), Err(flaw));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_harms_nothing(place: prop::sample::Index, byte in 32..127u8) {
        let (mut theirs, mut ours) = (Profile::default().tab(), Profile::default().tab());
        play(&mut theirs, "Ann", Mode::Classic, 1);
        play(&mut ours, "Bo", Mode::Tumble, 2);
        let (mut file, bo) = (file_of(&mut theirs), ours.identity.get().id());
        *place.get_mut(&mut file) = byte;
        if let Ok(backup) = read(&file) {
            ours.restore(&backup);
        }
        prop_assert!(ours.identity.find(bo).is_some() && ours.best(Format::Endless).of(Mode::Tumble) == 500);
        prop_assert_eq!(ours.game.load(), Some(game(102, 3)));
    }
}
