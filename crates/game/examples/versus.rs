//! `cargo xtask versus`: figures for `docs/measurements.md`. Nothing was tuned on its seeds.

mod shared;

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Autoplayer, Format, Game, Match, Mode, Origin, Policy, Shapes};
use rayon::prelude::*;
use shared::cpu_ms;

const FIRST_SEED: u64 = 1;

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).collect();
    let parts: [(_, fn()); 3] =
        [("strength", strength), ("opponents", opponents), ("attack", attack)];
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            run();
        }
    }
}

fn strength() {
    println!(
        "\nAlone in classic: games, lower quartile, median, upper quartile, mean and longest ms a drop"
    );
    for (policy, games) in [
        (Policy::Random, 100),
        (Policy::Greedy, 100),
        (Policy::Search, 25),
        (Policy::Sprout, 100),
        (Policy::Chestnut, 40),
    ] {
        let played = for_seeds(games, |seed| timed_game(policy, seed));
        let [low, median, high] = quartiles(played.iter().map(|(score, _)| *score));
        let times: Vec<f64> = played.into_iter().flat_map(|(_, times)| times).collect();
        let (mean, longest) =
            (times.iter().sum::<f64>() / times.len() as f64, times.into_iter().fold(0.0, f64::max));
        println!("{policy:12} {games:4} {low:6} {median:6} {high:6} {mean:7.1} {longest:7.1}");
    }
}

/// Its score, and the ms of CPU from each drop to the next.
fn timed_game(policy: Policy, seed: u64) -> (u32, Vec<f64>) {
    let mut game = Game::new(Mode::Classic.rules(), Origin::Free { seed });
    let (mut player, mut times) = (Autoplayer::new(policy, seed), Vec::new());
    let mut since = cpu_ms();
    while game.ending().is_none() {
        if let Some(x) = player.due_drop(&game) {
            times.push(cpu_ms() - since);
            since = cpu_ms();
            _ = game.drop_at(x);
        }
        game.step();
    }
    (game.score(), times)
}

fn opponents() {
    println!("\nEach opponent against the one below");
    for format in Format::VERSUS {
        for (mode, matches) in [(Mode::Classic, 8), (Mode::Tumble, 4)] {
            report(format, mode, [Policy::Chestnut, Policy::Sprout], 5 * matches);
            report(format, mode, [Policy::Dragonfruit, Policy::Chestnut], matches);
        }
    }
}

fn attack() {
    println!("\nThe balance of attack");
    for mode in Mode::ALL {
        for (policies, matches) in [
            ([Policy::Greedy; 2], 200),
            ([Policy::Sprout; 2], 40),
            ([Policy::Chestnut; 2], 15),
            ([Policy::Search; 2], 9),
            ([Policy::Greedy, Policy::Blind], 50),
            ([Policy::Sprout, Policy::Blind], 50),
        ] {
            report(Format::Attack, mode, policies, matches);
        }
    }
}

fn report(format: Format, mode: Mode, policies: [Policy; 2], matches: u64) {
    let ends = for_seeds(matches, |seed| {
        let mut played = Match::new(mode.rules().in_format(format), seed, Shapes::built_in(mode));
        Policy::play_match(&mut played, policies);
        (played.summary(), played.game(0).stones().sent + played.game(1).stones().sent)
    });
    let count = |winner| ends.iter().filter(|(end, _)| end.winner == winner).count();
    let ([left, right], [won, lost, drawn]) = (policies, [Some(0), Some(1), None].map(count));
    let [low, median, high] = quartiles(ends.iter().map(|(end, _)| end.ticks / TICKS_PER_SECOND));
    let [_, stones, _] = quartiles(ends.iter().map(|(_, stones)| *stones));
    println!(
        "{format:6} {mode:7} {left:>11} {won:3} : {lost:<3} {right:11} {drawn} drawn, \
        median {median} s ({low} to {high}), {stones} stones sent"
    );
}

fn for_seeds<T: Send>(count: u64, play: impl Fn(u64) -> T + Send + Sync) -> Vec<T> {
    (FIRST_SEED..FIRST_SEED + count).into_par_iter().map(play).collect()
}

fn quartiles(values: impl Iterator<Item = u32>) -> [u32; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}
