//! The cards over a match: its pause, and its result.

use leptos::prelude::*;
use melonforge_game::{Ending, Outcome};
use melonforge_play::{MatchPhase, Versus};

use super::current_match::CurrentMatch;
use super::names::MATCH;
use super::text;
use crate::game::arena::Lineup;
use crate::shell::Event;
use crate::ui::art::Mood;
use crate::ui::live::Live;
use crate::ui::{Icon, Phrase, button, card, icon, labelled_button, live, words};

/// Reactive.
pub fn for_phase(current: CurrentMatch) -> Option<AnyView> {
    match current.phase.get() {
        MatchPhase::Playing => None,
        MatchPhase::Loading => Some(card(
            "loading",
            current.arena.avatar(1, Mood::Calm),
            words::LOADING,
            ().into_any(),
        )),
        MatchPhase::Paused => Some(paused(current)),
        MatchPhase::Over(outcome) => current.read(|versus| result(current, versus, outcome)),
    }
}

fn paused(current: CurrentMatch) -> AnyView {
    let body = view! {
        <p>{text::MATCH_IS_KEPT.live()}</p>
        <div class="actions">
            {button("primary", words::RESUME, move || current.resume())}
            {button("", words::LEAVE, move || current.shell.close_screen(MATCH))}
        </div>
    };
    card("", current.arena.avatar(1, Mood::Shut), words::PAUSED, body.into_any())
}

fn result(current: CurrentMatch, versus: &Versus, outcome: Outcome) -> AnyView {
    let (lineup, winner) = (current.arena.lineup.get_untracked(), outcome.winner());
    let scores =
        [versus.board(0).game.score(), versus.target().unwrap_or(versus.board(1).game.score())];
    let (tally, again) = match lineup.has_ghost {
        true => (None, text::TRY_AGAIN),
        false => (Some(pair(versus.kept().tally)), text::REMATCH),
    };
    let tally = tally.map(|tally| {
        view! { <p class="record">{icon(Icon::Trophy)} {words::TALLY.live()} " " <b>{tally}</b></p> }.into_any()
    });
    let body = view! {
        <p class="reason">{reason(versus, lineup.clone())}</p>
        <p class="final-score outlined"><span class="spoken">{words::SCORE.live()} " "</span> {pair(scores)}</p>
        {tally}
        <div class="actions">
            {button("primary", again, move || current.rematch())}
            <div class="tiles">{tiles(current, &versus.kept().replay)}</div>
        </div>
    };
    let is_cheered = winner.is_some_and(|side| versus.is_here(side));
    let class = if is_cheered { "sudden result triumph" } else { "sudden result" };
    let mascot =
        current.arena.avatar(winner.unwrap_or(0), winner.map_or(Mood::Calm, |_| Mood::Joy));
    card(class, mascot, title(&lineup, winner), body.into_any())
}

fn pair([first, second]: [u32; 2]) -> String {
    format!("{first} : {second}")
}

fn title(lineup: &Lineup, winner: Option<usize>) -> Phrase {
    let titles = match lineup {
        Lineup { has_ghost: true, .. } => [text::BEAT_IT, text::NOT_QUITE],
        Lineup { you: Some(_), .. } => [text::YOU_WIN, text::COMPUTER_WINS],
        Lineup { you: None, .. } => [text::FIRST_WINS, text::SECOND_WINS],
    };
    winner.map_or(words::DRAW, |side| titles[side])
}

/// What ended it, since in an attack the scores do not say.
fn reason(versus: &Versus, lineup: Lineup) -> Live<String> {
    let is_out = [0, 1].map(|side| versus.board(side).game.ending() == Some(Ending::Lost));
    live::text(move || match is_out {
        _ if lineup.has_ghost => text::UNRANKED.get().into(),
        [true, true] => text::BOTH_OVERFLOWED.get().into(),
        [false, false] => words::TIME_IS_UP.get().into(),
        [is_first, _] => text::OVERFLOWED.fill(&[&lineup.name(usize::from(!is_first))]),
    })
}

fn tiles(current: CurrentMatch, replay: &str) -> Vec<AnyView> {
    let shell = current.shell;
    let tile = |picture, label: Phrase, event: fn(&str) -> Event| {
        let replay = replay.to_owned();
        labelled_button("tile", icon(picture), label.live(), move || shell.announce(event(&replay)))
    };
    vec![
        tile(Icon::Play, words::REPLAY, |replay| Event::WatchReplay(replay)),
        tile(Icon::Share, words::SHARE, |replay| Event::ShareReplay(replay)),
        labelled_button("tile", icon(Icon::Close), words::LEAVE.live(), move || {
            shell.close_screen(MATCH)
        }),
    ]
}
