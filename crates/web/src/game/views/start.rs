//! The start screen: choose a mode and go. `cargo xtask web` takes a copy of it, without the heap and
//! the bests, which the loader shows until the program has arrived.

use leptos::prelude::*;
use melonforge_game::{Format, Mode, Tier};

use super::heap;
use crate::browser::page;
use crate::game::{CurrentGame, text};
use crate::shell::{Slot, toolbar};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, button, drawn_fruit, icon, live, words};

pub fn screen(game: CurrentGame) -> AnyView {
    // A heap is made anew when its mode is chosen, so that it drops in again.
    let mode = live::steady(move || game.status.get().mode as u32);
    let heap = move || Some(heap::view(game.board, Mode::ALL[mode.get() as usize]));
    let key_help =
        move || if game.shell.settings.read().keys.are_usual() { text::KEY_HELP.get() } else { "" };
    view! {
        <section class="layer start">
            <div class="corner">{game.shell.slot(Slot::StartCorner)}</div>
            <header>
                <div class="scene">{live::view(heap)}</div>
                <h1 class="outlined" translate="no">"Melon" <span>"forge"</span></h1>
                <p>{text::TAGLINE.live()}</p>
                {game.shell.slot(Slot::StartHeader)}
            </header>
            <div class="choices">
                <div class="modes" role="radiogroup" aria-label=words::MODE.live()>
                    {Vec::from(Mode::ALL.map(|mode| mode_choice(game, mode)))}
                </div>
                {start_button(game)}
                {game.shell.slot(Slot::StartDaily)}
                <div class="elsewhere together">{game.shell.slot(Slot::StartTogether)}</div>
                <div class="elsewhere">{game.shell.slot(Slot::StartExtras)}</div>
                <p class="help for-touch">{text::TOUCH_HELP.live()}</p>
                <p class="help for-mouse">{text::MOUSE_HELP.live()} <br /> {live::text(key_help)}</p>
            </div>
            {toolbar(game.shell, game.shell.slot(Slot::StartToolbar))}
        </section>
    }
    .into_any()
}

/// It takes the keyboard, so that Space starts.
pub fn start_button(game: CurrentGame) -> AnyView {
    live::effect(|| page::focus_quietly(".go"));
    button("primary go", text::START, move || game.start(game.mode(), Format::Endless, false))
}

fn mode_choice(game: CurrentGame, mode: Mode) -> AnyView {
    // The same tier is a round slice in one mode and a lemon in the other, which says it all.
    let emblem = drawn_fruit(Drawing::of(mode, Tier::ALL[3]), Mood::Calm, Outline::Wide(8));
    let pitch = if mode == Mode::Classic { text::CLASSIC_PITCH } else { text::TUMBLE_PITCH };
    view! {
        <label class="choice mode">
            <input
                type="radio"
                name="mode"
                value=mode.name()
                checked=live::flag(move || game.status.get().mode == mode)
                on:change=move |_| game.show_start_screen(mode)
            />
            <span class="emblem">{emblem}</span>
            <strong>{words::mode(mode).live()}</strong>
            <span class="pitch">{pitch.live()}</span>
            <span class="record">
                {icon(Icon::Crown)} <span class="spoken">{words::BEST.live()} " "</span>
                <b>{live::text(move || game.status.get().bests.of(mode).to_string())}</b>
            </span>
        </label>
    }
    .into_any()
}
