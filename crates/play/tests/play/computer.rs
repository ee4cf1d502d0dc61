//! The computer's side of a match: its questions, and answers that come in time, late or never.

use melonforge_game::{Action, Contestant, Format, Policy, ReplayError};
use melonforge_play::saves::KeptMatch;
use melonforge_play::{Answer, MatchPhase, Question, Steering, Thinker, Versus};

use crate::browser::Profile;
use crate::match_tab::{MatchTab, computer, new_match};

/// Past its countdown. Sprout drops every 130 ticks.
fn against_sprout(browser: &Profile, format: Format) -> MatchTab {
    let mut tab = MatchTab::begin(browser, &new_match(format, 1, computer(Policy::Sprout)));
    tab.act(|versus| versus.skip(0));
    tab
}

fn next_question(tab: &mut MatchTab) -> Question {
    let ask = |_| {
        tab.frames(1);
        tab.versus.take_question()
    };
    (0..1_000).find_map(ask).unwrap()
}

/// The tick and the x of each drop that the computer has made itself.
fn drops(tab: &MatchTab) -> Vec<(u32, f32)> {
    let recording = tab.versus.recording().unwrap();
    recording.inputs(1).iter().map(|input| (input.tick, input.action.x().unwrap())).collect()
}

#[test]
fn it_asks_once_for_each_fruit_and_drops_at_its_pace_where_it_is_told() {
    let mut tab = against_sprout(&Profile::default(), Format::Duel);
    for (drop, x) in [(0, 60.0), (1, 350.0)] {
        let question = next_question(&mut tab);
        assert_eq!(question.policy, Policy::Sprout);
        assert!(question.replay.last_tick.abs_diff(130 * drop + 88) <= 1);
        tab.frames(3);
        assert_eq!(tab.versus.take_question(), None);
        tab.versus.hear(Answer { x, drop });
    }
    tab.frames(60);
    assert_eq!(drops(&tab), [(130, 60.0), (260, 350.0)]);
}

#[test]
fn a_late_answer_makes_a_late_drop_once_the_hand_has_got_there() {
    let mut tab = against_sprout(&Profile::default(), Format::Duel);
    next_question(&mut tab);
    tab.frames(100);
    let heard = tab.game(1).tick();
    tab.versus.hear(Answer { x: 340.0, drop: 0 });
    tab.frames(30);
    assert_eq!(drops(&tab), [(heard + 9, 340.0)], "130 px take 10 ticks");
}

#[test]
fn an_answer_for_a_fruit_that_has_dropped_by_itself_or_that_is_no_number_is_ignored() {
    let mut tab = against_sprout(&Profile::default(), Format::Duel);
    next_question(&mut tab);
    assert!(next_question(&mut tab).replay.last_tick > 480);
    tab.versus.hear(Answer { x: 60.0, drop: 0 });
    tab.frames(100);
    tab.versus.hear(Answer { x: f32::NAN, drop: 1 });
    tab.frames(100);
    assert_eq!((drops(&tab), tab.game(1).drops()), (vec![], 1));
}

#[test]
fn it_asks_nothing_in_a_pause_and_asks_again_after_a_reload() {
    let browser = Profile::default();
    let mut tab = against_sprout(&browser, Format::Duel);
    let question = next_question(&mut tab);
    tab.act(Versus::pause);
    let mut again = MatchTab::open(&browser);
    assert_eq!(again.versus.take_question(), None);
    again.act(Versus::resume);
    assert_eq!(again.versus.take_question(), Some(question));
}

#[test]
fn nobody_here_steers_or_drops_for_it() {
    let mut tab = against_sprout(&Profile::default(), Format::Duel);
    tab.act(|versus| versus.steer(1, Steering::PointAt(0.0)));
    assert!(!tab.act(|versus| versus.drop_at(1, Some(0.0))));
    assert_eq!((tab.versus.board(1).aim.wanted(), tab.versus.is_here(1)), (210.0, false));
}

#[test]
fn a_thinker_that_has_followed_the_match_answers_as_a_new_one_does() {
    let (mut tab, mut thinker) =
        (against_sprout(&Profile::default(), Format::Attack), Thinker::default());
    let mut asked = Vec::new();
    for _ in 0..12 {
        let question = next_question(&mut tab);
        let answer = thinker.answer(question.clone()).unwrap();
        assert_eq!(Thinker::default().answer(question.clone()), Some(answer));
        // At the very tick of the question, which its replay does not hold yet.
        assert!(tab.act(|versus| versus.drop_at(0, Some(answer.x))));
        tab.versus.hear(answer);
        asked.push((question, answer));
    }
    let (earlier, answer) = asked.swap_remove(4);
    assert_eq!(thinker.answer(earlier.clone()), Some(answer), "it goes back");
    let mut illegal = earlier;
    illegal.replay.inputs[0][1].action = Action::Revive;
    assert_eq!(thinker.answer(illegal), None);
}

#[test]
fn once_the_player_has_overflowed_it_plays_on_six_times_as_fast_but_waits_for_its_answers() {
    let mut tab = against_sprout(&Profile::default(), Format::Sprint);
    tab.overflow(0);
    let question = next_question(&mut tab);
    tab.frames(200);
    assert!(tab.game(1).tick() <= question.replay.last_tick + 1);

    let (mut thinker, mut frames) = (Thinker::default(), 0);
    let left = 7_200 - tab.game(1).tick();
    tab.versus.hear(thinker.answer(question).unwrap());
    while tab.versus.phase() == MatchPhase::Playing && frames < left {
        tab.frames(1);
        frames += 1;
        if let Some(next) = tab.versus.take_question() {
            tab.versus.hear(thinker.answer(next).unwrap());
        }
    }
    assert!((left / 6..left / 5).contains(&frames), "{frames} frames for {left} ticks");
    assert_eq!((tab.game(1).drops() as usize, tab.endings), (drops(&tab).len(), 1));
}

#[test]
fn an_opponent_that_this_release_does_not_have_is_from_a_newer_one() {
    let recording = new_match(Format::Duel, 1, Contestant::Computer("durian".into()));
    let refusal = Versus::open(KeptMatch::new("a".into(), &recording)).err();
    assert!(refusal.is_some_and(ReplayError::is_from_newer_release));
}
