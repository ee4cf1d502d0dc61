//! Bringing a game back from its replay: after a reload, and for Undo.

use melonforge_game::{Game, Mode, Replay, ReplayError};
use melonforge_play::{Solo, resume};
use wasm_bindgen_futures::spawn_local;

use super::{CurrentGame, NO_GAME, OfferedSkin, skins};
use crate::browser::{page, storage, time};
use crate::shell::Shell;

const FIRST_TURNS: u32 = 6;
/// Showing every turn would double the wait on a slow phone.
const TURNS_PER_PAINT: u32 = 10;

/// What the page opens with: the game in progress, else the card that the history had, else the start screen.
pub(super) fn stored_game(shell: Shell, offered: &[OfferedSkin]) -> Solo {
    let has_chosen_skin = shell.saves().skin(skins::first_id(offered)).is_some();
    shell.saves().inherit_game(&|replay| has_chosen_skin || skins::is_offered(offered, replay));
    let stored = shell.saves().game.load();
    let finished = shell.finished_game().and_then(|replay| replay.parse().ok());
    let is_in_progress = stored.is_some();
    if is_in_progress {
        storage::signal(&opened_signal(shell));
    }
    let open = if is_in_progress { Solo::resuming } else { Solo::reopening };
    match stored.or(finished).map(|replay| open(replay).and_then(first_turns)) {
        Some(Ok(solo)) => return solo,
        Some(Err(error)) => shell.saves().game.disown(error),
        None => {}
    }
    let mode = shell.saves().settings.get().mode.unwrap_or(Mode::Classic);
    Solo::at_start(Game::new(mode.rules(), NO_GAME))
}

/// Most games are back by the end of these, and so never show a half-played board.
fn first_turns(mut solo: Solo) -> Result<Solo, ReplayError> {
    for _ in 0..FIRST_TURNS {
        solo.catch_up(&time::now)?;
    }
    Ok(solo)
}

/// What a tab that opens on a game in progress tells the others. One that has the game answers by
/// claiming it. One that has closed or crashed does not, and the game then simply resumes here.
pub(super) fn opened_signal(shell: Shell) -> String {
    ["opened ", &shell.site.page].concat()
}

/// Plays a replay to its end.
pub(super) async fn play_in_turns(replay: &Replay) -> Result<Game, ReplayError> {
    let mut game = replay.start()?;
    take_turns(&mut || resume::play_turn(replay, &mut game, &time::now)).await?;
    Ok(game)
}

/// Calls `turn` until it has no more percent to give. Between turns the browser shows how far it has got.
pub async fn take_turns(
    turn: &mut dyn FnMut() -> Result<Option<u32>, ReplayError>,
) -> Result<(), ReplayError> {
    loop {
        let progress = turn();
        page::show_progress(progress.unwrap_or_default());
        if progress?.is_none() {
            return Ok(());
        }
        page::sleep(0).await;
    }
}

impl CurrentGame {
    /// Brings a long game the rest of the way back, while the page is up and answers.
    pub async fn finish_resuming(self) {
        for turn in 1.. {
            if self.status.get_untracked().resuming.is_none() {
                return;
            }
            page::sleep(0).await;
            let has_more = self.solo.write().catch_up(&time::now);
            match has_more {
                Ok(true) if turn % TURNS_PER_PAINT != 0 => {}
                Ok(_) => self.follow_up(),
                Err(error) => {
                    self.shell.saves().game.disown(error);
                    self.show_start_screen(self.mode());
                }
            }
        }
    }

    /// Brings back the game that a restart has discarded.
    pub(super) fn undo_restart(self) {
        let Some(replay) = self.shell.saves().game.last_discarded() else { return };
        self.act(Solo::pause);
        spawn_local(async move {
            if let Ok(game) = play_in_turns(&replay).await {
                self.act_with_saves(|solo, saves| solo.undo(saves, &replay, game));
            }
        });
    }
}
