//! What a finished match pays.

use melonforge_api::matches::{Command, Status};
use melonforge_game::Format;
use melonforge_testbed::{Contender, Player, eventually};
use serde_json::Value;

use super::venue::{Relay, Venue, ann, bo};

on_every_relay!(both_are_paid_once_and_only_within_their_allowance);

fn paid_time(venue: &Venue) -> Vec<String> {
    venue.site.database.sql("SELECT rewarded_ms FROM players ORDER BY name")
}

fn warehouse(venue: &Venue, player: &Player) -> Value {
    venue.servers[0].as_player(player).warehouse()
}

fn both_are_paid_once_and_only_within_their_allowance(venue: &Venue) {
    let (code, pair) = venue.finished();
    for (contender, player) in pair.into_iter().zip([ann(), bo()]) {
        let (loot, side) = (contender.loot(), contender.side);
        let again = venue.servers[1 - side].visit(&code, &player).seat_when(side, |_| true);
        assert_eq!(again.loot, Some(loot.to_string()));
        let warehouse = warehouse(venue, &player);
        let is_stored = |item| warehouse["items"].as_array().unwrap().contains(item);
        assert!(loot["items"].as_array().unwrap().iter().all(is_stored));
        assert_eq!(warehouse["revision"], 1);
    }
    assert_eq!(paid_time(venue), ["120000"; 2]);

    venue.site.database.sql("UPDATE players SET rewarded_ms = 7200000 WHERE name = 'Bo'");
    assert_eq!(venue.finished().1.map(|it| it.loot().is_object()), [true, false]);
    assert_eq!(paid_time(venue), ["240000", "7200000"]);
    assert_eq!(warehouse(venue, &bo())["revision"], 1);
}

#[test]
fn a_match_with_no_points_pays_nothing_and_a_short_one_counts_as_half_a_minute() {
    let venue = Venue::new(Relay::Sqlite);
    for (turns, paid) in [(0, "0"), (9, "30000")] {
        let (_, mut pair) = venue.start(Format::Duel);
        venue.play(&mut pair, turns);
        pair[0].socket.send(&Command::Resign);
        assert_eq!(pair.each_ref().map(|it| it.loot().is_object()), [turns > 0; 2]);
        assert_eq!(paid_time(&venue), [paid; 2]);
    }
}

#[test]
fn a_warehouse_that_cannot_be_read_holds_up_neither_the_others_loot_nor_a_rematch() {
    let venue = Venue::new(Relay::Sqlite);
    venue.site.enter(&ann().play(1));
    let anns = "WHERE player IN (SELECT id FROM players WHERE name = 'Ann')";
    venue.site.database.sql(&format!("UPDATE warehouses SET save = '?' || save {anns}"));
    let (_, mut pair) = venue.finished();
    assert!(pair[1].loot().is_object());
    pair.iter_mut().for_each(|it| it.socket.send(&Command::Rematch(true)));
    let wait_until = |contender: &Contender, is_so: fn(&Status) -> bool| {
        eventually(|| {
            venue.site.wait(1000);
            contender.socket.heard().status.filter(is_so)
        })
    };
    wait_until(&pair[1], |status| status.rematch.is_some());

    venue.site.database.sql(&format!("UPDATE warehouses SET save = substr(save, 2) {anns}"));
    wait_until(&pair[0], |status| status.seats[0].as_ref().unwrap().loot.is_some());
    assert!(pair[0].loot().is_object());
}
