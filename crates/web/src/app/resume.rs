//! Plays a stored game up to where it was left.

use melonforge_game::{Game, Replay, ReplayError};
use melonforge_saves::{Saves, Site};

use super::{tabs, wardrobe};
use crate::browser::page;
use crate::browser::time::Deadline;

/// Most games take one turn of this many ms. Between turns the browser can show how far it has got.
const TURN_MS: f64 = 250.0;

/// The game that the page opens with.
pub async fn stored_game(saves: &mut Saves, site: &Site) -> Option<Game> {
    let has_chosen_skin = saves.skin(&wardrobe::first_offer()).is_some();
    saves.inherit_game(&|replay| has_chosen_skin || wardrobe::is_offered(replay));
    let replay = saves.game.load()?;
    tabs::ask_who_is_playing(site);
    play(&replay).await.map_err(|error| saves.game.disown(error)).ok()
}

pub async fn play(replay: &Replay) -> Result<Game, ReplayError> {
    let played = play_in_turns(replay).await;
    page::show_progress(None);
    played
}

async fn play_in_turns(replay: &Replay) -> Result<Game, ReplayError> {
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
