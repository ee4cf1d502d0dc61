//! Taking a game over, and hints.

use melonforge_game::{Autoplayer, Ending, Event, Format, Game, Mode, Policy, Rules, hint};

use crate::boards::*;

/// Drops at fixed places, a second apart, and gives all that happens.
fn play_a_little(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    for x in [60.0, 200.0, 340.0, 190.0, 70.0, 300.0] {
        events.extend(game.drop_at(x).unwrap());
        events.extend(run(game, 60));
    }
    events
}

#[test]
fn practice_has_the_same_fruit_and_physics_in_every_format_but_no_replay() {
    for (mode, format) in Mode::ALL.into_iter().flat_map(|mode| Format::ALL.map(|it| (mode, it))) {
        let mut game = game_with(mode.rules().in_format(format), 3);
        play_a_little(&mut game);
        let mut practice = game.for_practice();
        assert_eq!(play_a_little(&mut practice), play_a_little(&mut game), "{mode} {format}");
        assert_eq!(positions(&practice), positions(&game));
        assert!(game.is_legal() && !practice.is_legal());
        assert_eq!(practice.replay(), None);
    }
}

#[test]
fn practice_drops_nothing_by_itself_and_waits_once_the_pile_has_had_time_to_rest() {
    for format in Format::VERSUS {
        let mut game = game_with(Mode::Classic.rules().in_format(format), 1);
        run(&mut game, 480);
        assert_eq!(game.drops(), 1, "the fruit has just dropped by itself");
        let mut practice = game.for_practice();
        run(&mut practice, 2_000);
        assert_eq!((practice.tick(), practice.drops(), practice.hold_left()), (1_080, 1, None));
        assert!(practice.is_waiting() && practice.drop_at(100.0).is_ok());
    }
}

#[test]
fn practice_goes_on_past_the_limits_on_time_and_drops() {
    let sprint = Mode::Classic.rules().in_format(Format::Sprint);
    let short = Rules { max_drops: 3, ..sprint };
    for (rules, ending) in [(sprint, Ending::TimeLimit), (short, Ending::DropLimit)] {
        let mut game = game_with(rules, 1);
        run_out(&mut game);
        assert_eq!(game.ending(), Some(ending));
        let mut practice = game.for_practice();
        run(&mut practice, 30);
        play_a_little(&mut practice);
        assert_eq!((practice.ending(), practice.rules().format), (None, Format::Endless));
    }
}

#[test]
fn a_lost_game_stays_lost_in_practice_and_keeps_its_revive() {
    for has_coin in [false, true] {
        let mut game = empty(Mode::Tumble);
        if has_coin {
            place_pair(&mut game, 10);
            game.step();
        }
        place_tower(&mut game, 8);
        run_out(&mut game);
        let mut practice = game.for_practice();
        assert_eq!(practice.ending(), Some(Ending::Lost));
        assert_eq!(practice.revive().is_ok(), has_coin);
    }
}

#[test]
fn waiting_stones_fall_and_land_before_practice_waits() {
    let mut played = new_match(Format::Attack, Mode::Classic, 1);
    let mut attacker = Autoplayer::new(Policy::Greedy, 1);
    // Idleness alone would have the game wait before such a stone fell.
    let is_late = |game: &Game| {
        let idle_for = 480 - game.hold_left().unwrap();
        game.next_stone_in().is_some_and(|due| idle_for + due > 600)
    };
    while !is_late(played.game(0)) {
        assert_eq!(played.outcome(), None);
        _ = attacker.due_drop(played.game(1)).map(|x| played.drop_at(1, x).is_ok());
        played.step(&mut |_, _| {});
    }
    let (before, mut practice) = (played.game(0).stones(), played.game(0).for_practice());
    run_out(&mut practice);
    assert_eq!(practice.stones().fallen, before.fallen + before.waiting);
    assert!(practice.fruits().all(|(fruit, _)| fruit.landed));
}

/// Whether following the hint, once the board is at rest, scores.
fn hint_merges(mut game: Game) -> bool {
    let x = hint(&game);
    assert_eq!(x, game.aim(x));
    run(&mut game, 180);
    let before = game.score();
    game.drop_at(x).unwrap();
    run(&mut game, 90);
    game.score() > before
}

#[test]
fn a_hint_takes_an_obvious_merge() {
    for (mode, x) in [(Mode::Classic, 70.0), (Mode::Classic, 350.0), (Mode::Tumble, 340.0)] {
        let mut game = holding(mode, 4);
        place(&mut game, 4, x, 700.0);
        assert!(hint_merges(game), "{mode} at {x}");
    }
}

#[test]
fn a_hint_in_the_cooldown_is_for_the_board_as_it_will_be() {
    let mut games = (0..).map(|seed| game_with(Mode::Classic.rules(), seed));
    let mut game = games.find(|it| [it.held(), it.next()] == [tier(3); 2]).unwrap();
    game.drop_at(350.0).unwrap();
    assert!(hint_merges(game));
}

#[test]
fn a_hint_owes_nothing_to_later_fruit() {
    let games = (0..).map(|seed| game_with(Mode::Classic.rules(), seed));
    let alike = games.filter(|game| (game.held(), game.next()) == (tier(1), tier(2)));
    let hint_of = |mut game: Game| {
        for (tier, x) in [(1, 90.0), (3, 200.0), (2, 320.0)] {
            place(&mut game, tier, x, 500.0);
        }
        hint(&game)
    };
    let hints: Vec<_> = alike.take(5).map(hint_of).collect();
    assert_eq!(hints, [hints[0]; 5]);
}
