//! Offers a new release. A reload keeps the game in progress, but it is the player who chooses when.

use leptos::prelude::*;

use super::{Icon, button, icon_button};
use crate::app::{App, Phase};
use crate::browser::address;
use crate::live;

pub fn update_offer(app: App) -> impl IntoView {
    let is_idle = move || {
        !matches!(app.phase.get(), Phase::Playing | Phase::Watching)
            && app.sheet.get().is_none()
            && app.notice.get().is_none()
    };
    let offer = move || {
        view! {
            <div class="notice update">
                <p>{app.say(|text| text.update_ready)}</p>
                {button(app, "pill primary", |text| text.update, |_| address::reload())}
                {icon_button(app, Icon::Close, |text| text.dismiss, |app| app.update_ready.set(false))}
            </div>
        }
        .into_any()
    };
    live::when(move || app.update_ready.get() && is_idle(), offer)
}
