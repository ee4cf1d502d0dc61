//! Counting games in a career, once each, across tabs, backups and players.

use std::cell::RefCell;
use std::sync::atomic::Ordering;

use melonforge_api::career::{Career, Opponent};
use melonforge_api::nickname;
use melonforge_game::{Contestant, Format, Game, Mode, Origin, Policy, Recording};
use melonforge_play::online::exchange::{Network, Reply, Request};
use melonforge_play::online::{Failure, sync_career};
use melonforge_play::saves::{CareerReader, KeptGame, Player, Saves, Source, Trouble};
use melonforge_play::{FinishedGame, PlayedFor};

use crate::backups::{file_of, read};
use crate::browser::{Profile, exported, served};
use crate::match_tab::{MatchTab, computer, friend, new_match};
use crate::outages;
use crate::story::retold;

fn short_game(origin: Origin, drops: u32) -> FinishedGame {
    let mut game = Game::new(Mode::Classic.rules(), origin);
    for _ in 0..drops {
        game.drop_at(0.0).unwrap();
        (0..40).for_each(|_| _ = game.step());
    }
    FinishedGame::of(&game, PlayedFor::Shapes)
}

/// As the page does when one of the present player's games ends.
fn finish(saves: &mut Saves, nonce: u64, day: Option<u32>) -> u32 {
    let player = saves.identity.put_to_use().id();
    let origin =
        day.map_or(Origin::Owned { player, nonce }, |day| Origin::Daily { day, player, nonce });
    let (game, now) = (short_game(origin, 6 + nonce as u32 % 9), nonce as i64 * 60_000);
    saves.history.add(&game, now);
    saves.count_later(&KeptGame::of(&game, now).unwrap());
    game.score
}

fn count_all(saves: &mut Saves) -> Career {
    while let Some(game) = saves.uncounted().first().cloned() {
        saves.count(&game, game.replay.parse().ok().map(retold).as_ref(), 480);
    }
    saves.career()
}

#[test]
fn more_games_than_the_history_holds_wait_to_be_counted() {
    let browser = Profile::default();
    let scores: Vec<_> = (1..=12).map(|nonce| finish(&mut browser.tab(), nonce, None)).collect();
    let career = count_all(&mut browser.tab());
    assert_eq!(career.scores.iter().map(|it| it.score).collect::<Vec<_>>(), scores);
    assert_eq!((career.totals().games, career.totals().points), (12, scores.iter().sum()));
    assert_eq!(count_all(&mut browser.tab()), career);
}

#[test]
fn the_last_games_of_the_first_release_are_counted_once_and_one_that_cannot_be_read_is_passed_over()
{
    let browser = Profile::default();
    let player = browser.tab().identity.get().id();
    let kept = |nonce| {
        KeptGame::of(&short_game(Origin::Owned { player, nonce }, 8), nonce as i64 * 60_000)
            .unwrap()
    };
    let mut history: Vec<_> = (1..=10).rev().map(kept).collect();
    history[3].replay.truncate(20);
    browser.put("history", serde_json::to_value(&history).unwrap());
    assert_eq!(count_all(&mut browser.tab()).totals().games, 9);
    finish(&mut browser.tab(), 11, None);
    assert_eq!(count_all(&mut browser.tab()).totals().games, 10);
}

#[test]
fn two_tabs_that_both_play_a_game_again_count_it_once() {
    let browser = Profile::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    finish(&mut first, 1, None);
    let game = second.uncounted()[0].clone();
    count_all(&mut first);
    second.count(&game, Some(&retold(game.replay.parse().unwrap())), 0);
    assert_eq!(second.career().totals().games, 1);
}

#[test]
fn a_daily_keeps_its_best_try_and_its_zone() {
    let mut saves = Profile::default().tab();
    let best = [8, 1, 3].map(|nonce| finish(&mut saves, nonce, Some(20_000))).into_iter().max();
    let dailies = count_all(&mut saves).dailies;
    assert_eq!(
        dailies.iter().map(|it| (it.day, Some(it.score), it.zones)).collect::<Vec<_>>(),
        [(20_000, best, [480; 2])]
    );
}

#[test]
fn a_daily_that_is_counted_after_a_flight_has_the_zone_that_it_was_played_in() {
    let mut saves = Profile::default().tab();
    finish(&mut saves, 1, Some(20_000));
    let game = KeptGame { zone: Some(-480), ..saves.uncounted()[0].clone() };
    saves.count_later(&game);
    let career = count_all(&mut saves);
    assert_eq!((career.dailies[0].zones, career.totals().games), ([-480; 2], 1));
}

#[test]
fn two_devices_that_swap_backups_again_and_again_count_each_game_once() {
    for site in [served(""), exported("")] {
        let [mut phone, mut laptop] = [(); 2].map(|()| Profile::default().open(&site));
        finish(&mut phone, 1, None);
        count_all(&mut phone);
        for round in 1..=3 {
            assert!(laptop.restore(&read(&file_of(&mut phone)).unwrap()));
            for (saves, nonce) in [(&mut laptop, 10 * round), (&mut phone, 10 * round + 1)] {
                finish(saves, nonce, None);
                count_all(saves);
            }
            assert!(phone.restore(&read(&file_of(&mut laptop)).unwrap()));
            assert_eq!(u64::from(count_all(&mut phone).totals().games), 1 + 2 * round);
        }
    }
}

#[test]
fn a_game_that_waited_in_a_backup_is_counted_where_it_is_restored_and_only_once() {
    let [mut old, mut new] = [(); 2].map(|()| Profile::default().tab());
    finish(&mut old, 5, None);
    let backup = read(&file_of(&mut old)).unwrap();
    for _ in 0..2 {
        new.restore(&backup);
        assert_eq!(count_all(&mut new).totals().games, 1);
    }
}

#[test]
fn a_friend_who_signs_in_here_gets_none_of_the_owners_games() {
    let mut saves = Profile::default().tab();
    finish(&mut saves, 1, None);
    let owner = saves.identity.get().clone();
    saves.identity.recover(Player::new("f".repeat(32), "Bo", Source::Recovered));
    assert_eq!(count_all(&mut saves), Career::default());
    assert_eq!(saves.career_of(&owner).totals().games, 1);
}

#[test]
fn matches_count_by_opponent_and_not_among_the_scores() {
    let browser = Profile::default();
    for (seed, opponent, loser) in
        [(1, friend(), 1), (2, friend(), 0), (3, friend(), 1), (4, computer(Policy::Sprout), 0)]
    {
        MatchTab::begin(&browser, &new_match(Format::Attack, seed, opponent)).overflow(loser);
    }
    let (mut saves, again) = (browser.tab(), browser.tab().uncounted()[0].clone());
    count_all(&mut saves);
    saves.count_later(&again);
    let career = count_all(&mut saves);
    let results: Vec<_> =
        career.opponents().into_iter().map(|it| (it.opponent, it.matches)).collect();
    assert_eq!(
        results,
        [
            (Opponent::Person("Bo".into()), [2, 1, 0]),
            (Opponent::Computer("sprout".into()), [0, 1, 0])
        ]
    );
    assert_eq!((career.totals().games, career.scores.len()), (0, 0));
}

#[test]
fn the_second_side_of_a_match_has_the_other_result_and_the_other_opponent() {
    let browser = Profile::default();
    MatchTab::begin(&browser, &new_match(Format::Attack, 1, friend())).overflow(0);
    let (kept, mut saves) = (browser.tab().uncounted()[0].clone(), Profile::default().tab());
    saves.count_later(&KeptGame { is_second: true, ..kept });
    let results = count_all(&mut saves).opponents().remove(0);
    assert_eq!((results.opponent, results.matches), (Opponent::Person("Ann".into()), [1, 0, 0]));
}

#[test]
fn two_friends_at_one_device_count_for_nobody_but_two_with_no_nickname_online_do() {
    for (name, expected) in
        [("", vec![]), (nickname::DEFAULT, vec![Opponent::Person(String::new())])]
    {
        let Recording::Match(mut empty) = new_match(Format::Attack, 1, friend()) else { panic!() };
        empty.players = [(); 2].map(|()| Contestant::Person(name.into()));
        let browser = Profile::default();
        MatchTab::begin(&browser, &Recording::Match(empty)).overflow(0);
        let opponents = count_all(&mut browser.tab()).opponents();
        assert_eq!(Vec::from_iter(opponents.into_iter().map(|it| it.opponent)), expected);
    }
}

#[test]
fn with_storage_full_the_career_lasts_the_visit_and_is_in_a_backup() {
    let browser = Profile::default();
    let mut saves = browser.tab();
    browser.0.is_full.store(true, Ordering::Relaxed);
    for nonce in 1..=2 {
        finish(&mut saves, nonce, None);
        count_all(&mut saves);
    }
    assert_eq!(saves.take_news(), Some(Trouble::CannotSave));
    let mut other = Profile::default().tab();
    other.restore(&read(&file_of(&mut saves)).unwrap());
    assert_eq!(count_all(&mut other).totals().games, 2);
}

#[test]
fn a_game_that_was_counted_while_storage_was_full_is_there_once_at_the_next_visit() {
    for has_room_again in [false, true] {
        let browser = Profile::default();
        let mut saves = browser.tab();
        finish(&mut saves, 1, None);
        browser.0.is_full.store(true, Ordering::Relaxed);
        count_all(&mut saves);
        browser.0.is_full.store(false, Ordering::Relaxed);
        if has_room_again {
            let player = saves.identity.get().clone();
            saves.join_career(&player, Career::default());
        }
        assert_eq!(count_all(&mut browser.tab()).totals().games, 1);
    }
}

#[test]
fn a_career_from_a_newer_release_is_left_as_it_is_and_games_wait_for_that_release() {
    let browser = Profile::default();
    let career = serde_json::json!({ "version": 2, "devices": [], "scores": [], "dailies": [] });
    browser.put("career", serde_json::json!({ "device": "a", "career": career, "counted": [] }));
    let (before, mut saves) = (browser.all()["career"].clone(), browser.open(&exported("")));
    finish(&mut saves, 1, None);
    count_all(&mut saves);
    assert_eq!((&browser.all()["career"], saves.take_news()), (&before, Some(Trouble::Newer)));
    assert_eq!(browser.open(&exported("")).uncounted().len(), 1);
}

#[test]
fn a_career_is_read_again_only_when_its_own_record_has_changed() {
    let (browser, mut reader) = (Profile::default(), CareerReader::default());
    let (mut watching, mut playing) = (browser.tab(), browser.tab());
    let mut games = |saves: &mut Saves| reader.read_if_changed(saves).map(|it| it.totals().games);
    for nonce in 1..=2 {
        finish(&mut playing, nonce, None);
        assert_eq!(games(&mut watching), None);
        count_all(&mut playing);
        assert_eq!([games(&mut watching), games(&mut watching)], [Some(nonce as u32), None]);
    }
    playing.identity.recover(Player::new("x".repeat(32), "", Source::Recovered));
    assert_eq!(games(&mut watching), Some(0));
}

#[derive(Default)]
struct CareerServer {
    stored: RefCell<Career>,
    methods: RefCell<Vec<&'static str>>,
}

impl Network for CareerServer {
    async fn send(&self, request: &Request<'_>) -> Result<Reply, Failure> {
        self.methods.borrow_mut().push(request.method);
        if let Some((_, json)) = request.body {
            self.stored.borrow_mut().join(serde_json::from_str(json).unwrap());
        }
        outages::reply(200, &serde_json::to_string(&*self.stored.borrow()).unwrap())
    }

    async fn sleep(&self, _: i32) {}
}

#[test]
fn a_career_is_sent_only_when_the_server_lacks_some_of_it() {
    let (server, mut last_reply) = (CareerServer::default(), None);
    let mut sync = |saves: &mut Saves| {
        let (player, ours) = (saves.identity.get().clone(), count_all(saves));
        let joined =
            outages::finish(sync_career(&server, "/", "", &ours, last_reply.as_ref())).unwrap();
        saves.join_career(&player, last_reply.insert(joined).clone());
        assert_eq!(saves.career(), *server.stored.borrow());
        server.methods.take()
    };
    let (mut here, mut elsewhere) = (Profile::default().tab(), Profile::default().tab());
    for nonce in 1..=2 {
        finish(&mut here, nonce, None);
        assert_eq!([sync(&mut here), sync(&mut here)], [["POST"], ["GET"]]);
    }
    finish(&mut elsewhere, 3, None);
    server.stored.borrow_mut().join(count_all(&mut elsewhere));
    assert_eq!((sync(&mut here), here.career().totals().games), (vec!["GET"], 3));
    server.stored.take();
    assert_eq!((sync(&mut here), here.career().totals().games), (vec!["GET", "POST"], 3));
}
