//! Matches of every age, written straight into the tables for their players to resume. Starting them
//! all would take two minutes before as many ended as began.

use melonforge_api::matches::{COUNTDOWN_MS, Client, Command, MatchState};
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Mode, Ruleset};
use melonforge_testbed::Database;

use crate::script::{FORMAT, LAST_TICK, Script};

#[derive(Clone)]
pub struct Fixture {
    pub code: String,
    pub mode: Mode,
    pub scripts: [Script; 2],
    /// How far both have played.
    pub tick: u32,
}

/// They replace those of the run before.
pub fn store(database: &Database, count: usize) -> Vec<Fixture> {
    let fixture = |number: usize| Fixture {
        code: format!("{number:024}"),
        mode: Mode::ALL[number % 2],
        scripts: [Script::unused(), Script::unused()],
        tick: number as u32 * LAST_TICK / count as u32,
    };
    let fixtures: Vec<_> = (0..count).map(fixture).collect();
    let rows: String = fixtures.iter().map(statements).collect();
    database.sql(&format!(
        "BEGIN; DELETE FROM match_drops; DELETE FROM match_states; DELETE FROM matches; {rows} COMMIT"
    ));
    fixtures
}

fn statements(fixture: &Fixture) -> String {
    let (code, state) = (&fixture.code, serde_json::to_string(&state(fixture)).unwrap());
    let (id, due_at) = (format!("(SELECT id FROM matches WHERE code = '{code}')"), i64::MAX);
    let mut statements = format!(
        "INSERT INTO matches (code) VALUES ('{code}');
        INSERT INTO match_states VALUES ({id}, 1, 1, {due_at}, '{state}');"
    );
    for (side, script) in fixture.scripts.iter().enumerate() {
        let drops = script.play(0..fixture.tick).drops;
        let rows: Vec<_> = drops.iter().map(|drop| format!("({}, {})", drop.0, drop.1)).collect();
        if !rows.is_empty() {
            statements += &format!(
                "INSERT INTO match_drops SELECT {id}, {side}, column1, column2 FROM (VALUES {}) AS made;",
                rows.join(",")
            );
        }
    }
    statements
}

/// It is made by the server's own rules, and left with both players away.
fn state(Fixture { code, mode, scripts, tick }: &Fixture) -> MatchState {
    let players = scripts.map(Script::player).map(|player| (player.id(), player.name));
    let clients = [0, 1].map(|side| {
        let (player, name) = players[side].clone();
        Client { socket: side as u64, player, name }
    });
    let mut state = MatchState::reserved(Ruleset::present(*mode, FORMAT), i64::MAX, players);
    clients.iter().for_each(|client| state.connect(client));
    state.start_if_ready(0, || code.parse().ok());
    wait(&mut state, COUNTDOWN_MS.unsigned_abs());
    for from in (0..*tick).step_by(TICKS_PER_SECOND as usize) {
        let to = (from + TICKS_PER_SECOND).min(*tick);
        wait(&mut state, ((to - from) * 1000 / TICKS_PER_SECOND).into());
        for (client, script) in clients.iter().zip(scripts) {
            state.obey(client, &Command::Play(script.play(from..to))).unwrap();
        }
    }
    clients.iter().for_each(|client| state.disconnect(client.socket));
    state
}

fn wait(state: &mut MatchState, ms: u64) {
    state.advance_to(state.time + ms);
    (0..2).for_each(|socket| state.confirm_presence(socket));
}
