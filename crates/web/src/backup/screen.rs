//! Saving a backup, and restoring one.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::file::Backup;
use super::names::SCREEN;
use super::work::Work;
use super::{confirm, text, transfer};
use crate::browser::{files, page};
use crate::shell::{Shell, sheet};
use crate::ui::art::{Drawing, Outline};
use crate::ui::{Icon, Phrase, drawn_fruit, icon, live};

pub fn screen(shell: Shell) -> AnyView {
    let work = Work::new(shell);
    let mascot = move || {
        Some(drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), work.mood(), Outline::Wide(4)))
    };
    let panel =
        move || Some(work.picked.get().map_or_else(|| choices(work), |it| confirm::view(work, it)));
    let body = view! {
        <div class="keepsake" aria-hidden="true">{live::view(mascot)} <span>{icon(Icon::Shield)}</span></div>
        <div class="panel">
            {live::view(panel)}
            <p class="remark" role="status">{live::text(move || work.remark().get())}</p>
        </div>
    };
    sheet(shell, SCREEN, text::TITLE, body.into_any())
}

fn choices(work: Work) -> AnyView {
    let shell = work.shell;
    let save = move |_| work.run(async move { transfer::save(shell).await.map(|()| text::SAVED) });
    let pick =
        |_| _ = page::find(".backup input").map(|it| it.unchecked_into::<HtmlElement>().click());
    let open = move |event| {
        let Some(file) = files::take_picked(&event).pop() else { return };
        work.run(async move {
            work.picked.try_set(Some(Backup::open(&file).await?));
            Ok(Phrase::NONE)
        });
    };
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
        <input type="file" hidden on:change=open />
    }
    .into_any()
}
