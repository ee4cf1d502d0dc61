//! Pairing strangers.

use std::collections::BTreeMap;

use melonforge_api::matches::{Closing, Command};
use melonforge_testbed::{Contender, Player, at_once};
use serde_json::json;

use super::venue::{Venue, ann, bo, cy};

on_every_relay!(
    of_many_who_look_at_once_each_is_in_exactly_one_match,
    only_those_who_still_want_the_same_game_are_paired,
    a_pairing_is_given_again_until_its_match_is_over_or_called_off,
);

fn seek_in(venue: &Venue, server: usize, player: &Player, mode: &str) -> Option<String> {
    let wanted = json!({ "format": "attack", "mode": mode, "name": player.name });
    let reply = venue.servers[server].as_player(player).post("matches/quick", wanted);
    reply.expect(200)["code"].as_str().map(String::from)
}

fn seek(venue: &Venue, server: usize, player: &Player) -> Option<String> {
    seek_in(venue, server, player, "classic")
}

fn of_many_who_look_at_once_each_is_in_exactly_one_match(venue: &Venue) {
    let players = Vec::from_iter((10..22).map(|number| Player::named(&format!("P{number}"))));
    // Each asks both servers at the same moment, as two tabs might.
    let first_codes = at_once(24, |number| seek(venue, number % 2, &players[number / 2]));
    let mut matches = BTreeMap::<_, Vec<_>>::new();
    for (player, first_codes) in players.iter().zip(first_codes.chunks(2)) {
        let code = seek(venue, 0, player).unwrap();
        assert!(first_codes.iter().flatten().all(|first| *first == code));
        matches.entry(code).or_default().push(player.name.clone());
    }
    assert_eq!((matches.len(), venue.site.database.count("matches")), (6, 6));
    for (code, names) in matches {
        let seated = venue.view(&code).expect(200)["players"].take();
        let mut seated: Vec<String> = serde_json::from_value(seated).unwrap();
        seated.sort();
        assert_eq!(seated, names);
    }
}

fn only_those_who_still_want_the_same_game_are_paired(venue: &Venue) {
    venue.servers[0].post("matches/quick", json!({})).is_problem(401, "unauthorized");
    assert_eq!([0, 1].map(|server| seek(venue, server, &ann())), [None, None]);
    assert_eq!(seek_in(venue, 1, &bo(), "tumble"), None);
    venue.servers[1].as_player(&ann()).send("DELETE", "/api/matches/quick", "").expect(204);
    assert_eq!(seek(venue, 0, &cy()), None);
    venue.site.wait(3001);
    assert_eq!(seek(venue, 1, &bo()), None);
    venue.site.wait(3000);
    let code = seek(venue, 0, &ann()).unwrap();
    assert_eq!(venue.view(&code).expect(200)["players"], json!(["Bo", "Ann"]));
}

fn a_pairing_is_given_again_until_its_match_is_over_or_called_off(venue: &Venue) {
    let [first, second] = &venue.servers;
    let pair_up = || {
        assert_eq!(seek(venue, 0, &ann()), None);
        let code = seek(venue, 1, &bo()).unwrap();
        assert_eq!(
            [seek(venue, 1, &ann()), seek(venue, 0, &bo())],
            [0; 2].map(|_| Some(code.clone()))
        );
        code
    };
    let waiting = first.visit(&pair_up(), &ann());
    venue.site.wait(15_000);
    assert_eq!(waiting.closing(), Closing::UnknownMatch);

    let code = pair_up();
    let mut pair = [first.visit(&code, &ann()), second.visit(&code, &bo())].map(Contender::at);
    assert_eq!(seek(venue, 1, &ann()).as_ref(), Some(&code));
    pair[0].socket.send(&Command::Resign);
    assert_eq!(pair[1].socket.result().winner, Some(1));
    assert_ne!(pair_up(), code);
}
