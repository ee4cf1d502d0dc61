//! Making a match, finding it by its codes, and what it shows of its players and its group.

use melonforge_api::matches::{Closing, Command, group_tag};
use melonforge_game::Format;
use melonforge_server::HideTarget;
use melonforge_testbed::{Contender, Engine, Player, match_replay};
use serde_json::{Value, json};

use super::venue::{Venue, ann, bo, cy, proved};
use crate::group_site::{Group, discs, pack};
use crate::site::Site;

on_every_relay!(
    a_short_code_lasts_until_the_start_and_an_invitation_for_ten_minutes,
    a_groups_match_and_its_rematch_have_its_shapes_and_never_its_code,
    names_are_tidied_and_a_hidden_players_is_not_shown,
);

fn invite(venue: &Venue, wanted: Value) -> [String; 2] {
    let made = venue.servers[0].post("matches", wanted).expect(201);
    ["code", "shortCode"].map(|field| made[field].as_str().unwrap().into())
}

fn a_short_code_lasts_until_the_start_and_an_invitation_for_ten_minutes(venue: &Venue) {
    let wanted = json!({ "format": "attack", "mode": "tumble" });
    let [[code, short], [unused, unused_short]] = [(); 2].map(|()| invite(venue, wanted.clone()));
    let shown = json!({
        "code": code, "format": "attack", "mode": "tumble", "phase": "waiting", "players": [null, null],
    });
    venue.site.wait(599_999);
    for typed in [&code, &code.to_uppercase(), &short, &short.to_lowercase()] {
        assert_eq!(venue.view(typed).expect(200), shown);
    }
    let waiting = venue.servers[1].sit_down(&unused_short, &cy());
    let status = waiting.status_when(|_| true);
    assert_eq!((&status.code, status.short_code.as_ref()), (&unused, Some(&unused_short)));
    assert_eq!(status.expires_in, 1);

    let pair = Contender::pair(venue.servers.each_ref(), &short);
    assert_eq!(pair[0].socket.status_when(|_| true).short_code, None);
    venue.view(&short).is_problem(404, "unknown_match");
    venue.site.wait(1);
    for gone in [&unused, &unused_short] {
        venue.view(gone).is_problem(404, "unknown_match");
        assert_eq!(venue.servers[0].knock(gone, &bo()).closing(), Closing::UnknownMatch);
    }
    venue.site.wait(1000);
    assert_eq!(waiting.closing(), Closing::UnknownMatch);
    assert_eq!(venue.view(&code).expect(200)["phase"], "playing");
}

fn a_groups_match_and_its_rematch_have_its_shapes_and_never_its_code(venue: &Venue) {
    let group = Group::create(&venue.site, "SecretTitle", pack(0.8)).code;
    let wanted = json!({ "format": "duel", "mode": "classic", "group": group.to_uppercase() });
    let [code, _] = invite(venue, wanted);
    let mut pair = Contender::pair(venue.servers.each_ref(), &code);
    venue.play(&mut pair, 4);
    pair[0].socket.send(&Command::Resign);
    for contender in &mut pair {
        assert!(proved(&contender.socket.result()).ticks > 0);
        contender.socket.send(&Command::Rematch(true));
    }
    let rematch = pair[0].socket.status_when(|status| status.rematch.is_some()).rematch.unwrap();
    for code in [code, rematch] {
        let status = venue.servers[1].visit(&code, &cy()).status_when(|_| true);
        assert_eq!(match_replay(&status.setup).shapes, Some(discs(0.8)));
        assert_eq!(status.group_tag, Some(group_tag(&group)));
        let said = format!("{status:?} {}", venue.view(&code).text()).to_lowercase();
        assert!(!said.contains(&group) && !said.contains("secret"), "{said}");
    }
}

fn names_are_tidied_and_a_hidden_players_is_not_shown(venue: &Venue) {
    venue.site.set_hidden(HideTarget::Player, venue.site.enter(&ann().play(1)), true);
    let unruly = Player { name: " \u{0}B\u{202e}\"o\\\n".into(), ..bo() };
    let code = venue.servers[0].invite(Format::Duel);
    let sockets =
        [venue.servers[0].sit_down(&code, &ann()), venue.servers[1].sit_down(&code, &unruly)];
    let [mut hidden, _other] = sockets.map(Contender::at);
    hidden.socket.send(&Command::Resign);
    let players = match_replay(&hidden.socket.result().replay).players;
    assert!(!format!("{players:?}").contains("Ann"));
    assert_eq!(venue.view(&code).expect(200)["players"], json!(["Player", "B\"o\\"]));
}

#[test]
fn an_invitation_to_what_cannot_be_played_is_refused() {
    let site = Site::new(Engine::Sqlite);
    let invite = |wanted| site.client.post("matches", wanted);
    invite(json!({ "format": "endless", "mode": "classic" })).is_problem(400, "bad_request");
    invite(json!({ "format": "duel" })).is_problem(400, "bad_request");
    let elsewhere = json!({ "format": "duel", "mode": "classic", "group": "0".repeat(24) });
    invite(elsewhere).is_problem(404, "unknown_group");
    assert_eq!(site.database.count("matches"), 0);
}
