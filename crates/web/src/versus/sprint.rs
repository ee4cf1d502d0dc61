//! The clock of a sprint that is played alone, over the player's own board.

use leptos::prelude::*;
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_play::LAST_SECONDS;

use crate::game::CurrentGame;
use crate::game::arena::{countdown, dial, last_seconds, tunes};
use crate::ui::live;

pub fn clock(game: CurrentGame) -> AnyView {
    let length = game.read(|solo| solo.game().rules().max_ticks) / TICKS_PER_SECOND;
    let left = live::steady(move || length.saturating_sub(game.status.get().seconds));
    let is_playing = live::steady(move || game.is_playing().into());
    let count = live::steady(move || game.status.get().count * is_playing.get());
    live::effect(move || {
        if (1..=LAST_SECONDS).contains(&left.get()) && is_playing.get_untracked() > 0 {
            game.play_sound(tunes::second(left.get()));
        }
    });
    view! {
        <div class="sprint-clock">
            {last_seconds(left)} {dial(left, live::steady(|| 1))} {countdown(game, count, is_playing)}
        </div>
    }
    .into_any()
}
