//! What holds at every tick of any game.

use melonforge_game::board::INSIDE;
use melonforge_game::{Autoplayer, Ending, Event, Game, Mode, Origin, Policy, Replay, Shapes};
use proptest::prelude::*;

use crate::boards::*;

pub fn assert_inside_and_finite(game: &Game) {
    for (_, body) in game.fruits() {
        assert!((body.position().length() + body.velocity().length() + body.spin()).is_finite());
        assert!(body.position().y > -300.0, "thrown far out of the top: {body:?}");
        for circle in body.circles() {
            let (centre, radius) = (circle.centre, circle.radius);
            let room = [centre.x - INSIDE.left, INSIDE.right - centre.x, INSIDE.floor - centre.y];
            assert!(room.iter().all(|room| radius - room <= 0.5), "in a wall: {body:?}");
        }
    }
}

fn play_and_check(mode: Mode, policy: Policy, seed: u64, shapes: Shapes) {
    let mut game = Game::with_shapes(mode.rules(), Origin::Free { seed }, shapes);
    let mut player = Autoplayer::new(policy, seed);
    let (mut points, mut fruit, mut coins) = (0, 0, 0);
    let mut playing = true;
    while playing {
        playing = player.advance(&mut game, |event| match *event {
            Event::Dropped { .. } => fruit += 1,
            Event::Merged { points: scored, .. } => (points, fruit) = (points + scored, fruit - 1),
            Event::Cleared { points: scored, .. } => (points, fruit) = (points + scored, fruit - 2),
            Event::Removed { .. } => fruit -= 1,
            Event::CoinEarned => coins += 1,
            Event::Revived => coins -= 1,
            _ => {}
        });
        assert_eq!((game.score(), game.fruits().len(), game.coins()), (points, fruit, coins));
        assert_inside_and_finite(&game);
    }
    assert_eq!(game.ending(), Some(Ending::Lost));
    let replay: Replay = game.replay().unwrap().to_string().parse().unwrap();
    assert_eq!(replay.play().unwrap().summary(), game.summary());
}

fn modes() -> impl Strategy<Value = Mode> {
    prop::sample::select(&Mode::ALL[..])
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nothing_escapes_nothing_is_nan_and_the_score_is_the_sum_of_its_events(
        mode in modes(),
        policy in prop::sample::select(&[Policy::Random, Policy::Greedy][..]),
        seed: u64,
    ) {
        play_and_check(mode, policy, seed, Shapes::built_in(mode));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_board_left_alone_is_at_rest_before_the_game_waits(mode in modes(), seed: u64, drops in 10..70u32) {
        let (mut game, mut player) = (game_with(mode.rules(), seed), Autoplayer::new(Policy::Random, seed));
        while game.drops() < drops && player.advance(&mut game, |_| {}) {}
        run_out(&mut game);
        prop_assume!(game.ending().is_none());
        for (index, (fruit, body)) in game.fruits().enumerate() {
            prop_assert!(body.is_asleep());
            for (other, other_body) in game.fruits().take(index) {
                let least = if other.tier == fruit.tier { 0.8 } else { -0.5 };
                prop_assert!(body.gap_to(other_body) >= least);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn the_same_holds_for_concave_fruit_of_16_circles(mode in modes(), seed: u64) {
        play_and_check(mode, Policy::Random, seed, boomerangs());
    }
}

#[test]
fn greedy_play_outscores_random_play() {
    let total =
        |policy| (0..6).map(|seed| finished(Mode::Classic, policy, seed).score()).sum::<u32>();
    assert!(total(Policy::Greedy) > total(Policy::Random));
}

#[test]
fn a_tick_allocates_nothing_once_warm() {
    let mut game = empty(Mode::Tumble);
    let mut player = Autoplayer::new(Policy::Random, 1);
    let mut allocating_ticks = 0;
    while player.advance(&mut game, |_| {}) {
        let counted = allocation_counter::measure(|| _ = game.step());
        allocating_ticks += u32::from(counted.count_total > 0);
    }
    // Buffers double as the pile grows, which a handful of ticks pay for.
    assert!(allocating_ticks < 20 && game.tick() > 3_000, "{allocating_ticks} of {}", game.tick());
}
