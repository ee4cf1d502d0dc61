//! The challenge that has one seed for all.

use melonforge_game::{Action, Game, Mode, Origin, Replay};
use melonforge_testbed::{Engine, Player, Run, at_once, on_both_engines};

use crate::site::{DAY, HOUR, Site, TODAY};

on_both_engines!(
    a_daily_run_is_on_its_days_leaderboard_alone_and_secret_until_an_hour_after,
    a_day_ranks_runs_from_its_start_until_an_hour_after_its_end_and_pays_them_all,
    one_daily_game_under_many_names_at_once_is_one_row,
    a_game_with_anothers_long_opening_is_a_copy_but_a_player_may_repeat_their_own,
    players_who_only_drop_in_the_middle_are_not_taken_for_copies,
);

fn a_daily_run_is_on_its_days_leaderboard_alone_and_secret_until_an_hour_after(engine: Engine) {
    let (site, ann) = (Site::new(engine), Player::named("Ann"));
    let receipt = site.client.submit(&ann.play_daily(TODAY, 1)).expect(201);
    assert!(receipt["window"] == "daily" && receipt["rank"] == 1);
    let id = receipt["runId"].as_i64().unwrap();
    let leaderboards =
        ["daily", "recent", "month", "all"].map(|window| site.client.run_ids(window));
    assert_eq!(leaderboards, [vec![id], vec![], vec![], vec![]]);

    let path = format!("/api/runs/{id}");
    site.wait(13 * HOUR - 1);
    assert!(site.client.run_ids("daily").is_empty());
    site.client.get(&path).is_problem(403, "daily_withheld");
    site.client.as_player(&Player::named("Bo")).get(&path).is_problem(403, "daily_withheld");
    site.client.as_player(&ann).get(&path).expect(200);
    site.wait(1);
    site.client.get(&path).expect(200);
}

fn a_day_ranks_runs_from_its_start_until_an_hour_after_its_end_and_pays_them_all(engine: Engine) {
    let site = Site::new(engine);
    let arrivals = [("Early", 12 * HOUR - 1), ("First", 1), ("Last", DAY + HOUR - 1), ("Late", 1)];
    let runs = arrivals.map(|(name, wait)| {
        let run = Player::named(name).play_daily(TODAY + 1, 1);
        let player = site.client.as_player(&run.player);
        let before = player.warehouse();
        site.wait(wait);
        let receipt = site.client.submit(&run).expect(201);
        let is_ranked = matches!(name, "First" | "Last");
        assert_eq!(receipt["rank"].is_u64(), is_ranked, "{name}");
        assert!(receipt["outOfDate"] == !is_ranked && receipt["rewarded"] == true, "{name}");
        assert_ne!(player.warehouse()["materials"], before["materials"], "{name}");
        (run, receipt)
    });
    site.wait(-2 * HOUR);
    let mut ranked = site.client.run_ids("daily");
    ranked.sort();
    assert_eq!(ranked, [2, 3]);
    for (run, receipt) in runs {
        assert_eq!(site.client.submit(&run).expect(200), receipt);
    }
    site.client.get("/api/runs/1").is_problem(404, "not_found");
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
