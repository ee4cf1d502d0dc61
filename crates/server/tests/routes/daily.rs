//! The challenge that has one seed for all.

use melonforge_game::{Action, Game, Mode, Origin, Replay};
use melonforge_server::HideTarget;
use melonforge_testbed::{Engine, Player, Run, at_once, on_both_engines};
use serde_json::json;

use crate::site::{DAY, HOUR, Site, TODAY};

on_both_engines!(
    a_daily_run_is_on_its_days_leaderboard_alone_and_secret_until_that_closes,
    a_date_ranks_runs_while_it_is_current_anywhere_and_an_hour_more_and_pays_them_all,
    dates_that_are_open_at_once_have_a_leaderboard_each,
    with_a_day_the_reply_counts_that_days_ranked_players,
    a_day_is_a_number_or_a_date_and_without_one_the_reply_has_no_count,
    a_run_from_an_earlier_schema_keeps_its_receipt_and_its_place,
    one_daily_game_under_many_names_at_once_is_one_row,
    a_game_with_anothers_long_opening_is_a_copy_but_a_player_may_repeat_their_own,
    players_who_only_drop_in_the_middle_are_not_taken_for_copies,
);

/// When `TODAY` begins in UTC, and when its challenge opens and closes.
const MIDNIGHT: i64 = TODAY as i64 * DAY;
const OPENS: i64 = MIDNIGHT - 14 * HOUR;
const CLOSES: i64 = MIDNIGHT + DAY + 13 * HOUR;

fn ids_on(site: &Site, day: u32) -> Vec<i64> {
    let mut ids = site.client.run_ids(&format!("daily&day={day}"));
    ids.sort();
    ids
}

fn a_daily_run_is_on_its_days_leaderboard_alone_and_secret_until_that_closes(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    site.wait_until(OPENS);
    let receipt = site.client.submit(&ann.play_daily(TODAY, 1)).expect(201);
    assert!(receipt["window"] == "daily" && receipt["rank"] == 1);
    let id = receipt["runId"].as_i64().unwrap();
    site.wait_until(MIDNIGHT);
    let leaderboards =
        ["daily", "recent", "month", "all"].map(|window| site.client.run_ids(window));
    assert_eq!(leaderboards, [vec![id], vec![], vec![], vec![]]);

    let path = format!("/api/runs/{id}");
    for moment in [OPENS, MIDNIGHT + DAY + HOUR, CLOSES - 1] {
        site.wait_until(moment);
        site.client.get(&path).is_problem(403, "daily_withheld");
        site.client.as_player(&Player::named("Bo")).get(&path).is_problem(403, "daily_withheld");
        site.client.as_player(&ann).get(&path).expect(200);
    }
    site.wait_until(CLOSES);
    site.client.get(&path).expect(200);
}

fn a_date_ranks_runs_while_it_is_current_anywhere_and_an_hour_more_and_pays_them_all(
    engine: Engine,
) {
    let site = Site::new(engine);
    let arrivals = [("Early", OPENS - 1), ("First", OPENS), ("Last", CLOSES - 1), ("Late", CLOSES)];
    let runs = arrivals.map(|(name, moment)| {
        let run = Player::named(name).play_daily(TODAY, 1);
        let player = site.client.as_player(&run.player);
        let before = player.warehouse();
        site.wait_until(moment);
        let receipt = site.client.submit(&run).expect(201);
        let is_ranked = matches!(name, "First" | "Last");
        assert_eq!(receipt["rank"].is_u64(), is_ranked, "{name}");
        assert!(receipt["outOfDate"] == !is_ranked && receipt["rewarded"] == true, "{name}");
        assert_ne!(player.warehouse()["materials"], before["materials"], "{name}");
        (run, receipt)
    });
    site.wait_until(MIDNIGHT);
    for (run, receipt) in runs {
        assert_eq!(site.client.submit(&run).expect(200), receipt);
    }
    assert_eq!(ids_on(&site, TODAY), [2, 3]);
    site.client.get("/api/runs/1").is_problem(404, "not_found");
}

/// At noon in UTC, yesterday has its hour of grace in the west and tomorrow has begun in the east.
fn dates_that_are_open_at_once_have_a_leaderboard_each(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let ids = [TODAY - 1, TODAY, TODAY + 1].map(|day| {
        site.wait(3000);
        let receipt = site.client.submit(&ann.play_daily(day, day.into())).expect(201);
        assert_eq!(receipt["rank"], 1);
        vec![receipt["runId"].as_i64().unwrap()]
    });
    assert_eq!([TODAY - 1, TODAY, TODAY + 1].map(|day| ids_on(&site, day)), ids);
    // Without `day` it is UTC's date.
    for (moment, expected) in [(-1, 0), (0, 1), (DAY - 1, 1), (DAY, 2)] {
        site.wait_until(MIDNIGHT + moment);
        assert_eq!(site.client.run_ids("daily"), ids[expected]);
    }
}

fn with_a_day_the_reply_counts_that_days_ranked_players(engine: Engine) {
    let site = Site::new(engine);
    let players = |day: u32| site.client.leaderboard(&format!("daily&day={day}"))["players"].take();
    let player = |number: u32| Player::named(&format!("Player {number}"));
    let runs: Vec<_> = (0..22).map(|number| player(number).play_daily(TODAY, 1)).collect();
    let ids: Vec<_> = runs.iter().map(|run| site.enter(run)).collect();
    let last = runs.iter().rev().min_by_key(|run| run.score).unwrap();
    let own = site.client.as_player(&last.player).leaderboard(&format!("daily&day={TODAY}"));
    assert!(own["me"]["rank"] == 22 && own["players"] == 22, "{own}");

    (2..5).for_each(|nonce| _ = site.enter(&last.player.play_daily(TODAY, nonce)));
    site.enter(&player(30).play_daily(TODAY + 1, 1));
    site.enter(&player(31).play(1));
    let unranked = json!({ "unranked": true });
    site.client.submit_with(&player(32).play_daily(TODAY, 1), unranked).expect(201);
    assert_eq!([TODAY, TODAY + 1, 0, u32::MAX].map(players), [22, 1, 0, 0]);
    site.set_hidden(HideTarget::Player, ids[0], true);
    assert_eq!(players(TODAY), 21);
}

fn a_day_is_a_number_or_a_date_and_without_one_the_reply_has_no_count(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play_daily(TODAY, 1));
    site.enter(&run);
    let ask = |query: &str| site.client.get(&format!("/api/boards/classic?{query}"));
    let (score, at) = (run.score, site.now());
    let row = format!(r#""rank":1,"name":"Ann","score":{score},"runId":1,"at":{at},"own":false"#);
    let plain = format!(r#""rows":[{{{row}}}],"me":null"#);
    for query in ["window=daily", "window=daily&day="] {
        assert_eq!(ask(query).text(), format!("{{{plain}}}"));
    }
    for query in ["window=daily&day=20848", "day=2027-01-30&window=daily"] {
        assert_eq!(ask(query).text(), format!(r#"{{{plain},"players":1}}"#));
    }
    ask("window=all&day=").expect(200);
    for (query, cause) in [
        ("window=daily&day=today", "not a date"),
        ("window=daily&day=-1", "not a date"),
        ("window=daily&day=2027-02-30", "not a date"),
        ("window=all&day=20848", "only with window=daily"),
        ("day=20848", "only with window=daily"),
    ] {
        let reply = ask(query);
        reply.is_problem(400, "bad_request");
        assert!(reply.text().contains(cause), "{}", reply.text());
    }
}

/// Until schema 7 a challenge was open for its UTC day and an hour. Each run is sent when both
/// rules give it the same receipt, and its row is then dated to an edge of the earlier one.
fn a_run_from_an_earlier_schema_keeps_its_receipt_and_its_place(engine: Engine) {
    let (site, closed) = (Site::new(engine), MIDNIGHT + DAY + HOUR);
    let arrivals = [
        ("Early", false, OPENS - 1, MIDNIGHT - 1),
        ("First", false, MIDNIGHT, MIDNIGHT),
        ("Last", false, MIDNIGHT, closed - 1),
        ("Late", false, CLOSES, closed),
        ("Own first", true, MIDNIGHT, MIDNIGHT),
        ("Own last", true, MIDNIGHT, closed - 1),
    ];
    let runs = arrivals.map(|(name, unranked, sent, at)| {
        let run = Player::named(name).play_daily(TODAY, 1);
        site.wait_until(sent);
        let receipt = site.client.submit_with(&run, json!({ "unranked": unranked })).expect(201);
        assert_eq!(receipt["outOfDate"], matches!(name, "Early" | "Late"));
        site.database.sql(&format!("UPDATE runs SET at = {at} WHERE id = {}", receipt["runId"]));
        (run, receipt)
    });
    site.database.sql(
        "DROP TABLE careers; ALTER TABLE runs DROP COLUMN missed_day; \
        DELETE FROM melonforge_migrations WHERE version = 7",
    );

    let upgraded = site.add_server(|_| {});
    for (run, receipt) in runs {
        for hidden in [true, false] {
            site.set_hidden(HideTarget::Player, receipt["runId"].as_i64().unwrap(), hidden);
        }
        assert_eq!(upgraded.submit(&run).expect(200), receipt);
    }
    assert_eq!(ids_on(&site, TODAY), [2, 3]);
}

fn one_daily_game_under_many_names_at_once_is_one_row(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play_daily(TODAY, 1));
    let copy = |number: usize, nonce| {
        let (player, mut replay) = (Player::named(&format!("Copier {number}")), run.replay.clone());
        replay.origin = Origin::Daily { day: TODAY, player: player.id(), nonce };
        Run { player, replay, score: run.score }
    };
    let replies = at_once(8, |number| site.client.submit(&copy(number, 1)));
    let first = replies.iter().position(|reply| reply.status == 201).unwrap();
    for (_, reply) in replies.iter().enumerate().filter(|&(number, _)| number != first) {
        reply.is_problem(422, "wrong_player");
    }
    site.wait(3000);
    site.client.submit(&copy(first, 2)).is_problem(409, "run_conflict");
    assert_eq!(["runs", "players"].map(|table| site.database.count(table)), [1, 1]);
}

/// The same game by `name`, with `change` made to it and then played to its end.
fn altered(run: &Run, name: &str, change: impl FnOnce(&mut Replay)) -> Run {
    let (player, mut replay) = (Player::named(name), run.replay.clone());
    replay.origin = Origin::Daily { day: TODAY, player: player.id(), nonce: 2 };
    change(&mut replay);
    replay.last_tick = replay.inputs.last().unwrap().tick;
    melonforge_testbed::finish(&player, replay.play().unwrap())
}

fn a_game_with_anothers_long_opening_is_a_copy_but_a_player_may_repeat_their_own(engine: Engine) {
    let (site, run) = (Site::new(engine), Player::named("Ann").play_daily(TODAY, 1));
    let move_last_drop = |replay: &mut Replay| {
        let Action::Drop { x } = &mut replay.inputs.last_mut().unwrap().action else { panic!() };
        *x = if *x > 10_000 { *x - 1 } else { *x + 1 };
    };
    // The first fruit is at rest long before the second falls.
    let pause = |replay: &mut Replay| {
        replay.inputs.truncate(20);
        replay.inputs[1..].iter_mut().for_each(|input| input.tick += 1);
    };
    site.enter(&run);
    for copy in [
        altered(&run, "Bo", move_last_drop),
        altered(&run, "Bo", pause),
        altered(&run, "Bo", |replay| replay.inputs.truncate(20)),
    ] {
        site.client.submit(&copy).is_problem(422, "wrong_player");
    }
    site.enter(&altered(&run, "Ann", move_last_drop));
    site.enter(&altered(&run, "Cy", |replay| replay.inputs.truncate(5)));
    assert_eq!(site.client.run_ids("daily").len(), 2);
}

fn players_who_only_drop_in_the_middle_are_not_taken_for_copies(engine: Engine) {
    let site = Site::new(engine);
    let [ann, _] = [("Ann", 40), ("Bo", 41)].map(|(name, pace)| {
        let player = Player::named(name);
        let origin = Origin::Daily { day: TODAY, player: player.id(), nonce: 1 };
        let mut game = Game::new(Mode::Classic.rules(), origin);
        while game.ending().is_none() {
            if game.tick().is_multiple_of(pace) || game.is_waiting() {
                _ = game.drop_at(200.0);
            }
            game.step();
        }
        let run = Run { player, replay: game.replay().unwrap(), score: game.score() };
        site.enter(&run);
        run
    });
    let copy = altered(&ann, "Cy", |replay| replay.inputs.truncate(31));
    site.client.submit(&copy).is_problem(422, "wrong_player");
}
