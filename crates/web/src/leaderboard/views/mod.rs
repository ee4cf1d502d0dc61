//! The screen: which leaderboard, its rows, and who the player is on them.

mod backlog;
mod beside_board;
mod context;
mod name_offer;
pub mod nickname;
pub mod recovery;
mod rows;
mod standing;

use leptos::prelude::*;
use melonforge_api::{Backend, Window};
use melonforge_game::{Format, Mode};

use super::names::NAME;
use super::state::{Leaderboard, Shown};
use super::text;
use crate::shell::sheet;
use crate::ui::art::{Drawing, Mood, Outline, podium_tiers};
use crate::ui::{drawn_fruit, live, segment, words};
pub use beside_board::beside_board;
use context::Context;
pub use name_offer::name_offer;
pub use standing::standing;

pub fn screen(leaderboard: Leaderboard) -> AnyView {
    let context = Context::new(leaderboard);
    context.forget_failure_when_rows_come();
    let body = view! {
        <div class="controls">
            {live::view(move || Some(podium(leaderboard.choice.read().mode)))}
            <div class="identity">{nickname::field(leaderboard, move |words, cause| context.say(Some(words), cause))} {recovery::round_opener(leaderboard.shell)}</div>
            <div class="pickers">{pickers(context)}</div>
            <p class="of-skin">{live::text(move || skin_name(leaderboard))}</p>
        </div>
        <div class="table">
            {rows::view(context)}
            {context.remark_line()}
        </div>
    };
    let sheet = sheet(leaderboard.shell, NAME, text::TITLE, body.into_any());
    // After the sheet, which gives the keyboard to its title.
    live::effect(move || rows::return_to_bookmark(leaderboard));
    sheet
}

/// Says whose leaderboard this is, unless it is the public one. Reactive.
fn skin_name(leaderboard: Leaderboard) -> String {
    let is_own =
        !matches!(&*leaderboard.shown.read(), Shown::Listed(listing) if listing.substitute);
    let name = leaderboard.choice.read().skin.clone().filter(|name| is_own && !name.is_empty());
    name.map(|name| text::OF_SKIN.fill(&[&name])).unwrap_or_default()
}

fn pickers(context: Context) -> AnyView {
    let leaderboard = context.leaderboard;
    let chosen = move || leaderboard.choice.read_untracked().picked();
    let choose = move |picked| {
        context.say(None, None);
        leaderboard.choose(picked);
    };
    let mode = |mode| {
        let action = Box::new(move || choose((mode, chosen().1, chosen().2)));
        segment("leaderboard-mode", words::mode(mode).live(), chosen().0 == mode, action)
    };
    let format = |format| {
        let action = Box::new(move || choose((chosen().0, format, chosen().2)));
        segment("leaderboard-format", words::format(format).live(), chosen().1 == format, action)
    };
    let window = move |window| {
        let action = Box::new(move || choose((chosen().0, chosen().1, window)));
        segment(
            "leaderboard-window",
            text::of_window(window).name.live(),
            chosen().2 == window,
            action,
        )
    };
    let has_daily = move || leaderboard.choice.read().format == Format::Endless;
    let windows =
        move |windows: &[Window]| windows.iter().copied().map(window).collect_view().into_any();
    let one_window = matches!(leaderboard.shell.backend(), Backend::TinyWebDb(_));
    view! {
        <div class="segments" role="radiogroup" aria-label=words::MODE.live()>{Vec::from(Mode::ALL.map(mode))}</div>
        <div class="segments" role="radiogroup" aria-label=words::FORMAT.live()>{Vec::from(Format::SOLO.map(format))}</div>
        <div class="segments windows" role="radiogroup" aria-label=text::WINDOW.live() hidden=one_window>
            {live::when(has_daily, move || windows(&Window::ALL))}
            {live::when(move || !has_daily(), move || windows(&[Window::Recent, Window::Month, Window::All]))}
        </div>
    }
    .into_any()
}

/// Three fruit on their steps, for screens with room to spare.
fn podium(mode: Mode) -> AnyView {
    let step = |(tier, mood)| {
        view! { <div>{drawn_fruit(Drawing::of(mode, tier), mood, Outline::Wide(5))}</div> }
            .into_any()
    };
    let steps = podium_tiers(mode).into_iter().zip([Mood::Joy, Mood::Calm, Mood::Calm]);
    view! { <div class="podium" aria-hidden="true">{steps.map(step).collect_view()}</div> }
        .into_any()
}
