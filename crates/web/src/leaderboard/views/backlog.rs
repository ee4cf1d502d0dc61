//! The games that wait to be sent, and those that were refused.

use leptos::prelude::*;
use melonforge_play::online::Failure;
use melonforge_play::saves::Unsent;

use crate::leaderboard::state::Leaderboard;
use crate::leaderboard::text;
use crate::shell::Event;
use crate::ui::language::sentences;
use crate::ui::{Icon, button, icon_button, live, words};

#[derive(Clone, PartialEq)]
struct Backlog {
    games: Vec<Unsent>,
    sending: bool,
    /// Why the last try failed.
    failure: Option<Failure>,
}

pub fn view(leaderboard: Leaderboard) -> AnyView {
    let backlog = Memo::new(move |_| {
        let (sending, failure) =
            leaderboard.submissions.read(|queue| (queue.is_sending(), queue.failure()));
        Backlog { games: leaderboard.shell.saves().outbox.get().games.clone(), sending, failure }
    });
    let view = move || {
        Some(backlog.get()).filter(|it| !it.games.is_empty()).map(|it| list(leaderboard, it))
    };
    live::view(view).into_any()
}

fn list(leaderboard: Leaderboard, Backlog { games, sending, failure }: Backlog) -> AnyView {
    let waiting = games.iter().filter(|game| game.refusal.is_none()).count();
    let count = move || text::WAITING.fill(&[&waiting]);
    let state = move || failure.map_or(text::SENDING.get().into(), text::describe);
    view! {
        <ul class="backlog">
            <li hidden=waiting == 0>
                <p role="status"><b>{live::text(count)}</b> <span>{live::text(state)}</span></p>
                {(!sending).then(|| button("pill", words::RETRY, move || leaderboard.retry()))}
            </li>
            {games.into_iter().filter_map(|game| refused(leaderboard, game)).collect_view()}
        </ul>
    }
    .into_any()
}

fn refused(leaderboard: Leaderboard, game: Unsent) -> Option<AnyView> {
    let (cause, score, replay) = (Failure::refused(game.refusal?), game.score, game.replay.clone());
    let reason = move || sentences(&[&text::SET_ASIDE.fill(&[&score]), &text::describe(cause)]);
    let watch = move || leaderboard.shell.announce(Event::WatchReplay(&replay));
    let dismiss =
        move || leaderboard.submissions.change(|queue, saves| queue.dismiss(saves, &game));
    let view = view! {
        <li>
            <p>{live::text(reason)}</p>
            {icon_button(Icon::Play, words::REPLAY, watch)}
            {icon_button(Icon::Bin, words::DISMISS, dismiss)}
        </li>
    };
    Some(view.into_any())
}
