//! Asks a player who has no nickname for one, beside the game-over card. Their game does not wait for it.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::nickname;
use crate::browser::page;
use crate::leaderboard::state::Leaderboard;
use crate::leaderboard::text;
use crate::ui::{Icon, icon_button, words};

pub fn name_offer(leaderboard: Leaderboard) -> AnyView {
    // The field takes its edit at Enter, and as it loses the focus, which a tap on Save need not take.
    let save = |event: SubmitEvent| {
        event.prevent_default();
        page::focus_quietly(".card");
    };
    let dismiss = move || leaderboard.submissions.asks_name.set(false);
    view! {
        <form class="notice offer name-offer" on:submit=save>
            <p>{text::ASK_NAME.live()}</p>
            {nickname::field(leaderboard, |_, _| {})}
            <button class="pill primary">{text::SAVE_NAME.live()}</button>
            {icon_button(Icon::Close, words::DISMISS, dismiss)}
        </form>
    }
    .into_any()
}
