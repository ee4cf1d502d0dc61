//! A match between two people at one device: its phases, and what is kept of it.

use melonforge_game::{Format, Outcome, Recording, ReplayError, Report};
use melonforge_play::saves::KeptMatch;
use melonforge_play::{MatchPhase, Steering, Versus, Way};

use crate::browser::{Profile, exported, game, in_group, served};
use crate::match_tab::{MatchTab, friend, new_match};

/// Past its countdown.
fn playing(browser: &Profile, format: Format) -> MatchTab {
    let mut tab = MatchTab::begin(browser, &new_match(format, 1, friend()));
    tab.act(|versus| versus.skip(0));
    tab
}

#[test]
fn no_tick_runs_and_no_fruit_drops_until_three_has_been_counted() {
    let mut tab = MatchTab::begin(&Profile::default(), &new_match(Format::Duel, 1, friend()));
    let mut counts = Vec::new();
    while tab.versus.count() > 0 {
        counts.push(tab.versus.count());
        assert!(!tab.act(|versus| versus.drop_at(0, None)) && tab.game(0).tick() == 0);
        tab.frames(1);
    }
    assert!((126..=128).contains(&counts.len()), "{} frames", counts.len());
    counts.dedup();
    assert_eq!(counts, [3, 2, 1]);
    assert!(tab.act(|versus| versus.drop_at(0, None)));
    tab.frames(60);
    assert!((59..=61).contains(&tab.game(0).tick()) && tab.game(1).tick() == tab.game(0).tick());
}

#[test]
fn each_player_steers_and_drops_on_their_own_board() {
    let mut tab = playing(&Profile::default(), Format::Duel);
    tab.act(|versus| versus.steer(0, Steering::PointAt(100.0)));
    tab.act(|versus| versus.steer(1, Steering::Press(Way::Right)));
    assert!(tab.act(|versus| versus.drop_at(1, None)) && tab.game(0).drops() == 0);
    assert!(tab.act(|versus| versus.drop_at(0, None)));
    let x = |side| tab.game(side).fruits().next().unwrap().1.position().x;
    assert_eq!([x(0), x(1)], [100.0, 218.0]);
    assert_eq!(tab.versus.take_events().iter().map(|(side, _)| *side).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_pause_stops_both_boards_lets_go_of_the_keys_and_ends_with_a_countdown() {
    let mut tab = playing(&Profile::default(), Format::Sprint);
    tab.act(|versus| versus.steer(1, Steering::Press(Way::Left)));
    tab.frames(10);
    tab.act(Versus::pause);
    let stand = |tab: &MatchTab| (tab.hashes(), tab.versus.board(1).aim.wanted());
    let before = stand(&tab);
    tab.act(|versus| versus.steer(1, Steering::PointAt(0.0)));
    tab.frames(200);
    assert!(tab.versus.phase() == MatchPhase::Paused && !tab.versus.is_moving());
    tab.act(Versus::resume);
    tab.frames(120);
    assert_eq!((stand(&tab), tab.versus.count()), (before.clone(), 1));
    tab.frames(20);
    assert_ne!(tab.hashes(), before.0);
}

#[test]
fn a_reload_brings_a_match_back_in_turns_and_paused_with_its_last_drop() {
    let browser = Profile::default();
    let mut tab = playing(&browser, Format::Attack);
    tab.play(0, 60);
    tab.act(|versus| versus.skip(7));
    assert!(tab.act(|versus| versus.drop_at(1, Some(50.0))));
    assert!(tab.versus.kept().is_under_way && tab.game(0).stones().sent > 0);

    let (stored, mut again) = (browser.all(), MatchTab::opening(&browser));
    assert!(again.turn() && again.versus.phase() == MatchPhase::Loading);
    assert!(!again.act(|versus| versus.drop_at(0, None)));
    assert_eq!(again.versus.recording(), tab.versus.recording());
    while again.turn() {}
    assert_eq!((again.versus.phase(), again.hashes()), (MatchPhase::Paused, tab.hashes()));
    assert!(browser.all() == stored && again.versus.take_events().is_empty());
}

#[test]
fn a_match_that_only_the_second_player_has_dropped_in_is_under_way() {
    let mut tab = playing(&Profile::default(), Format::Duel);
    tab.act(|versus| versus.skip(60));
    assert!(!tab.versus.kept().is_under_way);
    tab.play(1, 1);
    assert!(tab.versus.kept().is_under_way);
}

#[test]
fn a_tab_that_another_has_overtaken_pauses_and_writes_nothing() {
    let browser = Profile::default();
    let mut first = playing(&browser, Format::Sprint);
    first.play(0, 3);
    let mut second = MatchTab::open(&browser);
    assert!(!first.versus.is_stale(&mut first.saves));
    second.act(Versus::resume);
    second.play(1, 3);

    let stored = browser.all();
    first.play(0, 1);
    assert!(first.versus.is_stale(&mut first.saves) && first.versus.phase() == MatchPhase::Paused);
    first.act(|versus| {
        versus.resume();
        versus.skip(u32::MAX);
    });
    assert!(first.versus.games().outcome().is_some());
    assert!(browser.all() == stored && first.endings == 0);
    assert!(!second.versus.is_stale(&mut second.saves));
}

#[test]
fn a_match_ends_once_and_is_among_the_last_games_with_a_replay_that_proves_it() {
    let browser = Profile::default();
    let mut tab = playing(&browser, Format::Duel);
    tab.overflow(0);
    tab.overflow(1);
    let MatchPhase::Over(outcome) = tab.versus.phase() else { panic!() };
    tab.frames(300);
    assert!(!tab.act(|versus| versus.drop_at(1, None)) && !tab.versus.is_moving());

    let mut again = MatchTab::open(&browser);
    again.frames(10);
    assert_eq!((again.versus.phase(), tab.endings, again.endings), (tab.versus.phase(), 1, 0));
    assert!(
        again.versus.kept().tally.iter().sum::<u32>() == 1 && !again.versus.kept().is_under_way
    );
    let [kept] = again.saves.history.games() else { panic!() };
    let Ok(Report::Match(end)) = kept.replay.parse::<Recording>().unwrap().verify() else {
        panic!()
    };
    assert_eq!((end.winner, end.scores[0], end.over), (outcome.winner(), kept.score, true));
}

#[test]
fn rematches_keep_the_players_and_a_tally_in_which_a_draw_counts_for_nobody() {
    let browser = Profile::default();
    let mut tab = playing(&browser, Format::Sprint);
    for (seed, winner, tally) in
        [(2, Some(1), [0, 1]), (3, None, [0, 1]), (4, Some(0), [1, 1]), (5, Some(1), [1, 2])]
    {
        tab.act(|versus| versus.skip(0));
        winner.into_iter().for_each(|side| tab.play(side, 60));
        tab.act(|versus| versus.skip(7_200));
        assert_eq!(
            tab.versus.phase(),
            MatchPhase::Over(winner.map_or(Outcome::Draw, Outcome::Won))
        );
        tab.saves.matches.keep(&tab.versus.rematch(seed).unwrap());
        tab = MatchTab::open(&browser);
        assert_eq!(tab.versus.recording(), Some(new_match(Format::Sprint, seed, friend())));
        assert_eq!((tab.versus.kept().tally, tab.versus.count()), (tally, 3));
    }
    assert_eq!((tab.saves.matches.get().len(), tab.saves.history.games().len()), (1, 4));
    let won = Vec::from_iter(tab.saves.history.games().iter().rev().map(|game| game.won));
    assert_eq!(won, [Some(false), None, Some(true), Some(false)]);
}

#[test]
fn four_are_kept_and_one_that_is_under_way_is_the_last_to_be_forgotten() {
    let mut saves = Profile::default().tab();
    let mut keep = |id: &str, is_under_way| {
        let new = KeptMatch::new(id.into(), &new_match(Format::Duel, 1, friend()));
        saves.matches.keep(&KeptMatch { is_under_way, ..new });
        saves.matches.get().iter().map(|kept| kept.id.as_str()).collect::<String>()
    };
    let kept = [("a", true), ("b", false), ("c", true), ("d", true), ("e", true), ("f", true)];
    let kept = kept.map(|(id, is_under_way)| keep(id, is_under_way));
    assert_eq!(kept[3..], ["dcba", "edca", "fedc"]);
    assert_eq!(keep("d", true), "dfec");
}

#[test]
fn a_record_that_is_no_match_or_breaks_the_rules_is_refused() {
    let open = |recording| Versus::open(KeptMatch::new("a".into(), &recording));
    assert_eq!(open(Recording::Game(game(1, 3).into())).err(), Some(ReplayError::Malformed));
    let Recording::Match(mut replay) = new_match(Format::Duel, 1, friend()) else { panic!() };
    (replay.inputs[1], replay.last_tick) = (vec![game(1, 1).inputs[0]; 2], 10);
    let fault = open(Recording::Match(replay)).unwrap().catch_up(&|| 0.0);
    assert!(matches!(fault, Err(ReplayError::IllegalInput { tick: 0, .. })));
}

#[test]
fn the_matches_of_every_page_are_listed_so_that_none_loses_its_pictures() {
    let (browser, recording) = (Profile::default(), new_match(Format::Duel, 1, friend()));
    for (id, site) in [("root", served("")), ("group", in_group("code")), ("file", exported("a/"))]
    {
        browser.open(&site).matches.keep(&KeptMatch::new(id.into(), &recording));
    }
    let mut ids = browser.tab().all_match_ids();
    ids.sort();
    assert_eq!(ids, ["file", "group", "root"]);
}
