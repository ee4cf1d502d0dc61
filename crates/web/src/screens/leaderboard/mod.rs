//! The leaderboards: which one, its rows, and who the player is on them.

mod backlog;
mod nickname;
mod recovery;
mod rows;

use leptos::prelude::*;
use melonforge_api::{Backend, Window};
use melonforge_game::{Mode, Tier};

use crate::app::App;
use crate::art::{Drawing, Mood, Outline};
use crate::live;
use crate::ranking::Failure;
use crate::text::{Phrase, sentences};
use crate::widgets::{Icon, drawn_fruit, icon, segment, sheet};

/// The outcome of the last thing that the player did here.
#[derive(Clone, Copy, Default)]
struct Remark {
    words: Option<Phrase>,
    cause: Option<Failure>,
}

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Desk {
    app: App,
    remark: RwSignal<Remark>,
    /// Whether the recovery code has the place of the rows.
    recovering: RwSignal<bool>,
}

impl Desk {
    /// A slow reply may come after the screen has gone.
    fn say(self, words: Option<Phrase>, cause: Option<Failure>) {
        self.remark.try_set(Remark { words, cause });
    }
}

pub fn screen(app: App) -> AnyView {
    let desk = Desk { app, remark: RwSignal::default(), recovering: RwSignal::new(false) };
    let recovering = move || desk.recovering.get();
    let remark = move || {
        let (Remark { words, cause }, text) = (desk.remark.get(), app.text());
        let cause = cause.map(|cause| cause.describe(text)).unwrap_or_default();
        sentences(&[&cause, words.map_or("", |words| words(text))])
    };
    let body = view! {
        <div class="controls">
            {live::part(move || Some(podium(app.ranks.choice.read().mode)))}
            <div class="identity">{nickname::field(desk)} {recovery_button(desk)}</div>
            <div class="pickers">{pickers(desk)}</div>
        </div>
        <div class="table">
            {live::when(recovering, move || recovery::panel(desk))}
            {live::when(move || !recovering(), move || rows::view(desk))}
            <p class="remark" role="status">{live::text(remark)}</p>
        </div>
    };
    let sheet = sheet(app, "leaderboard", |text| text.ranks.title, body.into_any());
    // After the sheet, which gives the keyboard to its title.
    live::effect(move || rows::return_to_bookmark(app));
    sheet
}

fn recovery_button(desk: Desk) -> AnyView {
    let (app, open) = (desk.app, desk.recovering);
    let toggle = move |_| {
        desk.say(None, None);
        open.set(!open.get_untracked());
    };
    view! {
        <button
            type="button"
            class="round"
            hidden=!matches!(app.ranks.backend(), Backend::Server(_))
            aria-label=app.say(|text| text.ranks.recovery_code)
            title=app.say(|text| text.ranks.recovery_code)
            aria-expanded=live::text(move || if open.get() { "true" } else { "false" })
            on:click=toggle
        >
            {icon(Icon::Key)}
        </button>
    }
    .into_any()
}

fn pickers(desk: Desk) -> impl IntoView {
    let app = desk.app;
    let chosen = move || app.ranks.choice.with_untracked(|choice| (choice.mode, choice.window));
    let choose = move |(mode, window)| {
        desk.say(None, None);
        desk.recovering.set(false);
        app.choose_board(mode, window);
    };
    let mode = |mode| {
        let name = live::text(move || app.text().of(mode).name);
        segment(
            "board-mode",
            name,
            chosen().0 == mode,
            Box::new(move || choose((mode, chosen().1))),
        )
    };
    let window = |window| {
        let name = live::text(move || app.text().ranks.of(window).name);
        let action = Box::new(move || choose((chosen().0, window)));
        segment("board-window", name, chosen().1 == window, action)
    };
    let one_window = matches!(app.ranks.backend(), Backend::TinyWebDb(_));
    view! {
        <div class="segments" role="radiogroup" aria-label=app.say(|text| text.mode)>{Vec::from(Mode::ALL.map(mode))}</div>
        <div class="segments" role="radiogroup" aria-label=app.say(|text| text.ranks.window) hidden=one_window>
            {Vec::from(Window::ALL.map(window))}
        </div>
    }
}

/// Three fruit on their steps, for screens with room to spare.
fn podium(mode: Mode) -> AnyView {
    let tiers = match mode {
        Mode::Classic => [10, 7, 5],
        Mode::Tumble => [7, 5, 4],
    };
    let step = |(tier, mood)| {
        view! { <div>{drawn_fruit(Drawing::of(mode, tier), mood, Outline::Wide(5))}</div> }
            .into_any()
    };
    let steps = tiers.into_iter().filter_map(Tier::new).zip([Mood::Joy, Mood::Calm, Mood::Calm]);
    view! { <div class="podium" aria-hidden="true">{steps.map(step).collect_view()}</div> }
        .into_any()
}
