//! Recorded games end with the same bits as when they were recorded. A failure here means that the
//! rules have changed: see "Changing how a game plays" in `docs/compatibility.md`.

use melonforge_game::{Recording, Replay, Report};

#[test]
fn games_of_rules_version_1_end_as_they_always_have() {
    let games: Vec<_> =
        include_str!("rules-1.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(games.len(), 5);
    for line in games {
        let (name, rest) = line.split_once(' ').unwrap();
        let (pinned, replay) = rest.rsplit_once(' ').unwrap();
        let end = replay.parse::<Replay>().unwrap().play().unwrap().summary();
        assert_eq!(
            format!("{} {} {} {}", end.score, end.ticks, end.drops, end.hash),
            pinned,
            "{name}"
        );
    }
}

#[test]
fn sprints_and_matches_of_format_version_1_end_as_they_always_have() {
    let games: Vec<_> =
        include_str!("formats-1.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(games.len(), 9);
    for line in games {
        let (name, rest) = line.split_once(' ').unwrap();
        let (pinned, replay) = rest.rsplit_once(' ').unwrap();
        let end = match replay.parse::<Recording>().unwrap().verify().unwrap() {
            Report::Game(end) => format!("{} {} {}", end.score, end.ticks, end.hash),
            Report::Match(end) => {
                let ([left, right], winner) = (end.scores, end.winner.unwrap());
                format!("{winner}:{left}:{right} {} {}", end.ticks, end.hash)
            }
        };
        assert_eq!(end, pinned, "{name}");
    }
}
