//! Gives the player a file. Inside an app that cannot save one, it offers text to copy instead, and
//! says how to take that to a browser.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlDialogElement, KeyboardEvent};

use super::{Phrase, button, live, words};
use crate::browser::{address, files, in_app, page, sharing};

super::phrases! {
    TITLE: "This app cannot save files" "这个应用里无法保存文件";
    COPY_TEXT: "Copy this text. You can keep it in a note." "复制这段文字，也可以把它存进备忘录。";
    OPEN_BROWSER: "In the app's ••• menu, choose Open in browser, or take this address there."
        "点右上角的 ••• 选择“在浏览器打开”，或把这个网址复制过去。";
    COPIED: "Copied!" "已复制！";
    TRY_ANYWAY: "Try to save" "仍然尝试保存";
}

/// A file, and what stands in for it.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub file: Blob,
    pub text: String,
    /// Where in the game that text is to be pasted.
    pub destination: Phrase,
}

/// One screen's. It holds the file that could not be saved, while its dialog is up.
#[derive(Clone, Copy)]
pub struct Downloads(RwSignal<Option<Download>, LocalStorage>);

impl Downloads {
    pub fn new() -> Self {
        Self(RwSignal::new_local(None))
    }

    /// True if the browser has taken the file.
    pub fn give(self, download: Download) -> Result<bool, JsValue> {
        if in_app::is_in_app() {
            self.0.try_set(Some(download));
            return Ok(false);
        }
        files::download(&download.name, &download.file).map(|()| true)
    }

    pub fn view(self) -> AnyView {
        on_cleanup(move || _ = self.0.try_set(None));
        live::view(move || self.0.get().map(|download| self.dialog(download))).into_any()
    }

    fn dialog(self, Download { name, file, text, destination }: Download) -> AnyView {
        let dialog =
            || page::find(".no-downloads").map(JsCast::unchecked_into::<HtmlDialogElement>);
        live::effect(move || {
            dialog().map(|dialog| dialog.show_modal());
            page::focus_quietly(".no-downloads h2");
        });
        let outcome = RwSignal::new(Phrase::NONE);
        view! {
            // Escape closes the dialog, and must not reach the screen under it.
            <dialog class="no-downloads" aria-labelledby="no-downloads-title" on:close=move |_| self.0.set(None) on:keydown=|key: KeyboardEvent| key.stop_propagation()>
                <h2 id="no-downloads-title" tabindex="-1">{TITLE.live()}</h2>
                <ol>
                    {step("as-text", COPY_TEXT, text, outcome)}
                    {step("address", OPEN_BROWSER, address::page(), outcome)}
                    <li>{destination.live()}</li>
                </ol>
                <p class="help" role="status">{live::text(move || outcome.get().get())}</p>
                <div>
                    {button("", TRY_ANYWAY, move || _ = files::download(&name, &file))}
                    {button("primary", words::CLOSE, move || dialog().iter().for_each(HtmlDialogElement::close))}
                </div>
            </dialog>
        }
        .into_any()
    }
}

fn step(class: &'static str, words: Phrase, text: String, outcome: RwSignal<Phrase>) -> AnyView {
    let copy = move || {
        let copied = sharing::copy_from(&format!(".no-downloads .{class} input"));
        outcome.set(if copied { COPIED } else { words::COPY_BY_HAND });
    };
    view! {
        <li class=class>
            {words.live()}
            <div><input type="text" readonly aria-label=words.live() value=text /> {button("pill", words::COPY, copy)}</div>
        </li>
    }
    .into_any()
}
