//! Typing a match's six characters, or pasting its link.

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_api::matches::code_in;
use melonforge_play::online::Failure;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, SubmitEvent};

use super::requests::ask;
use super::{Online, Purpose, text};
use crate::browser::page;
use crate::shell::sheet;
use crate::ui::{Phrase, live};
use crate::versus::names::ONLINE;

pub fn view(online: Online) -> AnyView {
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
