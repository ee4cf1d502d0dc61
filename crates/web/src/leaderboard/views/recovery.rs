//! The screen of the recovery code: showing the player's secret, and entering one from another device.

use leptos::prelude::*;
use melonforge_api::is_secret;
use melonforge_play::saves::Player;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::context::Context;
use crate::browser::{page, sharing};
use crate::leaderboard::names::RECOVERY;
use crate::leaderboard::state::Leaderboard;
use crate::leaderboard::text;
use crate::shell::{Shell, sheet};
use crate::ui::art::Mood;
use crate::ui::{Icon, badged_fruit, icon, icon_button, labelled_button, live, words};

/// For the settings.
pub fn labelled_opener(shell: Shell) -> AnyView {
    let open = move || shell.open_screen(RECOVERY);
    let button = || labelled_button("pill", icon(Icon::Key), text::RECOVERY_CODE.live(), open);
    shell.site.server().is_some().then(button).into_any()
}

/// For the leaderboard.
pub fn round_opener(shell: Shell) -> AnyView {
    let button =
        || icon_button(Icon::Key, text::RECOVERY_CODE, move || shell.open_screen(RECOVERY));
    shell.site.server().is_some().then(button).into_any()
}

pub fn screen(leaderboard: Leaderboard) -> AnyView {
    let context = Context::new(leaderboard);
    spawn_local(async move {
        if let Err(cause) = leaderboard.register().await {
            context.say(None, Some(cause));
        }
    });
    let found = RwSignal::new(None);
    let body = view! {
        <div class="scroll">
            <div class="halves">
                {badged_fruit(Icon::Key, move || if found.read().is_some() { Mood::Worry } else { Mood::Calm })}
                {own_code(context, found)}
                <section>
                    {other_code(context, found)}
                    {live::view(move || found.get().map(|player| warning(context, player, found)))}
                </section>
            </div>
        </div>
        {context.remark_line()}
    };
    sheet(leaderboard.shell, RECOVERY, text::RECOVERY_CODE, body.into_any())
}

/// It stays in sight beside the warning, which is the last chance to copy it.
fn own_code(context: Context, found: RwSignal<Option<Player>>) -> AnyView {
    let player = context.leaderboard.shell.player;
    let copy = move |_| {
        let copied = sharing::copy_from(".recovery [readonly]");
        let outcome = if copied { text::COPIED } else { text::COPY_BY_HAND };
        context.say(Some(outcome), None);
    };
    let whose = move || match player.read().name.as_str() {
        "" => text::OWN_CODE.get().into(),
        name => text::PLAYING_AS.fill(&[&name]),
    };
    let width = move || format!("calc({}ch + 14px)", player.read().secret.len());
    view! {
        <section>
            <h3>{live::text(whose)}</h3>
            <p hidden=live::flag(move || found.read().is_some())>{text::RECOVERY_HELP.live()}</p>
            <div class="line">
                <input type="text" readonly aria-label=text::OWN_CODE.live() style:flex-basis=live::text(width) value=live::text(move || player.get().secret) />
                <button type="button" on:click=copy>{words::COPY.live()}</button>
            </div>
        </section>
    }
    .into_any()
}

/// It is only hidden by the warning, so that Cancel comes back to what was typed.
fn other_code(context: Context, found: RwSignal<Option<Player>>) -> AnyView {
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        spawn_local(look_up(context, found));
    };
    view! {
        <div hidden=live::flag(move || found.read().is_some())>
            <h3>{text::HAVE_A_CODE.live()}</h3>
            <form class="line" on:submit=enter>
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
            <div class="former">{live::view(move || Some(former_players(context, found)))}</div>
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

fn code_field() -> Option<HtmlInputElement> {
    page::find(".recovery form input").map(JsCast::unchecked_into)
}

async fn look_up(context: Context, found: RwSignal<Option<Player>>) {
    // Messengers break long words, and people group them.
    let code: String =
        code_field().map(|field| field.value()).unwrap_or_default().split_whitespace().collect();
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
    let confirm = move |_| spawn_local(take_over(context, player.clone(), found));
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

async fn take_over(context: Context, player: Player, found: RwSignal<Option<Player>>) {
    context.say(Some(text::SENDING), None);
    if let Err(cause) = context.leaderboard.recover(player).await {
        return context.say(Some(text::NOT_REPLACED), Some(cause));
    }
    found.try_set(None);
    code_field().inspect(|field| field.set_value(""));
    context.say(Some(text::RECOVERED), None);
    page::focus_quietly(".recovery h2");
}
