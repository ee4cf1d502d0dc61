//! The clock between two boards, and the large numbers of a countdown and of the last seconds.

use leptos::prelude::*;
use melonforge_play::LAST_SECONDS;

use super::{Arena, text, tunes};
use crate::game::CurrentGame;
use crate::ui::{live, words};

pub(super) fn view(arena: Arena) -> AnyView {
    let seconds = arena.figure(|it| it.seconds_left.unwrap_or(it.seconds));
    let counts_down = arena.figure(|it| it.seconds_left.is_some().into());
    let (share, target) =
        (arena.figure(|it| it.share), arena.figure(|it| it.target.map_or(0, |it| it + 1)));
    let factor = arena.figure(|it| it.stone_factor);
    let kind = move || match arena.lineup.read().has_ghost {
        true => words::CHALLENGE.get().into(),
        false if factor.get() > 1 => text::STONE_FACTOR.fill(&[&factor.get()]),
        false => words::format(arena.scoreboard.read().format).get().to_owned(),
    };
    let note = move || {
        let (label, figure) = match (target.get(), arena.tally.get()) {
            (0, [0, 0]) => return None,
            (0, [first, second]) => (text::TALLY, format!("{first} : {second}")),
            (above, _) => (text::TO_BEAT, (above - 1).to_string()),
        };
        Some(view! { <p class="series"><small>{label.live()}</small> " " <strong>{figure}</strong></p> }.into_any())
    };
    view! {
        <div class="between">
            <p class=live::text(move || if factor.get() > 1 { "kind raised" } else { "kind" })>{live::text(kind)}</p>
            {dial(seconds, counts_down)}
            <meter aria-hidden="true" max="100" value=live::text(move || share.get().to_string()) />
            {live::view(note)}
        </div>
    }
    .into_any()
}

/// A clock's face, which is alarming once it has counted down to its last seconds.
pub fn dial(seconds: Memo<u32>, counts_down: Memo<u32>) -> AnyView {
    let is_late = move || counts_down.get() > 0 && seconds.get() <= LAST_SECONDS;
    view! {
        <p class=live::text(move || if is_late() { "dial late" } else { "dial" }) role="timer" aria-label=text::TIME.live()>
            {live::text(move || words::minutes(seconds.get()))}
        </p>
    }
    .into_any()
}

/// Behind the fruit of a board, where it hides nothing.
pub fn last_seconds(left: Memo<u32>) -> AnyView {
    let number = move || {
        let left = Some(left.get()).filter(|left| (1..=LAST_SECONDS).contains(left))?;
        Some(view! { <strong class=["last-second even", "last-second odd"][left as usize % 2] aria-hidden="true">{left.to_string()}</strong> }.into_any())
    };
    live::view(number).into_any()
}

/// Shows and sounds each number that `count` comes to, and then the word to go, unless it was cut short.
pub fn countdown(game: CurrentGame, count: Memo<u32>, is_playing: Memo<u32>) -> AnyView {
    let mut before = 0;
    let number = move || {
        let now = count.get();
        let has_run_out =
            std::mem::replace(&mut before, now) == 1 && is_playing.get_untracked() > 0;
        let (class, words) = match now {
            0 if has_run_out => ("outlined go-word", untrack(|| text::GO.get().to_owned())),
            0 => return None,
            _ => ("outlined", now.to_string()),
        };
        game.play_sound(tunes::count(now));
        Some(view! { <strong class=class>{words}</strong> }.into_any())
    };
    view! { <div class="countdown" aria-live="assertive" data-count=live::text(move || count.get().to_string())>{live::view(number)}</div> }.into_any()
}
