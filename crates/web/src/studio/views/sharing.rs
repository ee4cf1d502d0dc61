//! What can be done with a whole skin: sending it, which is always in sight, and the rarer things.

use leptos::prelude::*;

use super::controls::button;
use crate::browser::page;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, icon, live, words};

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
    view! {
        <div class="skin-chores">
            <div>
                {button("flat", text::EXPORT.live(), move || ready.get(), move || studio.export())}
                <p>{text::ABOUT_EXPORT.live()}</p>
            </div>
            {deleting(studio)}
        </div>
    }
    .into_any()
}

fn deleting(studio: Studio) -> AnyView {
    let asking = RwSignal::new(false);
    // Each set of buttons replaces the one that had the focus.
    Effect::watch(move || asking.get(), |_, _, _| page::focus_quietly(".deleting button"), false);
    let usual = move || button("flat", text::DELETE.live(), || true, move || asking.set(true));
    let question = move || {
        view! {
            <p role="alert">{text::DELETE_QUESTION.live()}</p>
            {button("small", words::CANCEL.live(), || true, move || asking.set(false))}
            {button("small danger", text::DELETE.live(), || true, move || studio.delete())}
        }
    };
    let contents = move || if asking.get() { question().into_any() } else { usual().into_any() };
    view! { <div class="deleting">{contents}</div> }.into_any()
}
