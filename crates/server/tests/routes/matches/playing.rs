//! Matches from the countdown to the result.

use melonforge_game::Format;
use serde_json::json;

use super::venue::{Venue, proved};

on_every_relay!(each_format_ends_as_its_players_saw_it_and_as_its_replay_proves);

fn each_format_ends_as_its_players_saw_it_and_as_its_replay_proves(venue: &Venue) {
    for format in Format::VERSUS {
        let (code, mut pair) = venue.start(format);
        venue.play(&mut pair, usize::MAX);
        let result = pair[0].socket.result();
        assert_eq!(pair[1].socket.result(), result);
        let summary = proved(&result);
        assert_eq!((summary.format, &summary.forfeited), (format, &vec![]));
        // The first to stop may not have seen all of the other's board.
        assert!(pair.iter().any(|it| it.played.summary() == summary), "{summary:?}");
        assert!(pair.iter().all(|it| it.loot().is_object()));

        let shown = json!({
            "code": code, "format": format, "mode": "classic", "phase": "over", "players": ["Ann", "Bo"],
            "winner": result.winner, "scores": result.scores, "replay": result.replay,
        });
        assert_eq!(venue.servers[1].get(&format!("/api/matches/{code}")).expect(200), shown);
    }
    assert_eq!(venue.site.database.count("match_drops"), 0);
}
