//! Showing the player's secret, and entering one from another device.

use leptos::prelude::*;
use melonforge_api::is_secret;
use melonforge_play::saves::Player;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::context::Context;
use crate::browser::{page, sharing};
use crate::leaderboard::text;
use crate::ui::{Icon, icon, live, words};

pub fn panel(context: Context) -> AnyView {
    let leaderboard = context.leaderboard;
    spawn_local(async move {
        if let Err(cause) = leaderboard.register().await {
            context.say(None, Some(cause));
        }
    });
    let copy = move |_| {
        let copied = sharing::copy_from(".recovery [readonly]");
        let outcome = if copied { text::COPIED } else { text::COPY_BY_HAND };
        context.say(Some(outcome), None);
    };
    let found = RwSignal::new(None);
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        spawn_local(look_up(context, found));
    };
    let width = move || format!("calc({}ch + 14px)", leaderboard.shell.player.read().secret.len());
    let warned = move || live::flag(move || found.read().is_some());
    view! {
        <div class="recovery scroll">
            <div>
                <h3>{text::RECOVERY_CODE.live()}</h3>
                <p hidden=warned()>{text::RECOVERY_HELP.live()}</p>
                <div class="line">
                    <input type="text" readonly aria-label=text::OWN_CODE.live() style:flex-basis=live::text(width) value=live::text(move || leaderboard.shell.player.get().secret) />
                    <button type="button" on:click=copy>{words::COPY.live()}</button>
                </div>
                <h3 hidden=warned()>{text::HAVE_A_CODE.live()}</h3>
                <form class="line" hidden=warned() on:submit=enter>
                    <input
                        type="text"
                        aria-label=text::ENTER_CODE.live()
                        placeholder=text::ENTER_CODE.live()
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                    />
                    <button>{text::USE_CODE.live()}</button>
                </form>
                <div class="former" hidden=warned()>{live::view(move || Some(former_players(context, found)))}</div>
                {live::view(move || found.get().map(|player| warning(context, player, found)))}
            </div>
        </div>
    }
    .into_any()
}

/// The way back from a recovery. Reactive.
fn former_players(context: Context, found: RwSignal<Option<Player>>) -> AnyView {
    let leaderboard = context.leaderboard;
    leaderboard.shell.player.track();
    let button = |player: Player| {
        let name = player.name.clone();
        let label = move || text::BACK_TO.fill(&[&words::shown_name(&name)]);
        view! {
            <button type="button" class="pill" on:click=move |_| found.set(Some(player.clone()))>
                {icon(Icon::Undo)} <span>{live::text(label)}</span>
            </button>
        }
    };
    leaderboard.former_players().into_iter().map(button).collect_view().into_any()
}

async fn look_up(context: Context, found: RwSignal<Option<Player>>) {
    let field = page::find(".recovery form input").map(JsCast::unchecked_into::<HtmlInputElement>);
    // Messengers break long words, and people group them.
    let code: String =
        field.map(|field| field.value()).unwrap_or_default().split_whitespace().collect();
    if !is_secret(&code) {
        return context.say(Some(text::NOT_A_CODE), None);
    }
    if code == context.leaderboard.shell.stored_player().secret {
        return context.say(Some(text::SAME_CODE), None);
    }
    context.say(Some(words::LOADING), None);
    let player = context.leaderboard.look_up(code).await;
    context.say(None, player.as_ref().err().copied());
    found.try_set(player.ok());
}

fn warning(context: Context, player: Player, found: RwSignal<Option<Player>>) -> AnyView {
    let name = player.name.clone();
    live::effect(|| page::focus_quietly(".warning h3"));
    let question = move || text::PLAY_AS.fill(&[&words::shown_name(&name)]);
    let confirm = move |_| spawn_local(take_over(context, player.clone()));
    view! {
        <div class="warning" role="alert">
            <h3 tabindex="-1">{live::text(question)}</h3>
            <p>{text::REPLACE_WARNING.live()}</p>
            <div class="line">
                <button type="button" on:click=move |_| found.set(None)>{words::CANCEL.live()}</button>
                <button type="button" class="primary" on:click=confirm>{text::REPLACE.live()}</button>
            </div>
        </div>
    }
    .into_any()
}

async fn take_over(context: Context, player: Player) {
    context.say(Some(text::SENDING), None);
    if let Err(cause) = context.leaderboard.recover(player).await {
        return context.say(Some(text::NOT_REPLACED), Some(cause));
    }
    context.recovering.try_set(false);
    context.say(Some(text::RECOVERED), None);
    page::focus_quietly(".leaderboard h2");
}
