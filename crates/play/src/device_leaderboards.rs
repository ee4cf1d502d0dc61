//! The leaderboards of a page with no backend. They have one player, so a window ranks games, not players.

use melonforge_api::{LEADERBOARD_ROWS, Window, time};

use crate::saves::RankedGame;

/// Adds a game, and drops those of its leaderboard that no window can show any more.
pub fn add(games: &mut Vec<RankedGame>, game: RankedGame, today: u32) {
    // Another tab may have ended the same game.
    if games.iter().any(|other| other.replay == game.replay) {
        return;
    }
    let (key, now, day) = (game.board.clone(), game.at, game.day.unwrap_or(today));
    games.push(game);
    let windows =
        Window::ALL.map(|window| (window, today)).into_iter().chain([(Window::Daily, day)]);
    let shown: Vec<_> =
        windows.map(|(window, day)| ranked(games, &key, window, day, now)).collect();
    let mut places = 0..;
    games.retain(|game| {
        let place = places.next().unwrap_or_default();
        game.board != key || shown.iter().any(|window| window.contains(&place))
    });
}

/// The rank of a game that has been added, as of its own time.
pub fn rank_of(games: &[RankedGame], game: &RankedGame, window: Window) -> Option<u32> {
    let places = ranked(games, &game.board, window, game.day.unwrap_or(0), game.at);
    places.iter().position(|&place| games[place].replay == game.replay).map(|rank| rank as u32 + 1)
}

/// The places in `games`, which are oldest first, of those in a window, best first.
pub fn ranked(games: &[RankedGame], key: &str, window: Window, day: u32, now: i64) -> Vec<usize> {
    let counts = |game: &RankedGame| match window {
        Window::Daily => game.day == Some(day),
        Window::Month => game.day.is_none() && time::month_of(game.at) == time::month_of(now),
        Window::Recent | Window::All => game.day.is_none(),
    };
    let candidates =
        (0..games.len()).rev().filter(|&at| games[at].board == key && counts(&games[at]));
    let most = if window == Window::Recent { LEADERBOARD_ROWS } else { usize::MAX };
    let mut places = Vec::new();
    for place in candidates.take(most) {
        let better =
            places.partition_point(|&other: &usize| games[other].score > games[place].score);
        places.insert(better, place);
    }
    places.truncate(LEADERBOARD_ROWS);
    places
}
