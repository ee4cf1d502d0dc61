//! The last ten games, and a place to paste a replay from a friend.

use leptos::prelude::*;
use melonforge_game::{Format, Mode, Recording, Tier};
use melonforge_play::saves::KeptGame;

use super::names::LIST;
use super::text;
use crate::browser::time;
use crate::game::arena::Lineup;
use crate::shell::{Event, Shell, sheet};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, Watched, drawn_fruit, icon, live, paste_field, words};

/// The stored games, which another tab may add to while they are on show.
pub fn follow_games(shell: Shell) -> Watched<Vec<KeptGame>> {
    let games = Watched::default();
    let look = move || {
        if untrack(|| shell.is_on_top(LIST)) {
            games.set_if_new(shell.saves().history.games().to_vec());
            shell.report_trouble();
        }
    };
    shell.listen(move |event| {
        if matches!(event, Event::ScreensChanged | Event::StorageChanged) {
            look();
        }
    });
    look();
    games
}

pub fn screen(shell: Shell, games: Watched<Vec<KeptGame>>) -> AnyView {
    let none = move || games.read().is_empty();
    let rows = move || {
        Some(games.get().into_iter().map(|game| row(shell, game)).collect_view().into_any())
    };
    let body = view! {
        <p class="empty" hidden=live::flag(move || !none())>
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Shut, Outline::Wide(5))}
            {text::NO_GAMES.live()}
        </p>
        <ol class="games" hidden=live::flag(none)>{live::view(rows)}</ol>
        {paste_field(text::PASTE_REPLAY, move |text| shell.announce(Event::WatchReplay(&text)))}
    };
    sheet(shell, LIST, text::REPLAYS, body.into_any())
}

fn row(shell: Shell, KeptGame { replay: text, score, tier, minute, .. }: KeptGame) -> AnyView {
    // One that cannot be read keeps its row, which says why when it is pressed.
    let recording = text.parse::<Recording>().ok();
    let mode = recording.as_ref().map_or(Mode::Classic, |recording| recording.ruleset().mode);
    let drawing = Drawing::of(mode, Tier::new(tier).unwrap_or(Tier::LARGEST));
    let kind = move || recording.as_ref().map_or_else(|| words::mode(mode).get().into(), kind_of);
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

/// Its mode, and what else sets it apart. Reactive.
fn kind_of(recording: &Recording) -> String {
    let ruleset = recording.ruleset();
    let (mode, format) = (words::mode(ruleset.mode).get(), words::format(ruleset.format).get());
    let opponent = recording.players().map(|players| Lineup::of(players.clone()).name(1));
    let words = match (recording, opponent.as_deref()) {
        (Recording::Challenge(_), Some(ghost)) => [words::CHALLENGE.get(), ghost],
        (_, Some(opponent)) => [format, opponent],
        _ if recording.day().is_some() => [mode, words::DAILY.get()],
        _ if ruleset.format == Format::Endless => return mode.into(),
        _ => [mode, format],
    };
    words.join(" · ")
}
