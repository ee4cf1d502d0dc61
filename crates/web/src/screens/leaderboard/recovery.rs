//! Showing the player's secret, and entering one from another device.

use leptos::prelude::*;
use melonforge_api::is_secret;
use melonforge_saves::Player;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::Desk;
use crate::app::App;
use crate::browser::{page, sharing};
use crate::live;
use crate::text::Phrase;
use crate::widgets::{Icon, icon};

pub fn panel(desk: Desk) -> AnyView {
    let app = desk.app;
    spawn_local(async move {
        if let Err(cause) = app.register().await {
            desk.say(None, Some(cause));
        }
    });
    let copy = move |_| {
        let copied = sharing::copy_from(".recovery [readonly]");
        let words: Phrase =
            if copied { |text| text.ranks.copied } else { |text| text.ranks.copy_by_hand };
        desk.say(Some(words), None);
    };
    let found = RwSignal::new(None);
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        spawn_local(look_up(desk, found));
    };
    let warned = move || live::flag(move || found.read().is_some());
    view! {
        <div class="recovery scroll">
            <div>
                <h3>{app.say(|text| text.ranks.recovery_code)}</h3>
                <p hidden=warned()>{app.say(|text| text.ranks.recovery_help)}</p>
                <div class="line">
                    <input type="text" readonly aria-label=app.say(|text| text.ranks.own_code) value=live::text(move || app.ranks.player.get().secret) />
                    <button type="button" on:click=copy>{app.say(|text| text.ranks.copy)}</button>
                </div>
                <h3 hidden=warned()>{app.say(|text| text.ranks.have_a_code)}</h3>
                <form class="line" hidden=warned() on:submit=enter>
                    <input
                        type="text"
                        aria-label=app.say(|text| text.ranks.enter_code)
                        placeholder=app.say(|text| text.ranks.enter_code)
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                    />
                    <button>{app.say(|text| text.ranks.use_code)}</button>
                </form>
                <div class="former" hidden=warned()>{live::part(move || Some(former_players(desk, found)))}</div>
                {live::part(move || found.get().map(|player| warning(desk, player, found)))}
            </div>
        </div>
    }
    .into_any()
}

/// The way back from a recovery. Reactive.
fn former_players(desk: Desk, found: RwSignal<Option<Player>>) -> AnyView {
    let app = desk.app;
    app.ranks.player.track();
    let button = |player: Player| {
        let name = player.name.clone();
        let words = move || app.text().ranks.back_to.join(shown_name(app, &name));
        view! {
            <button type="button" class="pill" on:click=move |_| found.set(Some(player.clone()))>
                {icon(Icon::Undo)} <span>{live::text(words)}</span>
            </button>
        }
    };
    app.former_players().into_iter().map(button).collect_view().into_any()
}

/// Reactive.
fn shown_name(app: App, name: &str) -> &str {
    if name.is_empty() { app.text().ranks.default_name } else { name }
}

async fn look_up(desk: Desk, found: RwSignal<Option<Player>>) {
    let field = page::find(".recovery form input").map(JsCast::unchecked_into::<HtmlInputElement>);
    // Messengers break long words, and people group them.
    let code: String =
        field.map(|field| field.value()).unwrap_or_default().split_whitespace().collect();
    if !is_secret(&code) {
        return desk.say(Some(|text| text.ranks.not_a_code), None);
    }
    if code == desk.app.player().secret {
        return desk.say(Some(|text| text.ranks.same_code), None);
    }
    desk.say(Some(|text| text.ranks.loading), None);
    let player = desk.app.look_up(code).await;
    desk.say(None, player.as_ref().err().copied());
    found.try_set(player.ok());
}

fn warning(desk: Desk, player: Player, found: RwSignal<Option<Player>>) -> AnyView {
    let (app, name) = (desk.app, player.name.clone());
    live::effect(|| page::focus_quietly(".warning h3"));
    let question = move || app.text().ranks.play_as.join(shown_name(app, &name));
    let confirm = move |_| spawn_local(take_over(desk, player.clone()));
    view! {
        <div class="warning" role="alert">
            <h3 tabindex="-1">{live::text(question)}</h3>
            <p>{app.say(|text| text.ranks.replace_warning)}</p>
            <div class="line">
                <button type="button" on:click=move |_| found.set(None)>{app.say(|text| text.ranks.cancel)}</button>
                <button type="button" class="primary" on:click=confirm>{app.say(|text| text.ranks.replace)}</button>
            </div>
        </div>
    }
    .into_any()
}

async fn take_over(desk: Desk, player: Player) {
    desk.say(Some(|text| text.ranks.sending), None);
    if let Err(cause) = desk.app.recover(player).await {
        return desk.say(Some(|text| text.ranks.not_replaced), Some(cause));
    }
    desk.recovering.try_set(false);
    desk.say(Some(|text| text.ranks.recovered), None);
    page::focus_quietly(".leaderboard h2");
}
