//! A try at a recorded game, which plays beside it as a ghost.

use melonforge_game::{Autoplayer, Format, Mode, Outcome, Policy, Recording, Report};
use melonforge_play::{MatchPhase, Versus};

use crate::browser::Profile;
use crate::match_tab::{MatchTab, challenge_of, end_of, played_match};
use crate::tab::{recorded, seeded};

fn ghost() -> Recording {
    Recording::Game(recorded(Mode::Classic, 5).into())
}

/// Past its countdown.
fn trying(browser: &Profile, ghost: &Recording) -> MatchTab {
    let mut tab = MatchTab::begin(browser, &challenge_of(ghost));
    tab.act(|versus| versus.skip(0));
    tab
}

#[test]
fn a_try_that_copies_its_ghost_agrees_with_it_throughout_and_draws() {
    let mut tab = trying(&Profile::default(), &ghost());
    assert_eq!(tab.versus.target(), Some(end_of(&ghost()).game(0).score()));
    assert!(!tab.act(|versus| versus.drop_at(1, None)));
    while tab.game(0).ending().is_none() {
        tab.play(0, 1);
        assert_eq!(tab.game(0).hash(), tab.game(1).hash());
    }
    assert_eq!((tab.versus.phase(), tab.endings), (MatchPhase::Over(Outcome::Draw), 1));
}

#[test]
fn the_ghost_waits_while_the_try_does() {
    let mut tab = trying(&Profile::default(), &ghost());
    tab.frames(900);
    assert!(tab.game(0).tick() == 600 && tab.game(1).tick() == 600 && !tab.versus.is_moving());
    assert!(tab.act(|versus| versus.drop_at(0, None)));
    tab.frames(11);
    assert!((609..=610).contains(&tab.game(1).tick()));
}

#[test]
fn a_reload_brings_the_ghost_back_to_where_the_try_is_and_no_further() {
    for ghost in [ghost(), played_match(Format::Attack, [Policy::Greedy; 2])] {
        let browser = Profile::default();
        let mut tab = trying(&browser, &ghost);
        tab.play(0, 50);
        tab.act(Versus::pause);
        let again = MatchTab::open(&browser);
        assert_eq!((again.versus.phase(), again.hashes()), (MatchPhase::Paused, tab.hashes()));
        assert_eq!(again.versus.target(), tab.versus.target());
    }
}

#[test]
fn a_try_that_ends_ahead_of_its_ghost_still_loses_to_the_final_score_and_sets_no_best() {
    let (browser, mut slow) = (Profile::default(), seeded(Mode::Classic, 1));
    Autoplayer::new(Policy::Sprout, 1).finish(&mut slow);
    let ghost = Recording::Game(slow.replay().unwrap().into());
    let mut tab = trying(&browser, &ghost);
    tab.overflow(0);
    let scores = [tab.game(1).score(), tab.game(0).score(), slow.score()];
    assert!(scores.is_sorted(), "{scores:?}");
    assert_eq!(tab.versus.phase(), MatchPhase::Over(Outcome::Won(1)));
    let Ok(Report::Match(end)) = tab.versus.recording().unwrap().verify() else { panic!() };
    assert_eq!((end.winner, end.scores), (Some(1), [tab.game(0).score(), slow.score()]));
    assert_eq!(MatchTab::open(&browser).versus.phase(), tab.versus.phase());
    assert_eq!(browser.tab().best(Format::Endless).of(Mode::Classic), 0);

    let again = tab.versus.rematch(9).unwrap();
    assert_eq!((again.replay, again.tally), (challenge_of(&ghost).to_string(), [0, 1]));
}

#[test]
fn a_try_spends_its_coins_without_being_asked() {
    let has_coin = |seed| {
        let mut game = seeded(Mode::Tumble, seed);
        Autoplayer::new(Policy::Greedy, seed).finish(&mut game);
        game.replay().filter(|it| it.inputs.iter().any(|input| input.action.x().is_none()))
    };
    let replay = (1..).find_map(has_coin).unwrap();
    let mut tab = trying(&Profile::default(), &Recording::Game(replay.clone().into()));
    for input in replay.inputs.iter().filter(|input| input.action.x().is_some()) {
        let wait = input.tick - tab.game(0).tick();
        tab.versus.skip(wait);
        // The ghost's player may have dropped in the tick of a revive, which the next tick makes here.
        while !tab.versus.drop_at(0, input.action.x()) && tab.game(0).can_revive() {
            tab.versus.skip(1);
        }
    }
    let recording = tab.versus.recording().unwrap();
    assert!(recording.inputs(0).iter().any(|input| input.action.x().is_none()));
    assert!(recording.verify().is_ok());
}
