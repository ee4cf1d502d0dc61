//! The cards that interrupt play.

use leptos::prelude::*;
use melonforge_game::{Ending, Format};
use melonforge_play::{Phase, Solo};

use crate::game::{CurrentGame, text};
use crate::shell::Slot;
use crate::ui::art::{Mood, Outline};
use crate::ui::{Icon, Phrase, button, card, icon, labelled_button, live, progress_bar, words};

/// Reactive.
pub fn for_phase(game: CurrentGame, is_resuming: bool) -> Option<AnyView> {
    match game.phase.get() {
        Phase::Start | Phase::Playing => None,
        Phase::Paused if is_resuming => Some(resuming(game)),
        Phase::Paused => Some(paused(game)),
        Phase::Elsewhere => Some(elsewhere(game)),
        Phase::Leaving => Some(leaving(game)),
        Phase::OfferingRevive => Some(revive_offer(game)),
        Phase::Over(ending) => Some(game_over(game, ending)),
    }
}

type Choice = (Phrase, fn(CurrentGame));

/// The likely one first.
fn choices(game: CurrentGame, question: Phrase, [likely, other]: [Choice; 2]) -> AnyView {
    let choice = |class, (label, action): Choice| button(class, label, move || action(game));
    view! {
        <p hidden=question == Phrase::NONE>{question.live()}</p>
        <div class="actions">{choice("primary", likely)} {choice("", other)}</div>
    }
    .into_any()
}

/// The largest fruit in the game.
fn mascot(game: CurrentGame, mood: Mood) -> AnyView {
    game.board.fruit(game.read(|solo| solo.game().largest()), mood, Outline::Wide(5))
}

fn resume(game: CurrentGame) {
    game.act(Solo::resume);
}

fn paused(game: CurrentGame) -> AnyView {
    let options: [Choice; 2] = [(words::RESUME, resume), (text::RESTART, CurrentGame::restart)];
    let mut body = game.shell.slot(Slot::PauseCard);
    body.insert(0, choices(game, Phrase::NONE, options));
    card("", mascot(game, Mood::Shut), words::PAUSED, body.into_any())
}

fn resuming(game: CurrentGame) -> AnyView {
    let percent = live::steady(move || game.status.get().resuming.unwrap_or(100));
    let body =
        view! { <p>{text::RESUMING_HELP.live()}</p> {progress_bar(text::RESUMING, percent)} };
    card("", mascot(game, Mood::Calm), text::RESUMING, body.into_any())
}

fn elsewhere(game: CurrentGame) -> AnyView {
    let options: [Choice; 2] =
        [(words::PLAY_HERE, CurrentGame::play_here), (words::HOME, CurrentGame::go_home)];
    let body = choices(game, text::ELSEWHERE_HELP, options);
    // It may come in the place of the very button that was pressed.
    card("sudden", mascot(game, Mood::Shut), text::ELSEWHERE, body)
}

fn leaving(game: CurrentGame) -> AnyView {
    let leave: Choice = (words::LEAVE, |game| game.show_start_screen(game.mode()));
    // One that is left with a revive on offer has ended, and so counts.
    let is_lost_to_group =
        game.shell.group().is_some() && game.read(|solo| solo.game().ending().is_none());
    let warning = if is_lost_to_group { text::LEAVE_GROUP_WARNING } else { text::LEAVE_WARNING };
    let body = choices(game, warning, [(text::STAY, resume), leave]);
    card("", mascot(game, Mood::Worry), text::LEAVE_QUESTION, body)
}

fn revive_offer(game: CurrentGame) -> AnyView {
    let accept: Choice = (words::REVIVE, |game| _ = game.act(Solo::revive));
    let decline: Choice = (text::GIVE_UP, |game| game.act(Solo::decline_revive));
    let coins = ["× ", &game.status.get_untracked().coins.to_string()].concat();
    let body = view! {
        <p class="record purse">{icon(Icon::Coin)} <span class="spoken">{text::COINS.live()}</span> {coins}</p>
        {choices(game, text::REVIVE_OFFER, [accept, decline])}
    };
    card("sudden", mascot(game, Mood::Wince), text::REVIVE_QUESTION, body.into_any())
}

fn game_over(game: CurrentGame, ending: Ending) -> AnyView {
    let status = game.status.get_untracked();
    let is_best = status.legal && status.score > 0 && status.score == status.best();
    let (class, mood, record, best) = match is_best {
        true => ("sudden triumph", Mood::Joy, text::NEW_BEST, String::new()),
        false => ("sudden", Mood::Calm, words::BEST, status.best().to_string()),
    };
    let home =
        labelled_button("tile", icon(Icon::Home), words::HOME.live(), move || game.go_home());
    let next = move || {
        let (label, action): Choice = match game.results_wait.get() {
            true => (text::SEE_RESULTS, CurrentGame::go_home),
            false => (text::PLAY_AGAIN, CurrentGame::restart),
        };
        Some(button("primary", label, move || action(game)))
    };
    let body = view! {
        <p class="final-score outlined"><span class="spoken">{words::SCORE.live()} " "</span> {status.score.to_string()}</p>
        <p class="record">{icon(Icon::Crown)} {record.live()} <b>{best}</b></p>
        {game.shell.slot(Slot::CardStory)}
        <div class="actions">
            {live::view(next)}
            <div class="tiles">{game.shell.slot(Slot::CardTiles)} {home}</div>
            // Shown first, but last for the keyboard, whose first stop is Play again.
            <div class="card-lines">{game.shell.slot(Slot::CardLines)}</div>
        </div>
    };
    let title = match ending {
        Ending::Lost => text::GAME_OVER,
        _ if status.format == Format::Sprint => words::TIME_IS_UP,
        Ending::DropLimit | Ending::TimeLimit => text::LIMIT_REACHED,
    };
    card(class, mascot(game, mood), title, body.into_any())
}
