//! `cargo xtask review`: whether a review's choices lead to higher scores, for `docs/measurements.md`.
//! Its seeds are not those that anything was tuned on.

mod shared;

use std::error::Error;

use melonforge_game::board::WIDTH;
use melonforge_game::{
    Autoplayer, Dice, Game, Mark, Mode, Origin, Policy, Recording, Replay, Review,
};
use rayon::prelude::*;
use shared::cpu_ms;

type Failure = Box<dyn Error + Send + Sync>;

/// A player, a mode, how many games, and how often each marked moment is played on after each drop.
const SAMPLES: [(Policy, Mode, u64, u32); 5] = [
    (Policy::Sprout, Mode::Classic, 40, 4),
    (Policy::Sprout, Mode::Tumble, 40, 4),
    (Policy::Greedy, Mode::Classic, 60, 4),
    (Policy::Greedy, Mode::Tumble, 60, 4),
    (Policy::Chestnut, Mode::Classic, 40, 2),
];
/// Each sample has seeds of its own, so that all the games are independent.
const SEEDS_APART: u64 = 1_000;
/// One that neither a game nor a player rolls on.
const DICE_STREAM: u64 = 9;

/// One game, and what its review was worth.
struct Reviewed {
    score: u32,
    drops: u32,
    review_ms: f64,
    marks: Vec<Scores>,
}

/// The mean final score from one marked moment, after each of three drops.
struct Scores {
    played: f64,
    better: f64,
    random: f64,
}

fn main() -> Result<(), Failure> {
    let asked: Vec<_> = std::env::args().skip(1).collect();
    println!("Points gained for a marked drop, with 95% intervals");
    let mut all = Vec::new();
    for (sample, (policy, mode, games, tries)) in (0..).zip(SAMPLES) {
        if asked.is_empty() || asked.iter().any(|it| it == policy.name()) {
            let seeds = (1..=games).into_par_iter().map(|game| sample * SEEDS_APART + game);
            let games = seeds.map(|seed| reviewed_game(policy, mode, seed, tries));
            let games = games.collect::<Result<Vec<_>, _>>()?;
            report(&format!("{policy} in {mode}"), &games);
            all.extend(games);
        }
    }
    report("all", &all);
    Ok(())
}

fn reviewed_game(policy: Policy, mode: Mode, seed: u64, tries: u32) -> Result<Reviewed, Failure> {
    let mut game = Game::new(mode.rules(), Origin::Free { seed });
    Autoplayer::new(policy, seed).finish(&mut game);
    let replay = game.replay().ok_or("the game has no replay")?;
    let (marks, review_ms) = timed_review(&replay)?;
    let (mut moment, mut dice) = (replay.start()?, Dice::new(seed, DICE_STREAM));
    let mut scores = Vec::new();
    for mark in marks {
        while moment.tick() < mark.tick && replay.advance(&mut moment, &mut |_| {})? {}
        scores.push(play_on(&moment, mark, policy, tries, &mut dice)?);
    }
    Ok(Reviewed { score: game.score(), drops: game.drops(), review_ms, marks: scores })
}

fn timed_review(replay: &Replay) -> Result<(Vec<Mark>, f64), Failure> {
    let start = cpu_ms();
    let mut review = Review::new(Recording::Game(replay.clone().into()), 0)?;
    while review.advance()?.is_some() {}
    Ok((review.marks(), cpu_ms() - start))
}

/// The drop that was made is played on afresh too, since the marks were picked from what did follow it.
fn play_on(
    moment: &Game,
    mark: Mark,
    policy: Policy,
    tries: u32,
    dice: &mut Dice,
) -> Result<Scores, Failure> {
    let mut sums = [0.0; 3];
    for _ in 0..tries {
        let (seed, random) = (dice.roll(u32::MAX).into(), dice.roll(WIDTH as u32) as f32);
        for (sum, x) in sums.iter_mut().zip([mark.played, mark.better, random]) {
            let mut game = moment.clone();
            game.drop_at(x)?;
            Autoplayer::new(policy, seed).finish(&mut game);
            *sum += f64::from(game.score());
        }
    }
    let [played, better, random] = sums.map(|sum| sum / f64::from(tries));
    Ok(Scores { played, better, random })
}

fn report(name: &str, games: &[Reviewed]) {
    let mean = |of: fn(&Reviewed) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    let (score, drops) = (mean(|it| it.score.into()), mean(|it| it.drops.into()));
    let marks: usize = games.iter().map(|it| it.marks.len()).sum();
    let longest = games.iter().map(|it| it.review_ms).fold(0.0, f64::max);
    println!("\n{name}: {} games of {score:.0} points and {drops:.0} drops", games.len());
    println!("  {marks} marks, {:.0} ms a review, {longest:.0} at most", mean(|it| it.review_ms));
    println!("  the choice over the drop   {}", gain(games, |it| it.better - it.played));
    println!("  a random x over the drop   {}", gain(games, |it| it.random - it.played));
    println!("  the choice over a random x {}", gain(games, |it| it.better - it.random));
}

/// The mean over all marks. Those of one game share its fruit, so the interval is clustered by game.
fn gain(games: &[Reviewed], of: fn(&Scores) -> f64) -> String {
    let marks = games.iter().map(|game| game.marks.len()).sum::<usize>() as f64;
    let mean = games.iter().flat_map(|game| &game.marks).map(of).sum::<f64>() / marks;
    let residual = |game: &Reviewed| game.marks.iter().map(|it| of(it) - mean).sum::<f64>();
    let squares: f64 = games.iter().map(residual).map(|it| it * it).sum();
    let count = games.len() as f64;
    let error = (squares * count / (count - 1.0)).sqrt() / marks;
    // Student's t, to within 0.01 from 20 games up.
    let margin = (1.96 + 2.5 / (count - 1.0)) * error;
    format!("{mean:+5.0} ({:+.0} to {:+.0})", mean - margin, mean + margin)
}
