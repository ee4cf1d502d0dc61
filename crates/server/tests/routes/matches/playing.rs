//! Matches from the countdown to the result, and the next one.

use melonforge_api::matches::{Closing, Command, Drop, Emote, Hold, Phase};
use melonforge_game::Format;
use melonforge_testbed::{Contender, Player, match_replay};
use serde_json::json;

use super::venue::{Venue, ann, bo, cy, proved};

on_every_relay!(
    each_format_ends_as_its_players_saw_it_and_as_its_replay_proves,
    later_arrivals_watch_from_the_first_drop_and_have_no_say,
    a_player_has_one_seat_and_finds_every_acknowledged_drop_there_from_any_server,
    a_rematch_is_made_once_both_ask_and_keeps_the_tally,
);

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
        assert_eq!(venue.view(&code).expect(200), shown);
    }
    assert_eq!(venue.site.database.count("match_drops"), 0);
}

fn later_arrivals_watch_from_the_first_drop_and_have_no_say(venue: &Venue) {
    let [first, second] = &venue.servers;
    let code = first.invite(Format::Duel);
    let mut early = first.visit(&code, &cy());
    let mut pair = Contender::pair([first, second], &code);
    for command in [Command::Ready(true), Command::Resign, Command::Emote(Emote::Oops)] {
        early.send(&command);
    }
    venue.play(&mut pair, 6);
    pair[1].socket.send(&Command::Emote(Emote::Nice));
    let (late, stored) = (second.visit(&code, &Player::named("Di")), pair[0].socket.heard().sides);
    assert!(stored.iter().all(|side| side.drops.len() > 3));
    for watcher in [&early, &late] {
        watcher.when(|heard| heard.sides == stored);
        watcher.seat_when(1, |seat| seat.emote == Some((1, Emote::Nice)));
    }

    pair[1].socket.send(&Command::Resign);
    let result = pair[0].socket.result();
    assert_eq!((result.winner, proved(&result).forfeited), (Some(0), vec![1]));
    pair.iter().for_each(|it| _ = it.loot());
    let after = second.visit(&code, &Player::named("Ed"));
    for watcher in [early, late, after] {
        let status = watcher.status_when(|status| status.result.as_ref() == Some(&result));
        let seats = status.seats.map(Option::unwrap);
        assert_eq!((status.you, seats[0].emote), (None, None));
        assert!(seats.iter().all(|seat| seat.loot.is_none()));
    }
}

fn a_player_has_one_seat_and_finds_every_acknowledged_drop_there_from_any_server(venue: &Venue) {
    let [first, second] = &venue.servers;
    let code = first.invite(Format::Sprint);
    let (one_tab, other_tab) = (first.sit_down(&code, &ann()), second.sit_down(&code, &ann()));
    assert_eq!(one_tab.closing(), Closing::Replaced);
    assert_eq!(venue.view(&code).expect(200)["players"], json!(["Ann", null]));

    let mut pair = [other_tab, second.sit_down(&code, &bo())].map(Contender::at);
    venue.play(&mut pair, 5);
    let [gone, stays] = pair;
    let stored = gone.socket.heard().sides;
    drop(gone);
    stays.socket.seat_when(0, |seat| seat.hold == Some(Hold::Absent));
    let mut pair = [Contender::at(first.visit(&code, &ann())), stays];
    assert_eq!(pair[0].socket.heard().sides, stored);

    venue.play(&mut pair, 5);
    let stored = pair[0].socket.heard().sides;
    pair.iter_mut().for_each(Contender::let_go);
    let made = match_replay(&pair[0].socket.result().replay).inputs;
    assert_eq!(made, stored.map(|side| Vec::from_iter(side.drops.into_iter().map(Drop::input))));
}

fn a_rematch_is_made_once_both_ask_and_keeps_the_tally(venue: &Venue) {
    let (mut code, mut pair) = venue.start(Format::Attack);
    for tally in [[1, 0], [2, 0]] {
        pair[1].socket.send(&Command::Resign);
        pair[0].socket.result();
        pair[0].socket.send(&Command::Rematch(true));
        let seed = match_replay(&pair[1].socket.result().replay).seed;
        pair[1].socket.seat_when(0, |seat| seat.wants_rematch);
        assert_eq!(pair[1].socket.heard().status.unwrap().rematch, None);
        pair[1].socket.send(&Command::Rematch(true));
        let codes =
            pair.each_ref().map(|it| it.socket.status_when(|it| it.rematch.is_some()).rematch);
        assert!(codes[0] == codes[1] && codes[0] != Some(code));
        code = codes[0].clone().unwrap();

        let mut stranger = venue.servers[0].visit(&code, &cy());
        stranger.send(&Command::Ready(true));
        let sockets = [venue.servers[0].visit(&code, &ann()), venue.servers[1].visit(&code, &bo())];
        pair = sockets.map(Contender::at);
        let status = stranger.status_when(|status| status.phase == Phase::Playing);
        let setup = match_replay(&status.setup);
        assert_eq!((status.you, status.tally, setup.ruleset.format), (None, tally, Format::Attack));
        assert_ne!(setup.seed, seed);
    }
    assert_eq!(venue.site.database.count("matches"), 3);
}
