//! The replays of matches: what they hold, and how each kind of damage is named.

use std::sync::LazyLock;

use melonforge_game::{
    Action, Contestant, Format, Input, MAX_REPLAY_BYTES, Match, MatchReplay, Mode, Policy,
    Recording, Refusal, Replay, ReplayError, Report, Rules, Ruleset,
};

use crate::boards::*;

static PLAYED: LazyLock<Match> = LazyLock::new(|| {
    finished_match(Format::Attack, Mode::Classic, [Policy::Blind, Policy::Greedy], 1)
});

fn replay() -> MatchReplay {
    PLAYED.replay(two_people()).unwrap()
}

fn text(replay: MatchReplay) -> String {
    Recording::Match(replay.into()).to_string()
}

fn verify(text: &str) -> Result<Report, ReplayError> {
    text.parse::<Recording>()?.verify()
}

fn edited(edit: impl FnOnce(&mut MatchReplay)) -> ReplayError {
    let mut replay = replay();
    edit(&mut replay);
    verify(&text(replay)).unwrap_err()
}

#[test]
fn a_match_comes_back_from_its_text_with_its_players_and_its_result() {
    let link = format!("see <https://example.org/#replay={}&by=x>!", text(replay()));
    assert_eq!(link.parse(), Ok(Recording::Match(replay().into())));
    assert_eq!(verify(&link), Ok(Report::Match(PLAYED.summary())));
    assert_eq!(link.parse::<Replay>(), Err(ReplayError::NotOneGame));
}

#[test]
fn a_match_in_progress_comes_back_with_its_shapes_and_the_drop_of_its_last_tick() {
    let mut played = Match::new(Mode::Tumble.rules().in_format(Format::Duel), 7, boomerangs());
    (0..50).for_each(|_| played.step(&mut |_, _| {}));
    played.drop_at(1, 300.0).unwrap();
    let Ok(Report::Match(again)) = verify(&text(played.replay(two_people()).unwrap())) else {
        panic!()
    };
    assert_eq!((&again, again.over), (&played.summary(), false));
}

#[test]
fn a_match_under_edited_rules_has_no_replay() {
    let rules = Rules { stones: None, ..Mode::Classic.rules().in_format(Format::Attack) };
    assert_eq!(Match::new(rules, 1, boomerangs()).replay(two_people()), None);
}

#[test]
fn every_cut_and_every_changed_character_is_named() {
    let whole = text(replay());
    for at in 6..whole.len() {
        assert_eq!(verify(&whole[..at]), Err(ReplayError::Truncated { missing: whole.len() - at }));
        let other = if &whole[at..=at] == "A" { "B" } else { "A" };
        assert_eq!(
            verify(&[&whole[..at], other, &whole[at + 1..]].concat()),
            Err(ReplayError::Checksum)
        );
    }
}

#[test]
fn inputs_that_break_the_rules_are_named_with_their_tick() {
    let illegal = |tick, cause| ReplayError::IllegalInput { tick, cause };
    let end = PLAYED.tick();
    assert_eq!(edited(|it| it.inputs[1][1].tick = 29), illegal(29, Refusal::Cooldown));
    assert_eq!(edited(|it| it.inputs[1][1].action = Action::Revive), illegal(60, Refusal::NoCoin));
    let in_wall = Action::Drop { x: 0 };
    assert_eq!(edited(|it| it.inputs[1][1].action = in_wall), ReplayError::DropInWall { tick: 60 });
    let late = Input { tick: end, action: Action::Drop { x: 210 * 64 } };
    assert_eq!(edited(|it| it.inputs[1].push(late)), illegal(end, Refusal::Over));
    assert_eq!(
        edited(|it| it.last_tick += 1),
        ReplayError::PastTheEnd { ended: end, wanted: end + 1 }
    );
    assert_eq!(edited(|it| it.last_tick = 100), ReplayError::Malformed);
}

#[test]
fn other_rules_are_named() {
    let endless = Ruleset::present(Mode::Classic, Format::Endless);
    assert_eq!(edited(|it| it.ruleset = endless), ReplayError::WrongFormat(Format::Endless));
    assert_eq!(edited(|it| it.ruleset.version = 2), ReplayError::UnknownRules(2));
    assert_eq!(edited(|it| it.ruleset.format_version = 2), ReplayError::UnknownRuleset);
}

#[test]
fn what_is_oversized_is_refused_before_it_is_played() {
    assert_eq!(edited(|it| it.last_tick = 216_001), ReplayError::TooManyTicks { limit: 216_000 });
    let many = |count| move |it: &mut MatchReplay| it.inputs[0] = vec![it.inputs[0][0]; count];
    let mut longest = MatchReplay { last_tick: 216_000, ..replay() };
    many(10_000)(&mut longest);
    assert!(text(longest).parse::<Recording>().unwrap().start().is_ok());
    assert_eq!(edited(many(10_001)), ReplayError::TooManyDrops { limit: 10_000 });
    assert_eq!(edited(many(MAX_REPLAY_BYTES / 4)), ReplayError::TooLarge);
    let named = |bytes| {
        let players = [Contestant::Person("x".repeat(bytes)), Contestant::Computer(String::new())];
        text(MatchReplay { players, ..replay() }).parse::<Recording>().err()
    };
    assert_eq!((named(512), named(513)), (None, Some(ReplayError::Malformed)));
}
