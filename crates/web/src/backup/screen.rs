//! Saving a backup, and restoring one.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement};

use super::failure::BackupFailure;
use super::file::Backup;
use super::names::SCREEN;
use super::work::Work;
use super::{confirm, text, transfer};
use crate::browser::{files, page};
use crate::shell::{Shell, sheet};
use crate::ui::{Downloads, Icon, Phrase, badged_fruit, live, paste_field};

pub fn screen(shell: Shell) -> AnyView {
    let (work, downloads) = (Work::new(shell), Downloads::new());
    let panel = move || {
        Some(
            work.picked
                .get()
                .map_or_else(|| choices(work, downloads), |it| confirm::view(work, it)),
        )
    };
    let body = view! {
        {badged_fruit(Icon::Shield, move || work.mood())}
        <div class="panel">
            {live::view(panel)}
            <p class="remark" role="status">{live::text(move || work.remark().get())}</p>
        </div>
        {downloads.view()}
    };
    sheet(shell, SCREEN, text::TITLE, body.into_any())
}

fn choices(work: Work, downloads: Downloads) -> AnyView {
    let shell = work.shell;
    let save = move |_| {
        work.run(async move {
            Ok(if transfer::save(shell, downloads).await? { text::SAVED } else { Phrase::NONE })
        });
    };
    let pick =
        |_| _ = page::find(".backup input").map(|it| it.unchecked_into::<HtmlElement>().click());
    let open = move |file: Result<Blob, BackupFailure>| {
        work.run(async move {
            work.picked.try_set(Some(Backup::open(&file?).await?));
            Ok(Phrase::NONE)
        });
    };
    let picked = move |event| _ = files::take_picked(&event).pop().map(|it| open(Ok(it.into())));
    let holds = match shell.site.server() {
        Some(_) => text::HOLDS_WITH_SERVER,
        None => text::HOLDS,
    };
    view! {
        <p class="lead">{text::PITCH.live()}</p>
        <p class="help">{holds.live()}</p>
        <div class="buttons">
            <button type="button" class="primary" on:click=save>{text::SAVE.live()}</button>
            <button type="button" on:click=pick>{text::PICK.live()}</button>
        </div>
        <input type="file" hidden on:change=picked />
        {paste_field(text::PASTE, move |text| open(transfer::from_text(&text)))}
    }
    .into_any()
}
