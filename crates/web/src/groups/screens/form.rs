//! What a new group and a new round both ask for. The answers are their screen's argument, so that a
//! reload or a trip to the studio keeps them.

use leptos::prelude::*;
use melonforge_api::groups::ROUND_DAYS;
use melonforge_game::Mode;
use serde::{Deserialize, Serialize};
use web_sys::SubmitEvent;

use super::status::Status;
use super::text;
use crate::browser::random;
use crate::shell::{Server, Shell};
use crate::ui::{Phrase, live, segment};

#[derive(Clone, Serialize, Deserialize)]
pub struct Answers {
    pub title: String,
    pub mode: Mode,
    /// A skin's id.
    pub skin: String,
    pub days: u8,
    /// Tells this form from another that is filled in the same way.
    pub nonce: String,
}

#[derive(Clone, Copy)]
pub struct Form {
    shell: Shell,
    screen: &'static str,
    pub answers: RwSignal<Answers>,
    pub status: Status,
}

impl Form {
    /// `mode` and `skin` are chosen in one that is new.
    pub fn open(shell: Shell, screen: &'static str, mode: Mode, skin: &str) -> Self {
        let kept = shell.screen_argument(screen).and_then(|text| serde_json::from_str(&text).ok());
        let new = || Answers {
            title: String::new(),
            mode,
            skin: skin.into(),
            days: 7,
            nonce: random::secret(),
        };
        Self {
            shell,
            screen,
            answers: RwSignal::new(kept.unwrap_or_else(new)),
            status: Status::new(),
        }
    }

    /// Changes the answers, and puts them in the history.
    pub fn change(self, change: impl FnOnce(&mut Answers)) {
        // A field reports its last edit as the screen goes.
        if self.answers.try_update(change).is_some()
            && untrack(|| self.shell.is_on_top(self.screen))
        {
            let argument = Server::body(&self.answers.get_untracked()).unwrap_or_default();
            self.shell.open_screen_with(self.screen, &argument);
        }
    }

    pub fn length_field(self) -> AnyView {
        let option = move |days: u8| {
            let name = live::text(move || {
                if days == 1 { text::ONE_DAY.get().into() } else { text::DAYS.fill(&[&days]) }
            });
            let is_chosen = self.answers.read_untracked().days == days;
            segment("days", name, is_chosen, Box::new(move || self.change(|it| it.days = days)))
        };
        options(text::LENGTH, "segments", Vec::from(ROUND_DAYS.map(option)).into_any())
    }

    /// The whole of it: `fields`, `small_print`, and a button that calls `send`.
    pub fn view(
        self,
        fields: AnyView,
        small_print: live::Live<String>,
        button: Phrase,
        send: impl Fn() + 'static,
    ) -> AnyView {
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            self.change(|_| {});
            send();
        };
        let label = move || if self.status.is_busy() { text::SENDING } else { button }.get();
        view! {
            <form class="group-form" on:submit=submit>
                <div class="fields">{fields}</div>
                <div class="sending">
                    <p class="help">{small_print}</p>
                    {self.status.view()}
                    <button class="primary" aria-busy=live::text(move || self.status.is_busy().to_string())>{live::text(label)}</button>
                </div>
            </form>
        }
        .into_any()
    }
}

/// Radio buttons under a heading.
pub fn options(heading: Phrase, class: &'static str, buttons: AnyView) -> AnyView {
    view! {
        <div class="field">
            <span aria-hidden="true">{heading.live()}</span>
            <div class=class role="radiogroup" aria-label=heading.live()>{buttons}</div>
        </div>
    }
    .into_any()
}
