//! What a format changes in one game.

use melonforge_game::{
    Autoplayer, Ending, Event, Format, Mode, Policy, Refusal, Replay, ReplayError, Rules, Ruleset,
};

use crate::boards::*;

#[test]
fn a_fruit_held_for_480_ticks_drops_where_the_last_one_did_and_the_clock_never_waits() {
    for format in Format::VERSUS {
        let mut game = round_game(Mode::Classic.rules().in_format(format), 1);
        run(&mut game, 479);
        assert_eq!((game.drops(), game.hold_left()), (0, Some(1)));
        assert!(matches!(run(&mut game, 1)[..], [Event::Dropped { .. }]));
        assert_eq!(positions(&game)[0].x, 210.0);
        assert_eq!(game.drop_at(100.0), Err(Refusal::Cooldown));

        run(&mut game, 100);
        game.drop_at(100.0).unwrap();
        run(&mut game, 480);
        assert_eq!((game.drops(), positions(&game).last().unwrap().x), (3, 100.0));
        run(&mut game, 3_000);
        assert_eq!(game.tick(), 4_060);
    }
}

#[test]
fn only_an_endless_game_earns_coins() {
    for format in Format::ALL {
        let mut game = round_game(Mode::Tumble.rules().in_format(format), 1);
        place_pair(&mut game, 10);
        run(&mut game, 5);
        assert_eq!((game.score(), game.coins()), (500, u32::from(format == Format::Endless)));
    }
}

#[test]
fn a_sprint_ends_at_7200_ticks_and_its_replay_says_that_it_is_one() {
    for mode in Mode::ALL {
        let mut game = game_with(mode.rules().in_format(Format::Sprint), 3);
        Autoplayer::new(Policy::Sprout, 3).finish(&mut game);
        assert_eq!((game.tick(), game.ending()), (7_200, Some(Ending::TimeLimit)));
        let replay: Replay = game.replay().unwrap().to_string().parse().unwrap();
        assert_eq!(replay.ruleset, Ruleset::present(mode, Format::Sprint));
        assert_eq!(replay.play().unwrap().summary(), game.summary());
        let longer = Replay { last_tick: 7_201, ..replay };
        assert_eq!(longer.play().unwrap_err(), ReplayError::TooManyTicks { limit: 7_200 });
    }
}

#[test]
fn a_sprint_that_is_left_alone_replays_with_no_inputs() {
    let mut game = game_with(Mode::Classic.rules().in_format(Format::Sprint), 3);
    run_out(&mut game);
    let replay = game.replay().unwrap();
    assert_eq!((replay.inputs.len(), game.drops()), (0, 14));
    assert_eq!(replay.play().unwrap().summary(), game.summary());
}

#[test]
fn a_game_under_edited_rules_has_no_replay() {
    let rules = Mode::Classic.rules();
    let mut lighter = rules;
    lighter.physics.gravity = 2000.0;
    let longer_sprint = Rules { max_ticks: 9_000, ..rules.in_format(Format::Sprint) };
    for edited in [lighter, Rules { cooldown: 29, ..rules }, longer_sprint] {
        assert_eq!(game_with(edited, 1).replay(), None);
    }
    assert!(game_with(rules, 1).replay().is_some());
}

#[test]
fn one_side_of_a_duel_or_an_attack_has_no_replay_of_its_own() {
    let endless = game_with(Mode::Classic.rules(), 1).replay().unwrap();
    for format in [Format::Duel, Format::Attack] {
        assert_eq!(new_match(format, Mode::Classic, 1).game(0).replay(), None);
        let forged = Replay { ruleset: Ruleset::present(Mode::Classic, format), ..endless.clone() };
        assert_eq!(forged.play().unwrap_err(), ReplayError::WrongFormat(format));
    }
}

/// A server relies on this, since it takes drops without playing them.
#[test]
fn the_rules_alone_tell_at_which_ticks_a_game_allows_a_drop() {
    for mode in Mode::ALL {
        let rules = mode.rules().in_format(Format::Duel);
        for planned in [&[][..], &[0], &[7, 37], &[479], &[510, 1500]] {
            let (mut game, mut previous) = (game_with(rules, 1), None);
            for tick in 0..2100 {
                if planned.contains(&tick) {
                    game.drop_at(200.0).unwrap();
                    previous = Some(tick);
                }
                let is_allowed = rules.allows_drop_at(tick, previous);
                assert_eq!(is_allowed, game.cooldown() == 0, "{mode} {planned:?} {tick}");
                game.step();
            }
        }
        assert!(!rules.allows_drop_at(100, Some(200)));
    }
}
