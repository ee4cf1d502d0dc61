//! Plays the stored game up to where it was left, before the page shows anything.

use melonforge_game::{Game, Replay, ReplayError};

use crate::browser::page;
use crate::browser::time::Deadline;
use crate::saves::Saves;

/// Most games take one turn of this many ms. Between turns the browser can show how far it has got.
const TURN_MS: f64 = 250.0;

pub async fn stored_game(saves: &mut Saves) -> Option<Game> {
    let played = play(&saves.stored_replay()?).await;
    page::show_progress(None);
    played.map_err(|error| saves.disown_replay(error)).ok()
}

async fn play(replay: &Replay) -> Result<Game, ReplayError> {
    let (mut game, mut deadline) = (replay.start()?, Deadline::after(TURN_MS));
    while replay.advance(&mut game, &mut |_| {})? {
        if deadline.has_passed() {
            page::show_progress(Some(f64::from(game.tick()) / f64::from(replay.last_tick)));
            page::sleep(0).await;
            deadline = Deadline::after(TURN_MS);
        }
    }
    Ok(game)
}
