//! The leaderboards of a page with no backend.

use melonforge_api::time::DAY;
use melonforge_api::{LEADERBOARD_ROWS, Window};
use melonforge_play::device_leaderboards::{add, rank_of, ranked};
use melonforge_play::saves::RankedGame;

const KEY: &str = "classic/1/built-in";

/// One that ended on the date `day`, in days since 1970.
fn game(score: u32, day: u32) -> RankedGame {
    RankedGame {
        board: KEY.into(),
        day: None,
        replay: format!("{score} {day}"),
        score,
        at: i64::from(day) * DAY,
    }
}

fn scores(games: &[RankedGame], window: Window, today: u32) -> Vec<u32> {
    let places = ranked(games, KEY, window, today, i64::from(today) * DAY);
    places.into_iter().map(|place| games[place].score).collect()
}

#[test]
fn each_window_ranks_its_own_games_once_and_of_equal_scores_the_earlier_first() {
    let (mut games, daily) = (Vec::new(), RankedGame { day: Some(40), ..game(999, 40) });
    let elsewhere = RankedGame { board: "tumble/1/built-in".into(), ..game(888, 40) };
    for game in [game(300, 1), game(100, 39), game(300, 40), game(300, 40), daily, elsewhere] {
        add(&mut games, game, 40);
    }
    let shown =
        [Window::All, Window::Month, Window::Daily].map(|window| scores(&games, window, 40));
    assert_eq!(shown, [vec![300, 300, 100], vec![300, 100], vec![999]]);
    assert_eq!(rank_of(&games, &game(300, 40), Window::All), Some(2));
}

#[test]
fn a_game_is_kept_for_as_long_as_some_window_shows_it() {
    let mut games = Vec::new();
    (1..=100).rev().for_each(|score| add(&mut games, game(score, 1), 1));
    assert_eq!(games.len(), 2 * LEADERBOARD_ROWS);
    assert_eq!(
        [Window::All, Window::Recent].map(|window| scores(&games, window, 1)[0]),
        [100, LEADERBOARD_ROWS as u32]
    );
}
