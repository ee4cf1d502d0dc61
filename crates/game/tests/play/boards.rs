//! Boards and shorthand that the tests share.

use melonforge_game::{
    Autoplayer, Contestant, Event, Format, Game, Match, Mode, Origin, Part, Policy, Rules, Shapes,
    Tier, Vec2,
};
use proptest::test_runner::{Config, RngSeed};

/// A smaller seed is no simpler a game, so failures are not shrunk. `SOAK` multiplies the cases.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * std::env::var("SOAK").map_or(1, |factor| factor.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

pub fn game_with(rules: Rules, seed: u64) -> Game {
    Game::new(rules, Origin::Free { seed })
}

/// Scenes that test a rule are built from round fruit in either mode, since circles can be stacked by hand.
pub fn round_game(rules: Rules, seed: u64) -> Game {
    Game::with_shapes(rules, Origin::Free { seed }, Shapes::built_in(Mode::Classic))
}

pub fn empty(mode: Mode) -> Game {
    round_game(mode.rules(), 1)
}

/// A board on which fruit stays where it is put.
pub fn weightless(mode: Mode) -> Game {
    let mut rules = mode.rules();
    rules.physics.gravity = 0.0;
    round_game(rules, 1)
}

/// The first seeded game whose held fruit has this tier.
pub fn holding(mode: Mode, held: u8) -> Game {
    (0..).map(|seed| round_game(mode.rules(), seed)).find(|game| game.held() == tier(held)).unwrap()
}

pub fn tier(number: u8) -> Tier {
    Tier::new(number).unwrap()
}

pub fn place(game: &mut Game, number: u8, x: f32, y: f32) {
    game.place(tier(number), Vec2::new(x, y)).unwrap();
}

/// Two of a tier, one on the other, on the floor.
pub fn place_pair(game: &mut Game, number: u8) {
    let radius = tier(number).radius();
    place(game, number, 210.0, 690.0 - radius);
    place(game, number, 210.0, 690.0 - 3.0 * radius);
}

/// Tier 10, tier 9 and `crown`, balanced on each other. The crown's underside is at y = 226.
pub fn place_tower(game: &mut Game, crown: u8) {
    place(game, 10, 210.0, 566.0);
    place(game, 9, 210.0, 334.0);
    place(game, crown, 210.0, 226.0 - tier(crown).radius());
}

pub fn run(game: &mut Game, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.step().to_vec()).collect()
}

/// Runs until the game waits, and gives the tick at which it does.
pub fn run_out(game: &mut Game) -> u32 {
    while !game.is_waiting() {
        game.step();
    }
    game.tick()
}

pub fn tiers(game: &Game) -> Vec<u8> {
    game.fruits().map(|(fruit, _)| fruit.tier.number()).collect()
}

pub fn positions(game: &Game) -> Vec<Vec2> {
    game.fruits().map(|(_, body)| body.position()).collect()
}

pub fn finished(mode: Mode, policy: Policy, seed: u64) -> Game {
    let mut game = game_with(mode.rules(), seed);
    Autoplayer::new(policy, seed).finish(&mut game);
    game
}

pub fn new_match(format: Format, mode: Mode, seed: u64) -> Match {
    Match::new(mode.rules().in_format(format), seed, Shapes::built_in(mode))
}

pub fn finished_match(format: Format, mode: Mode, policies: [Policy; 2], seed: u64) -> Match {
    let mut played = new_match(format, mode, seed);
    Policy::play_match(&mut played, policies);
    played
}

pub fn two_people() -> [Contestant; 2] {
    ["left", "右"].map(|name| Contestant::Person(name.into()))
}

/// A concave outline of 16 circles for every tier: a thick L.
pub fn boomerangs() -> Shapes {
    let part = |index: i16| Part {
        x: -600 + 150 * (index - 7).max(0),
        y: (-500 + 150 * index).min(550),
        radius: 400,
    };
    Shapes::new(std::array::from_fn(|_| (0..16).map(part).collect())).unwrap()
}
