//! The last ten games, and a place to paste a replay from a friend.

use leptos::prelude::*;
use melonforge_game::{Mode, Replay, Tier};
use melonforge_play::saves::KeptGame;

use super::names::LIST;
use super::text;
use crate::browser::time;
use crate::shell::{Event, Shell, sheet};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, drawn_fruit, icon, live, words};

pub fn screen(shell: Shell) -> AnyView {
    let games = shell.saves().history.games().to_vec();
    shell.report_trouble();
    let none = games.is_empty();
    let paste = move |event: web_sys::Event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let text = field.value();
        field.set_value("");
        shell.announce(Event::WatchReplay(&text));
    };
    // Text that is typed is taken at Enter, and text that is pasted at once.
    let pasted = move |event: web_sys::Event| {
        if event_target_value(&event).len() > 24 {
            paste(event);
        }
    };
    let body = view! {
        <p class="empty" hidden=!none>
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Shut, Outline::Wide(5))}
            {text::NO_GAMES.live()}
        </p>
        <ol class="games" hidden=none>{games.into_iter().map(|game| row(shell, game)).collect_view()}</ol>
        <input type="text" aria-label=text::PASTE_REPLAY.live() placeholder=text::PASTE_REPLAY.live() on:input=pasted on:change=paste />
    };
    sheet(shell, LIST, text::REPLAYS, body.into_any())
}

fn row(shell: Shell, KeptGame { replay: text, score, tier, minute }: KeptGame) -> AnyView {
    // One that cannot be read keeps its row, which says why when it is pressed.
    let replay = text.parse::<Replay>().ok();
    let (mode, day) =
        replay.map_or((Mode::Classic, None), |replay| (replay.mode, replay.origin.day()));
    let drawing = Drawing::of(mode, Tier::new(tier).unwrap_or(Tier::LARGEST));
    let kind = move || {
        let name = words::mode(mode).get();
        if day.is_some() { [name, words::DAILY.get()].join(" · ") } else { name.into() }
    };
    let ended = move || words::moment(f64::from(minute) * time::MINUTE);
    view! {
        <li>
            <button type="button" on:click=move |_| shell.announce(Event::WatchReplay(&text))>
                {drawn_fruit(drawing, Mood::Calm, Outline::Wide(8))}
                <strong>{score.to_string()}</strong>
                <span>{live::text(kind)} <br /> {live::text(ended)}</span>
                {icon(Icon::Play)}
            </button>
        </li>
    }
    .into_any()
}
