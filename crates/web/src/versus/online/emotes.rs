//! The six emotes: choosing one, seeing one, and muting the other player's.

use leptos::prelude::*;
use melonforge_api::matches::Emote;
use melonforge_game::{Mode, Tier};
use web_sys::KeyboardEvent;

use super::seats::name_at;
use super::{Online, Showing, text};
use crate::browser::page;
use crate::game::arena::tunes;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, Phrase, drawn_fruit, icon, labelled_button, live};

const SMILE: Icon = Icon::Own(&[
    "icon sun",
    "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19",
    "M8.7 9v1m6.6-1v1M8 14q4 4 8 0",
]);

/// Each is a fruit that makes a face.
fn look(emote: Emote) -> (AnyView, Phrase) {
    let (tier, mood, words) = match emote {
        Emote::Hello => (2, Mood::Calm, text::HELLO),
        Emote::Nice => (5, Mood::Joy, text::NICE),
        Emote::Wow => (3, Mood::Worry, text::WOW),
        Emote::Oops => (7, Mood::Wince, text::OOPS),
        Emote::Watch => (8, Mood::Shut, text::WATCH_THIS),
        Emote::GoodGame => (10, Mood::Joy, text::GOOD_GAME),
    };
    (drawn_fruit(Drawing::of(Mode::Classic, Tier::ALL[tier]), mood, Outline::Wide(7)), words)
}

pub fn show(online: Online, side: usize, emote: Emote) {
    let is_own = side == 0 && online.arena.lineup.read_untracked().you.is_some();
    if online.is_on_show() && (is_own || !online.mutes_emotes.get_untracked()) {
        online.bubbles[side].set(Some(emote));
        online.game.play_sound(tunes::emote());
    }
}

/// The keys 1 to 6 send them, unless one has been chosen for play, and the board has taken it.
pub fn attach_keys(online: Online) {
    page::listen("keydown", move |key: &KeyboardEvent| {
        let number = key.code().strip_prefix("Digit").and_then(|it| it.parse::<usize>().ok());
        let has_boards = online.is_on_show() && online.showing.get_untracked() == Showing::Boards;
        if let Some(&emote) = number.and_then(|it| Emote::ALL.get(it.checked_sub(1)?))
            && has_boards
            && !key.repeat()
            && page::is_free(key)
        {
            online.act(|open| open.show_emote(emote));
        }
    });
}

pub fn bubbles(online: Online) -> AnyView {
    let over = |side: usize| {
        let bubble = move || {
            let (picture, words) = look(online.bubbles[side].get()?);
            let speaker = untrack(|| name_at(online, side)) + ": ";
            let view = view! {
                <p class="bubble" on:animationiteration=move |_| online.bubbles[side].set(None)>
                    {picture} <span class="spoken">{speaker}</span> {words.live()}
                </p>
            };
            Some(view.into_any())
        };
        view! { <div class=["speech of-first", "speech of-second"][side] aria-live="polite">{live::view(bubble)}</div> }.into_any()
    };
    vec![over(0), over(1)].into_any()
}

pub fn picker(online: Online) -> AnyView {
    let is_open = RwSignal::new(false);
    let choice = move |emote| {
        let (picture, words) = look(emote);
        labelled_button("tile", picture, words.live(), move || {
            is_open.set(false);
            online.act(|open| open.show_emote(emote));
        })
    };
    let toggle_mute = move |_| {
        let mutes = !online.mutes_emotes.get_untracked();
        online.mutes_emotes.set(mutes);
        online.shell.saves().online_notes().change(&mut |notes| notes.mutes_emotes = mutes);
    };
    let flag = |is_set: bool| if is_set { "true" } else { "false" };
    view! {
        <span class="emotes">
            <button
                type="button"
                class="round"
                aria-label=text::EMOTES.live()
                title=text::EMOTES.live()
                aria-expanded=live::text(move || flag(is_open.get()))
                on:click=move |_| is_open.set(!is_open.get_untracked())
            >
                {icon(SMILE)}
            </button>
            <span class="emote-choices" hidden=live::flag(move || !is_open.get())>
                {Vec::from(Emote::ALL.map(choice))}
                <button type="button" class="pill mute" aria-pressed=live::text(move || flag(online.mutes_emotes.get())) on:click=toggle_mute>
                    {icon(Icon::Sound)} <span>{text::MUTE_EMOTES.live()}</span> {icon(Icon::Muted)}
                </button>
            </span>
        </span>
    }
    .into_any()
}
