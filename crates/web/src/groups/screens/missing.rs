//! What a group's link shows in place of the group, and why.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use wasm_bindgen_futures::spawn_local;

use super::text;
use crate::browser::{address, page};
use crate::game::group_copy;
use crate::groups::state::Groups;
use crate::shell::frame;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{button, drawn_fruit, live, words};

pub fn screen(groups: Groups) -> AnyView {
    live::effect(move || {
        groups.failure.track();
        if groups.is_gone() {
            spawn_local(forget(groups));
        }
    });
    live::view(move || Some(explanation(groups))).into_any()
}

/// Takes all of a group that has gone out of the browser, its pictures in earlier games too.
async fn forget(groups: Groups) {
    page::set_title("Melonforge");
    take_off_list(groups).await;
    _ = groups.game.forget_played_skin(groups.code()).await;
}

/// Its copy goes too.
pub async fn take_off_list(groups: Groups) {
    groups.shell.saves().groups.forget(groups.code());
    group_copy::remove(groups.code()).await;
}

fn ordinary_game(groups: Groups, class: &'static str) -> AnyView {
    button(class, text::ORDINARY_GAME, move || address::visit(&groups.shell.site.page))
}

/// Reactive.
fn explanation(groups: Groups) -> AnyView {
    let gone = match groups.shell.site.server() {
        Some(_) => groups.failure.get().and_then(text::why_gone),
        None => Some([text::NO_SERVER, text::NO_SERVER_HELP]),
    };
    let [heading, help] = gone.unwrap_or([text::UNREACHABLE, text::UNREACHABLE_HELP]);
    let retry =
        gone.is_none().then(|| button("primary", words::RETRY, move || groups.refresh_soon()));
    live::effect(|| page::focus_quietly(".waiting h1"));
    let contents = view! {
        <div class="waiting no-group">
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Worry, Outline::Wide(5))}
            <h1 tabindex="-1">{heading.live()}</h1>
            <p>{help.live()}</p>
            <div>{retry} {ordinary_game(groups, if gone.is_some() { "primary" } else { "" })}</div>
        </div>
    };
    frame(groups.shell, "", contents.into_any(), groups.shell.home_button())
}
