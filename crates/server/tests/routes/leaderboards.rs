//! Every window against a plain model, through a seeded history of runs, months and hiding.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use melonforge_api::time::{day_of, month_of};
use melonforge_game::Origin;
use melonforge_server::HideTarget;
use melonforge_testbed::{Engine, Player, Run, on_both_engines};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::site::{HOUR, Site, TODAY};

on_both_engines!(
    every_window_matches_a_model_as_runs_come_months_turn_and_some_are_hidden,
    one_player_fills_recent_only_while_others_have_no_games_to_show,
    equal_scores_rank_by_arrival_also_below_the_twentieth_row,
);

const PLAYERS: usize = 26;

fn player(number: usize) -> Player {
    Player::named(&format!("Player {number}"))
}

static GAMES: LazyLock<Vec<Run>> =
    LazyLock::new(|| (0..70).map(|nonce| player(nonce % PLAYERS).play(nonce as u64)).collect());

struct Stored {
    run: &'static Run,
    id: i64,
    at: i64,
}

#[derive(Default)]
struct Model {
    runs: Vec<Stored>,
    hidden_runs: BTreeSet<i64>,
    hidden_players: BTreeSet<&'static str>,
}

impl Model {
    /// The whole ranking, however long.
    fn ranking(&self, window: &str, now: i64) -> Vec<Value> {
        let listed = |stored: &&Stored| {
            !self.hidden_runs.contains(&stored.id)
                && !self.hidden_players.contains(&*stored.run.player.name)
                && (window != "month" || month_of(stored.at) == month_of(now))
        };
        let most = if window == "recent" { 20 } else { usize::MAX };
        let newest_first: Vec<_> = self.runs.iter().rev().filter(listed).collect();
        let mut runs = newest_first.clone();
        runs.sort_by_key(|stored| {
            let by_same = |other: &&&Stored| other.run.player.name == stored.run.player.name;
            newest_first.iter().filter(by_same).filter(|other| other.id > stored.id).count() >= 5
        });
        runs.truncate(most);
        runs.sort_by_key(|stored| (Reverse(stored.run.score), stored.id));
        let mut seen = BTreeSet::new();
        runs.retain(|stored| window == "recent" || seen.insert(&stored.run.player.name));
        let row = |(Stored { run, id, at }, rank): (&Stored, u32)| json!({ "rank": rank, "name": run.player.name, "score": run.score, "runId": id, "at": at });
        runs.into_iter().zip(1..).map(row).collect()
    }

    fn check(&self, site: &Site, caller: &Player) {
        for window in ["recent", "month", "all"] {
            let mut ranking = self.ranking(window, site.now());
            ranking.iter_mut().for_each(|row| row["own"] = json!(row["name"] == caller.name));
            let own = ranking.iter().filter(|row| row["name"] == caller.name);
            let me = own.max_by_key(|row| row["runId"].as_i64());
            let expected = json!({ "rows": ranking[..ranking.len().min(20)], "me": me });
            assert_eq!(site.client.as_player(caller).leaderboard(window), expected, "{window}");
        }
    }

    fn submit(&mut self, site: &Site, run: &'static Run) {
        site.wait(HOUR);
        let receipt = site.client.submit(run).expect(201);
        let id = receipt["runId"].as_i64().unwrap();
        self.runs.push(Stored { run, id, at: site.now() });
        let row = self.ranking("recent", 0).into_iter().find(|row| row["runId"] == id);
        assert_eq!(receipt["rank"], row.unwrap_or_default()["rank"]);
        assert_eq!(receipt["hidden"], self.hidden_players.contains(&*run.player.name));
        assert_eq!(site.client.submit(run).expect(200), receipt);
    }

    fn toggle(&mut self, site: &Site, place: usize, target: HideTarget) {
        let Stored { run, id, .. } = self.runs[place];
        let hidden = match target {
            HideTarget::Run => !self.hidden_runs.remove(&id) && self.hidden_runs.insert(id),
            HideTarget::Player => {
                let name = &*run.player.name;
                !self.hidden_players.remove(name) && self.hidden_players.insert(name)
            }
        };
        site.set_hidden(target, id, hidden);
        let status = site.client.get(&format!("/api/runs/{id}")).status;
        let is_gone =
            self.hidden_runs.contains(&id) || self.hidden_players.contains(&*run.player.name);
        assert_eq!(status, if is_gone { 404 } else { 200 });
        self.check(site, &run.player);
    }
}

fn every_window_matches_a_model_as_runs_come_months_turn_and_some_are_hidden(engine: Engine) {
    let (site, mut model) = (Site::new(engine), Model::default());
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut pick = |count: usize| random.next_u32() as usize % count;
    for run in GAMES.iter() {
        model.submit(&site, run);
        model.check(&site, &player(pick(PLAYERS)));
        // Few candidates, so that some are shown again.
        match pick(8) {
            0 => model.toggle(&site, pick(model.runs.len()), HideTarget::Run),
            1 => model.toggle(&site, pick(model.runs.len().min(3)), HideTarget::Run),
            2 => model.toggle(&site, pick(model.runs.len().min(3)), HideTarget::Player),
            _ => {}
        }
    }
    (0..PLAYERS).for_each(|number| model.check(&site, &player(number)));
    assert!(month_of(site.now()) > month_of(model.runs[0].at));
    assert!(model.ranking("month", site.now()).len() > 20);
    assert_eq!(site.database.count("runs"), GAMES.len());
}

fn one_player_fills_recent_only_while_others_have_no_games_to_show(engine: Engine) {
    static FLOOD: LazyLock<Vec<Run>> =
        LazyLock::new(|| (100..126).map(|nonce| player(0).play(nonce)).collect());
    let (site, mut model) = (Site::new(engine), Model::default());
    let own_rows = || {
        let rows = site.client.as_player(&player(0)).leaderboard("recent")["rows"].take();
        rows.as_array().unwrap().iter().filter(|row| row["own"] == true).count()
    };
    for (runs, expected) in
        [(&GAMES[1..4], 0), (&FLOOD[..24], 17), (&GAMES[4..19], 5), (&FLOOD[24..], 5)]
    {
        for run in runs {
            model.submit(&site, run);
            model.check(&site, &player(0));
        }
        assert_eq!(own_rows(), expected);
    }
    model.toggle(&site, model.runs.len() - 1, HideTarget::Run);
    assert_eq!(own_rows(), 5);
}

fn equal_scores_rank_by_arrival_also_below_the_twentieth_row(engine: Engine) {
    let (site, game) = (Site::new(engine), player(0).play_daily(TODAY, 1));
    assert_eq!(day_of(site.now()), TODAY);
    // Beginning later changes nothing else about a game, which would otherwise be known for a copy.
    let delayed = |number: usize, delay: u32| {
        site.database.sql("DELETE FROM daily_openings");
        let (player, mut replay) = (player(number), game.replay.clone());
        replay.origin = Origin::Daily { day: TODAY, player: player.id(), nonce: delay.into() };
        replay.inputs.iter_mut().for_each(|input| input.tick += delay);
        replay.last_tick += delay;
        Run { player, replay, score: game.score }
    };
    let mut ids = Vec::new();
    for number in 0..23 {
        let receipt = site.client.submit(&delayed(number, number as u32)).expect(201);
        assert!(receipt["score"] == game.score && receipt["rank"] == number + 1, "{receipt}");
        ids.push(receipt["runId"].as_i64().unwrap());
    }
    site.wait(3000);
    assert_eq!(site.client.submit(&delayed(21, 99)).expect(201)["rank"], 22);
    assert_eq!(site.client.run_ids("daily"), ids[..20]);
    let me = &site.client.as_player(&player(21)).leaderboard("daily")["me"];
    assert!(me["rank"] == 22 && me["runId"] == ids[21], "{me}");
}
