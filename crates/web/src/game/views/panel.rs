//! The figures and buttons around the board.

use std::sync::Arc;

use leptos::prelude::*;
use melonforge_game::{Game, Tier};
use melonforge_play::Solo;

use crate::game::{BoardView, CurrentGame, text};
use crate::shell::{self, Slot};
use crate::ui::art::{Mood, Outline};
use crate::ui::{Icon, icon, icon_button, labelled_button, live, words};

/// What the panel shows of any board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Figures {
    pub score: u32,
    pub coins: u32,
    pub drops: u32,
    /// The number of the tier after the one that is held.
    pub next: u8,
}

impl Figures {
    pub fn of(game: &Game) -> Self {
        Self {
            score: game.score(),
            coins: game.coins(),
            drops: game.drops(),
            next: game.next().number(),
        }
    }
}

/// `figures` is reactive. `second` comes after the score.
pub fn scores(
    board: BoardView,
    figures: Arc<dyn Fn() -> Figures + Send + Sync>,
    second: AnyView,
) -> AnyView {
    let picks: [fn(Figures) -> u32; 4] =
        [|it| it.score, |it| it.coins, |it| it.drops, |it| it.next.into()];
    let [score, coins, drops, next] = picks.map(|pick| {
        let figures = figures.clone();
        live::steady(move || pick(figures()))
    });
    let count = |figure: Memo<u32>| live::text(move || figure.get().to_string());
    let next_fruit = move || {
        let tier = Tier::new(next.get() as u8)?;
        let view = view! {
            {board.fruit(tier, Mood::Calm, Outline::Wide(8))}
            <span class="spoken">{board.fruit_name(tier)}</span>
        };
        Some(view.into_any())
    };
    view! {
        <dl class="scores">
            <div class="score">
                <dt>{words::SCORE.live()}</dt>
                <dd class=live::beat(score)>{count(score)}</dd>
            </div>
            {second}
            <div class="coins" hidden=live::flag(move || coins.get() == 0)>
                <dt class="spoken">{text::COINS.live()}</dt>
                <dd class=live::beat(coins)>{icon(Icon::Coin)} {count(coins)}</dd>
            </div>
            <div class="next">
                <dt>{words::NEXT.live()}</dt>
                <dd class=live::beat(drops)>{live::view(next_fruit)}</dd>
            </div>
        </dl>
    }
    .into_any()
}

pub(super) fn own_scores(game: CurrentGame) -> AnyView {
    let figures = move || {
        let melonforge_play::Status { score, coins, drops, next, .. } = game.status.get();
        Figures { score, coins, drops, next: next.number() }
    };
    let best = view! {
        <div class="best">
            <dt>{words::BEST.live()}</dt>
            <dd>{icon(Icon::Crown)} {live::text(move || game.status.get().best().to_string())}</dd>
        </div>
    };
    scores(game.board, Arc::new(figures), best.into_any())
}

pub(super) fn toolbar(game: CurrentGame) -> AnyView {
    let undo = move || {
        labelled_button("pill", icon(Icon::Undo), words::UNDO.live(), move || game.undo_restart())
    };
    let buttons = view! {
        <span class="undo" aria-live="polite">{live::when(move || game.status.get().can_undo, undo)}</span>
        {game.shell.slot(Slot::GameToolbar)}
        <span class="pause">
            {icon_button(Icon::Pause, words::PAUSE, move || game.act(Solo::toggle_pause))}
        </span>
    };
    let home = icon_button(Icon::Home, words::HOME, move || game.go_home());
    shell::toolbar(game.shell, vec![buttons.into_any(), home])
}
