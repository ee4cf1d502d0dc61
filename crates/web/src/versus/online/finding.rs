//! The ways to a match's code: inviting, searching for a stranger, and typing six characters.

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_api::matches::{NewMatch, Pairing, Search, code_in};
use melonforge_game::{Format, Mode, Policy};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, SubmitEvent};

use super::current::{Online, Showing};
use super::messages::Message;
use super::{Purpose, lobby, text};
use crate::browser::{page, time};
use crate::game::arena::{Character, person_avatar};
use crate::shell::{Server, sheet};
use crate::ui::art::Mood;
use crate::ui::{Icon, Phrase, button, icon, labelled_button, live, words};
use crate::versus::choice::{Choice, Opponent};
use crate::versus::names::ONLINE;
use crate::versus::text::QUICK_MATCH;

const SEARCH_ROUTE: &str = "matches/quick";
/// A search asks this often, in ms.
const SEARCH_INTERVAL: i32 = 1000;
/// The computer is offered after this many seconds alone.
const LONELY_SECONDS: u32 = 15;
const STAND_IN: Policy = Policy::Chestnut;

/// Each of these replies has the match's `code`.
async fn ask(online: Online, method: &'static str, path: &str, body: Option<String>) -> Result<Option<String>, Failure> {
    let secret = &online.shell.saves().identity.put_to_use().secret.clone();
    let server = Server { url: online.shell.site.server().unwrap_or_default(), secret };
    Server::parse(server.call(method, path, body, Patience::QUICK).await).map(|Pairing { code }| code)
}

pub async fn invite(online: Online, visit: u32, format: Format, mode: Mode) {
    let wanted = NewMatch { format, mode, group: online.shell.site.group.clone() };
    let reply = ask(online, "POST", "matches", Server::body(&wanted)).await;
    match reply {
        _ if online.visit.get() != visit => {}
        Ok(Some(code)) => online.go_to(Purpose::Invite(format, mode), code),
        _ => online.showing.set(Showing::Message(Message::NotInvited(reply.err()))),
    }
}

/// It goes on under a match against the computer, but not while the page is hidden, when nobody could play.
pub async fn keep_searching(online: Online, visit: u32, format: Format, mode: Mode) {
    let since = time::now();
    online.is_live.set(true);
    while online.visit.get() == visit {
        online.seconds_searched.set_if_new(((time::now() - since) / 1000.0) as u32);
        if !page::is_hidden() {
            let wanted = Search { format, mode, name: online.shell.stored_player().name };
            match ask(online, "POST", SEARCH_ROUTE, Server::body(&wanted)).await {
                _ if online.visit.get() != visit => break,
                Ok(Some(code)) => return online.go_to(Purpose::Search(format, mode), code),
                reply => online.is_live.set_if_new(reply.is_ok()),
            }
        }
        page::sleep(SEARCH_INTERVAL).await;
    }
    _ = ask(online, "DELETE", SEARCH_ROUTE, None).await;
}

pub fn search(online: Online) -> AnyView {
    let purpose = online.shell.screen_argument(ONLINE).as_deref().and_then(Purpose::of);
    let Some(Purpose::Search(format, mode)) = purpose else { return ().into_any() };
    let is_lonely = move || online.seconds_searched.get() >= LONELY_SECONDS || !online.is_live.get();
    let state = move || if online.is_live.get() { text::SEARCHING.get() } else { text::UNREACHABLE.get() };
    let clock = live::text(move || words::minutes(online.seconds_searched.get()));
    let own = lobby::seat(person_avatar(0, Mood::Calm), words::YOU.live(), text::READY_NOW.live(), "ready");
    let body = view! {
        <div class="meeting">
            {lobby::face_off(own, lobby::free_seat(clock))}
            {lobby::terms(format, mode)}
            <p class="awaited" role="status">{live::text(state)}</p>
            <div class="next-step">
                {live::when(is_lonely, move || computer_offer(online, format, mode))}
                {button("", words::CANCEL, move || online.close())}
            </div>
        </div>
    };
    sheet(online.shell, ONLINE, QUICK_MATCH, body.into_any())
}

fn computer_offer(online: Online, format: Format, mode: Mode) -> AnyView {
    let choice = Choice { format, mode, opponent: Opponent::Computer(STAND_IN) };
    let picture = Character::named(STAND_IN.name()).map_or_else(|| icon(Icon::Play), |it| it.avatar(Mood::Joy));
    let start = move || choice.start(online.shell, online.game);
    view! {
        <div class="stand-in" role="status">
            <p>{text::NOBODY_YET.live()}</p>
            {labelled_button("pill primary sudden", picture, text::PLAY_COMPUTER.live(), start)}
        </div>
    }
    .into_any()
}

pub fn code_form(online: Online) -> AnyView {
    let (remark, typed) = (RwSignal::new(text::CODE_HELP), RwSignal::new(String::new()));
    let take = move |event: Event| {
        let value = event_target::<HtmlInputElement>(&event).value();
        remark.set(text::CODE_HELP);
        code_in(&value).into_iter().for_each(|code| spawn_local(join(online, code, remark)));
        typed.set(value);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match code_in(&typed.get_untracked()) {
            Some(code) => spawn_local(join(online, code, remark)),
            None => remark.set(text::NOT_A_CODE),
        }
    };
    let close_at_escape = move |key: KeyboardEvent| {
        if key.key() == "Escape" && !page::is_composing(&key) {
            key.prevent_default();
            online.close();
        }
    };
    let body = view! {
        <form class="code-form" on:submit=submit>
            <input type="text" aria-label=text::CODE.live() placeholder="ABC 234" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" on:input=take on:keydown=close_at_escape />
            <p class="help" role="status">{live::text(move || remark.get().get())}</p>
            <button type="submit" class="primary">{text::JOIN.live()}</button>
        </form>
    };
    let sheet = sheet(online.shell, ONLINE, text::JOIN_TITLE, body.into_any());
    live::effect(|| page::focus_quietly(".code-form input"));
    sheet
}

async fn join(online: Online, code: String, remark: RwSignal<Phrase>) {
    let visit = online.visit.get();
    remark.set(text::CONNECTING);
    let why = match ask(online, "GET", &["matches/", &code].concat(), None).await {
        _ if online.visit.get() != visit => return,
        Ok(Some(code)) => return Purpose::Play(code).open(online.shell),
        Err(Failure::Problem(_, Code::UnknownMatch)) => text::NO_SUCH_CODE,
        Err(Failure::Problem(_, Code::RateLimited)) => text::TOO_MANY,
        _ => text::NO_ANSWER,
    };
    remark.try_set(why);
}
