//! Careers, three at a time: joining them must not depend on the order, or on how often it is done.

use melonforge_api::career::{
    Career, Daily, DeviceCounts, LATEST_SCORES, Opponent, Results, Score, Totals,
};
use melonforge_game::Mode;
use melonforge_play::daily::{LocalTime, dates_played, longest_streak, streak};
use serde_json::json;

const TODAY: u32 = 20_848;
const NOW: LocalTime = LocalTime { moment: 1_801_267_200_000, zone: 480 };

pub fn seeds() -> Vec<Vec<u8>> {
    let short = [played("phone", 1), played("phone", 2), played("laptop", 3)];
    // Between them they have more scores than are kept.
    let mut crowded = ["phone", "laptop", "tablet"].map(|device| played(device, 35));
    for (career, later) in crowded.iter_mut().zip([0, 100, 200]) {
        career.scores.iter_mut().for_each(|score| score.minute += later);
        career.dailies.truncate(2);
    }
    [Default::default(), short, crowded].map(|all| json!(all).to_string().into_bytes()).into()
}

/// So many dailies on one device, up to today, and a match against each kind of opponent.
pub fn played(device: &str, games: u32) -> Career {
    let mut counts = DeviceCounts { device: device.into(), ..Default::default() };
    let mut career = Career::default();
    for game in 0..games {
        let (mode, score) = (Mode::ALL[game as usize % 2], 100 * games + game);
        counts.add_game(Totals { games: 1, points: score, ..Totals::default() });
        career.scores.push(Score { minute: game, number: 0, mode, score });
        career.dailies.push(Daily { day: TODAY - game, mode, score, tier: 7, zones: [-300, 480] });
    }
    for kind in [Opponent::Person, Opponent::Computer, Opponent::Ghost] {
        counts.add_match(Results { opponent: kind("西瓜".into()), matches: [1, 0, 0] });
    }
    joined(&[&career, &Career { devices: vec![counts], ..Career::default() }])
}

/// As a server and a browser do it: each in turn into what is stored, which begins empty.
fn joined(careers: &[&Career]) -> Career {
    let mut stored = Career::default();
    careers.iter().for_each(|&career| stored.join(career.clone()));
    stored
}

pub fn check(input: &[u8]) -> bool {
    let Ok([a, b, c]) = &serde_json::from_slice::<[Career; 3]>(input) else { return false };
    let all = joined(&[a, b, c]);
    assert_eq!(joined(&[c, b, a]), all, "joining is commutative");
    assert_eq!(joined(&[a, &joined(&[b, c])]), all, "joining is associative");
    assert_eq!(joined(&[&all, b, &all]), all, "joining is idempotent");
    assert_eq!(serde_json::from_value(json!(all)).ok().as_ref(), Some(&all));
    assert!(json!(all).to_string().len() <= json!([a, b, c]).to_string().len());
    [a, b, c].into_iter().for_each(|part| check_holds(&all, part));
    check_figures(&all);
    true
}

/// `whole` has lost nothing of `part`, apart from scores that later ones have pushed out.
pub fn check_holds(whole: &Career, part: &Career) {
    for given in &part.devices {
        let mut kept = whole.devices.iter().filter(|it| it.device == given.device);
        assert!(kept.next().is_some_and(|it| it.counted >= given.counted) && kept.next().is_none());
    }
    for given in &part.dailies {
        let kept = melonforge_play::daily::result(&whole.dailies, given.day, given.mode);
        assert!(kept.is_some_and(|it| it.score >= given.score));
    }
    for given in part.scores.iter().filter(|it| !whole.scores.contains(it)) {
        assert!(whole.scores.len() == LATEST_SCORES && given.minute <= whole.scores[0].minute);
    }
}

/// What the profile shows.
fn check_figures(career: &Career) {
    let (totals, opponents, dailies) = (career.totals(), career.opponents(), &career.dailies);
    assert!(career.devices.iter().all(|it| it.totals.points <= totals.points));
    assert!(opponents.is_sorted_by(|a, b| a.opponent < b.opponent));
    assert!(streak(dailies, NOW) <= longest_streak(dailies));
    assert!(longest_streak(dailies) as usize <= dates_played(dailies));
}
