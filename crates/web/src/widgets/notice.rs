//! Tells the player about trouble with their saved data or with a replay.

use leptos::prelude::*;

use super::{Icon, icon_button};
use crate::app::App;
use crate::live;
use crate::text::Phrase;

pub fn notice(app: App) -> impl IntoView {
    let show = move |message: Phrase| {
        // It fades away by itself, since it may come up in mid-game.
        view! {
            <div class="notice" on:animationend=move |_| app.notice.set(None)>
                <p>{app.say(message)}</p>
                {icon_button(app, Icon::Close, |text| text.dismiss, |app| app.notice.set(None))}
            </div>
        }
    };
    live::part(move || app.notice.get().map(show).map(IntoAny::into_any))
}
