//! `cargo xtask balance`: plays the forge with simulated players, and prints how soon they get where.

mod player;

use melonforge_forge::action::FuseAll;
use melonforge_forge::{
    Action, GameTally, Item, Kind, Material, Origin, Quality, Tables, Warehouse,
};
use melonforge_game::{Autoplayer, Game, Mode, Policy};
use player::{Career, Habit, career};

const PLAYERS: u64 = 100;
const GAMES: u64 = 40;
const DAYS: u32 = 365;
const TWICE_A_DAY: &[(i64, u32)] = &[(8, 1), (20, 2)];

fn main() {
    let tables = Tables::standard();
    let (greedy, random) = (games(Policy::Greedy, GAMES), games(Policy::Random, GAMES));
    let regular = regular(&greedy);
    let habits = [
        regular,
        Habit { name: "Ten games a day", visits: &[(8, 3), (14, 3), (21, 4)], ..regular },
        Habit { name: "One careless game a day", visits: &[(20, 1)], games: &random, ..regular },
        Habit { name: "No games, two claims a day", visits: &[(8, 0), (20, 0)], ..regular },
        Habit { name: "Three games a day, from nothing at all", ruined: true, ..regular },
    ];
    println!("Fusions that a new player can make at once: {}", first_fusions(&tables));
    let scores = |games: &[GameTally]| spread(games.iter().map(|game| Some(game.score)));
    println!("Scores: careful {}, careless {}", scores(&greedy), scores(&random));
    println!(
        "Salvaging a fusion gives back at most {:.0}% of any material",
        100.0 * best_return(&tables)
    );
    println!(
        "\nThe day on which each is reached: median (10th to 90th percentile) of {PLAYERS} players\n"
    );
    println!(
        "| Player | ★3 | ★4 | Stage 6 | Stage 12 | Stage 18 | Stage 24 | Stage 30 | Longest wait |"
    );
    println!("|{}", " --- |".repeat(9));
    for habit in habits {
        let careers: Vec<_> = (0..PLAYERS).map(|seed| career(&tables, habit, seed, DAYS)).collect();
        let column = |day: &dyn Fn(&Career) -> Option<u32>| spread(careers.iter().map(day));
        let stars = [3, 4].map(|star| column(&|career| career.stars.get(star - 1).copied()));
        let stages =
            [6, 12, 18, 24, 30].map(|at| column(&|career| career.stages.get(at - 1).copied()));
        let wait = column(&|career| career.stages.windows(2).map(|days| days[1] - days[0]).max());
        println!("| {} | {} | {} | {wait} |", habit.name, stars.join(" | "), stages.join(" | "));
        let stuck =
            careers.iter().filter(|career| career.stages.len() < tables.stages.len()).count();
        assert_eq!(stuck, 0, "players who had not finished after {DAYS} days");
    }
}

fn regular(games: &[GameTally]) -> Habit<'_> {
    Habit { name: "Three games a day", visits: TWICE_A_DAY, games, ruined: false }
}

/// Whole games, by turns in each mode.
fn games(policy: Policy, count: u64) -> Vec<GameTally> {
    let play = |(seed, mode): (u64, &Mode)| {
        let mut game = Game::new(mode.rules(), melonforge_game::Origin::Free { seed });
        Autoplayer::new(policy, seed).finish(&mut game);
        GameTally::of(&game)
    };
    (0..count).zip(Mode::ALL.iter().cycle()).map(play).collect()
}

fn first_fusions(tables: &Tables) -> u32 {
    let action = Action::FuseAll(FuseAll { revision: 0, kind: Kind::Equipment });
    Warehouse::new(tables).stock().plan(tables, &action, 0).map_or(0, |plan| plan.fusions)
}

/// Over every group and material: what a fusion's result salvages for, as a share of its price and
/// of what its three items would have. Above 1, fusing and salvaging would make a profit.
fn best_return(tables: &Tables) -> f64 {
    let mut shares = Vec::new();
    for (template, quality) in tables.templates.iter().flat_map(|it| Quality::ALL.map(|q| (it, q)))
    {
        let with = |star| Item { star, ..tables.blank(&template.id, quality, 1, Origin::Gift) };
        for star in 0..tables.top_star() {
            let price = tables.fusion_price(with(star).group()).unwrap_or_default();
            let given = price + tables.salvage_value(&with(star)).times(3.0);
            let got = tables.salvage_value(&with(star + 1));
            shares.extend(
                got.listed().map(|(it, amount): (Material, _)| amount as f64 / given.of(it) as f64),
            );
        }
    }
    shares.into_iter().fold(0.0, f64::max)
}

/// The 10th, 50th and 90th percentiles. `None` is never, and sorts last.
fn percentiles(values: impl Iterator<Item = Option<u32>>) -> [Option<u32>; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by_key(|value| value.unwrap_or(u32::MAX));
    [10, 50, 90].map(|percent| values[values.len() * percent / 100])
}

fn spread(values: impl Iterator<Item = Option<u32>>) -> String {
    let [low, middle, high] =
        percentiles(values).map(|it| it.map_or("never".into(), |it| it.to_string()));
    format!("{middle} ({low}–{high})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_games_a_day_make_a_three_star_item_in_about_a_week_and_nobody_is_stuck() {
        let (tables, games) = (Tables::standard(), games(Policy::Greedy, 6));
        let careers: Vec<_> =
            (0..9).map(|seed| career(&tables, regular(&games), seed, 12)).collect();
        let [_, median, _] = percentiles(careers.iter().map(|career| career.stars.get(2).copied()));
        assert!((5..=9).contains(&median.unwrap()), "{median:?}");
        let ruined = career(&tables, Habit { ruined: true, ..regular(&games) }, 0, DAYS);
        assert_eq!(ruined.stages.len(), tables.stages.len());
    }

    #[test]
    fn a_new_player_fuses_at_once_and_salvaging_a_fusion_is_always_a_loss() {
        let mut tables = Tables::standard();
        assert_eq!(first_fusions(&tables), 4);
        assert!(best_return(&tables) < 1.0);
        tables.salvage_star_mul[5] *= 2.0;
        assert!(best_return(&tables) > 1.0);
    }
}
