//! The screen of a quick match while it has no opponent.

use leptos::prelude::*;
use melonforge_game::{Format, Mode, Policy};

use super::{Online, Purpose, lobby, text};
use crate::game::arena::{Character, person_avatar};
use crate::shell::sheet;
use crate::ui::art::Mood;
use crate::ui::{Icon, button, icon, labelled_button, live, words};
use crate::versus::choice::{Choice, Opponent};
use crate::versus::names::ONLINE;
use crate::versus::text::QUICK_MATCH;

/// The computer is offered after this many seconds alone.
const LONELY_SECONDS: u32 = 15;
const STAND_IN: Policy = Policy::Chestnut;

pub fn view(online: Online) -> AnyView {
    let purpose = online.shell.screen_argument(ONLINE).as_deref().and_then(Purpose::of);
    let Some(Purpose::Search(format, mode)) = purpose else { return ().into_any() };
    let is_lonely =
        move || online.seconds_searched.get() >= LONELY_SECONDS || !online.is_live.get();
    let state =
        move || if online.is_live.get() { text::SEARCHING.get() } else { text::UNREACHABLE.get() };
    let clock = live::text(move || words::minutes(online.seconds_searched.get()));
    let own = lobby::seat(
        person_avatar(0, Mood::Calm),
        words::YOU.live(),
        text::READY_NOW.live(),
        "ready",
    );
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
    let picture = Character::named(STAND_IN.name())
        .map_or_else(|| icon(Icon::Play), |it| it.avatar(Mood::Joy));
    let start = move || choice.start(online.shell, online.game);
    view! {
        <div class="stand-in" role="status">
            <p hidden=live::flag(move || !online.is_live.get())>{text::NOBODY_YET.live()}</p>
            {labelled_button("pill primary sudden", picture, text::PLAY_COMPUTER.live(), start)}
        </div>
    }
    .into_any()
}
