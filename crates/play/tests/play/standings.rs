//! A game among the scores of its leaderboard.

use melonforge_play::standings::{Rival, Standings};

fn top(scores: &[u32]) -> Vec<Rival> {
    scores.iter().map(|&score| Rival { name: score.to_string(), score, is_own: false }).collect()
}

#[test]
fn a_score_is_passed_only_by_a_higher_one() {
    let standings = Standings::new(top(&[900, 500, 500, 100]), true, 0);
    let place = |score| {
        (
            standings.rank(standings.ahead_of(score)),
            standings.next_to_beat(score).map(|(it, share)| (it.score, share)),
        )
    };
    assert_eq!(place(0), (Some(5), Some((100, 0))));
    assert_eq!(place(500), (Some(4), Some((500, 99))));
    assert_eq!(place(701), (Some(2), Some((900, 50))));
    assert_eq!(place(901), (Some(1), None));
}

#[test]
fn the_players_own_best_is_to_be_beaten_but_takes_no_rank() {
    let standings = Standings::new(top(&[900, 100]), true, 400);
    let ahead = standings.ahead_of(200);
    assert_eq!(
        (standings.rank(ahead), standings.next_to_beat(200).unwrap().0.is_own),
        (Some(2), true)
    );
    assert_eq!([0, 1, 2].map(|place| standings.rank_of(place, ahead)), [Some(1), None, Some(3)]);
    assert_eq!(Standings::new(standings.rivals().into(), true, 300), standings);
    let raised = Standings::new(standings.rivals().into(), true, 950);
    assert_eq!(raised, Standings::new(top(&[900, 100]), true, 950));
}

#[test]
fn under_the_rows_that_are_known_there_is_no_rank() {
    for own_best in [0, 50, 700] {
        let standings = Standings::new(top(&[900, 500]), false, own_best);
        let ranks = [10, 60, 500, 501].map(|score| standings.rank(standings.ahead_of(score)));
        assert_eq!(ranks, [None, None, None, Some(2)], "{own_best}");
    }
}
