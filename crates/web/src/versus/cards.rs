//! The cards over a match: its pause, and its result.

use leptos::prelude::*;
use melonforge_game::Outcome;
use melonforge_play::{MatchPhase, Versus};

use super::current_match::CurrentMatch;
use super::names::MATCH;
use super::result::{self, ResultCard};
use super::text;
use crate::game::arena::{Arena, Lineup, scores_decide};
use crate::ui::art::Mood;
use crate::ui::{Phrase, button, card, live, words};

/// Reactive.
pub fn for_phase(current: CurrentMatch) -> Option<AnyView> {
    match current.phase.get() {
        MatchPhase::Playing => None,
        MatchPhase::Loading => Some(loading(current.arena)),
        MatchPhase::Paused => Some(paused(current)),
        MatchPhase::Over(outcome) => current.read(|versus| decided(current, versus, outcome)),
    }
}

pub fn loading(arena: Arena) -> AnyView {
    card("loading", arena.avatar(1, Mood::Calm), words::LOADING, ().into_any())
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

fn decided(current: CurrentMatch, versus: &Versus, outcome: Outcome) -> AnyView {
    let (arena, lineup) = (current.arena, current.arena.lineup.get_untracked());
    let scores =
        [versus.board(0).game.score(), versus.target().unwrap_or(versus.board(1).game.score())];
    let again = if lineup.has_ghost { words::TRY_AGAIN } else { text::REMATCH };
    let actions = vec![
        button("primary", again, move || current.rematch()),
        result::tiles(current.shell, &versus.kept().replay),
    ];
    let (title, reason) =
        (title(&lineup, outcome.winner()), live::text(result::reason(arena, versus.games())));
    let scores_decide = scores_decide(versus.games());
    ResultCard { arena, outcome, title, reason, scores, scores_decide }.view(actions.into_any())
}

fn title(lineup: &Lineup, winner: Option<usize>) -> Phrase {
    let titles = match lineup {
        Lineup { has_ghost: true, .. } => [text::BEAT_IT, text::NOT_QUITE],
        Lineup { you: Some(_), .. } => [text::YOU_WIN, text::COMPUTER_WINS],
        Lineup { you: None, .. } => [text::FIRST_WINS, text::SECOND_WINS],
    };
    winner.map_or(words::DRAW, |side| titles[side])
}
