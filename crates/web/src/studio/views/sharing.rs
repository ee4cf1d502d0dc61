//! What can be done with a whole skin: sending it, which is always in sight, and the rarer things.

use leptos::prelude::*;

use super::controls::button;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, asking_first, icon, live, words};

pub fn sending(studio: Studio, ready: Memo<bool>) -> AnyView {
    let ready = move || ready.get();
    let is_news = move || studio.just_downloaded.get();
    let about_download =
        move || if is_news() { text::DOWNLOADED } else { text::ABOUT_DOWNLOAD }.get();
    view! {
        <div class="sharing">
            {button("small", (icon(Icon::Friends), words::PLAY_WITH_FRIENDS.live()), ready, move || studio.play_with_friends())}
            <p>{text::ABOUT_FRIENDS.live()}</p>
            {button("small", words::DOWNLOAD_GAME.live(), ready, move || studio.download_game())}
            <p role="status" class:news=live::flag(is_news)>{live::text(about_download)}</p>
        </div>
    }
    .into_any()
}

pub fn exporting_and_deleting(studio: Studio, ready: Memo<bool>) -> AnyView {
    let about_deleting = [text::DELETE, text::DELETE_QUESTION, text::DELETE];
    view! {
        <div class="skin-chores">
            <div class="exporting">
                {button("flat", text::EXPORT.live(), move || ready.get(), move || studio.export())}
                <p>{text::ABOUT_EXPORT.live()}</p>
            </div>
            {asking_first("flat deleting", about_deleting, RwSignal::new(None), move || studio.delete())}
        </div>
    }
    .into_any()
}
