//! Tells the player about trouble with their saved data.

use leptos::prelude::*;

use super::{Icon, icon_button};
use crate::app::App;
use crate::saves::Trouble;
use crate::text::Phrase;

pub fn notice(app: App) -> impl IntoView {
    let show = move |trouble| {
        let message: Phrase = match trouble {
            Trouble::CannotSave => |text| text.cannot_save,
            Trouble::SetAside => |text| text.save_set_aside,
            Trouble::Newer => |text| text.save_is_newer,
        };
        // It fades away by itself, since it may come up in mid-game.
        view! {
            <div class="notice" on:animationend=move |_| app.notice.set(None)>
                <p>{app.say(message)}</p>
                {icon_button(app, Icon::Close, |text| text.dismiss, |app| app.notice.set(None))}
            </div>
        }
    };
    view! { <div role="status">{move || app.notice.get().map(show)}</div> }
}
