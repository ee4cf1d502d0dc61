//! The last ten games, and a place to paste a replay from a friend.

use leptos::prelude::*;
use melonforge_game::{Format, Mode, Recording, Tier};
use melonforge_play::saves::{KeptGame, is_on_one_device};

use super::names::LIST;
use super::text;
use crate::browser::time;
use crate::game::arena::match_title;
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

fn row(shell: Shell, game: KeptGame) -> AnyView {
    let KeptGame { replay: text, score, tier, minute, is_second, won, .. } = game;
    // One that cannot be read keeps its row, which says why when it is pressed.
    let recording = text.parse::<Recording>().ok();
    let mode = recording.as_ref().map_or(Mode::Classic, |recording| recording.ruleset().mode);
    let drawing = Drawing::of(mode, Tier::new(tier).unwrap_or(Tier::LARGEST));
    let (class, headline) = match recording.as_ref().filter(|it| it.players().is_some()) {
        Some(played) => {
            let is_shared = is_on_one_device(played);
            ("outcome", live::text(move || outcome(won, is_shared)))
        }
        None => ("", live::text(move || score.to_string())),
    };
    let kind = move || match &recording {
        Some(it) => match_title(it, is_second.into()).unwrap_or_else(|| kind_of(it)),
        None => words::mode(mode).get().into(),
    };
    let ended = move || words::moment(f64::from(minute) * time::MINUTE);
    view! {
        <li>
            <button type="button" on:click=move |_| shell.announce(Event::WatchReplay(&text))>
                {drawn_fruit(drawing, Mood::Calm, Outline::Wide(8))}
                <strong class=class>{headline}</strong>
                <span>{live::text(kind)} <br /> {live::text(ended)}</span>
                {icon(Icon::Play)}
            </button>
        </li>
    }
    .into_any()
}

/// Of a match. If two friends played it on this device, `won` is said of the first. Reactive.
fn outcome(won: Option<bool>, is_shared: bool) -> String {
    match won {
        None => text::DRAW.get().into(),
        Some(won) if is_shared => text::NUMBER_WON.fill(&[&if won { 1 } else { 2 }]),
        Some(true) => text::WON.get().into(),
        Some(false) => text::LOST.get().into(),
    }
}

/// A solo game's mode, and what else sets it apart. Reactive.
fn kind_of(recording: &Recording) -> String {
    let ruleset = recording.ruleset();
    let mode = words::mode(ruleset.mode).get();
    match ruleset.format {
        _ if recording.day().is_some() => [mode, words::DAILY.get()].join(" · "),
        Format::Endless => mode.into(),
        format => [mode, words::format(format).get()].join(" · "),
    }
}
