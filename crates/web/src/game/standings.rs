//! The panels in a wide screen's margins: the standings, which the game in progress climbs, and the next
//! score to beat. They are not in the first download: the feature that has the scores shows them.

use leptos::prelude::*;
use melonforge_play::standings::{Rival, Standings};
use melonforge_play::{Event::Started, Phase};

use super::CurrentGame;
use crate::browser::page;
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Icon, Stored, Watched, icon, live, progress_bar, words};

crate::ui::phrases! {
    YOUR_BEST: "Your best" "我的最高";
    THIS_GAME: "This game" "本局";
    NEXT_TO_BEAT: "Next to beat" "下一个目标";
    TO_GO: "{} to go" "还差 {} 分";
    IN_THE_LEAD: "Nothing left to beat!" "已经没有对手了！";
    SET_A_SCORE: "Set the score to beat!" "来创造第一个纪录吧！";
}

/// Where both margins have room for a name and a score.
const WIDE: &str = "(min-width: 1100px) and (min-height: 480px) and (min-aspect-ratio: 3 / 2)";
/// How many rows are in sight, and how many of them are over the player's when there is a choice.
const ROWS: usize = 8;
const ROWS_ABOVE: usize = 5;

#[derive(Clone, Copy)]
pub struct Panels {
    game: CurrentGame,
    standings: Watched<Standings>,
    is_wide: Watched<bool>,
    /// Counts the times that they have been filled, so that a slow reply cannot undo a later one.
    fills: Stored<u32>,
    best_before: Stored<u32>,
}

impl Panels {
    /// `fill` is called for each game, while the screen is wide, and again when a signal that it read changes.
    pub fn new(shell: Shell, game: CurrentGame, fill: impl Fn(Self) + 'static) -> Self {
        let (standings, is_wide, fills, best_before) = Default::default();
        let (panels, started) =
            (Self { game, standings, is_wide, fills, best_before }, Changes::new());
        let measure = move || panels.is_wide.set_if_new(page::matches_media(WIDE));
        page::listen("resize", move |_: &web_sys::Event| measure());
        measure();
        shell.listen(move |event| {
            if matches!(event, Event::Game(Started)) {
                started.notify();
            }
        });
        let is_shown = live::steady(move || panels.is_shown().into());
        live::effect(move || {
            started.track();
            // The best score follows the game that is passing it.
            let status = game.status.get_untracked();
            best_before.set(Some(status.best()).filter(|&best| best > status.score).unwrap_or(0));
            if is_shown.get() > 0 {
                *fills.write() += 1;
                fill(panels);
            }
        });
        panels
    }

    /// The player's best score, unless this game has made it.
    pub fn best_before(self) -> u32 {
        self.best_before.get()
    }

    /// Gives a function that shows standings. That gives false, and does nothing, once they are outdated.
    pub fn setter(self) -> impl Fn(Standings) -> bool + Copy {
        let fill = self.fills.get();
        move |standings| {
            (self.fills.get() == fill).then(|| self.standings.set_if_new(standings)).is_some()
        }
    }

    /// Reactive. Once the game is over, its card has the real rank.
    fn is_shown(self) -> bool {
        self.is_wide.get()
            && !matches!(self.game.phase.get(), Phase::Start | Phase::Over(_) | Phase::Elsewhere)
    }

    pub fn view(self) -> AnyView {
        let panels = move || {
            let score = live::steady(move || self.game.status.get().score);
            let ahead = live::steady(move || self.standings.read().ahead_of(score.get()) as u32);
            vec![self.table(score, ahead), self.target(score, ahead)].into_any()
        };
        live::when(move || self.is_shown(), panels).into_any()
    }

    fn table(self, score: Memo<u32>, ahead: Memo<u32>) -> AnyView {
        let count = move || self.standings.read().rivals().len() + 1;
        let first = move || {
            (ahead.get() as usize).saturating_sub(ROWS_ABOVE).min(count().saturating_sub(ROWS))
        };
        let rivals = move || {
            let rivals = self.standings.read().rivals().to_vec();
            Some(
                rivals
                    .into_iter()
                    .enumerate()
                    .map(|(place, it)| self.rival(place, it, ahead, first))
                    .collect_view()
                    .into_any(),
            )
        };
        let rank = move || rank_text(self.standings.read().rank(ahead.get() as usize));
        let own = row(
            "own",
            live::text(rank),
            THIS_GAME.live(),
            live::text(move || score.get().to_string()),
        );
        view! {
            <aside class="side-panel standings-panel" aria-label=words::STANDINGS.live() hidden=live::flag(move || count() == 1)>
                <p>{icon(Icon::Trophy)} {words::STANDINGS.live()}</p>
                <ol style=("--rows", live::text(move || count().min(ROWS).to_string()))>
                    {live::view(rivals)} {own(live::text(move || (ahead.get() as usize).saturating_sub(first()).to_string()))}
                </ol>
            </aside>
        }
        .into_any()
    }

    fn rival(
        self,
        place: usize,
        rival: Rival,
        ahead: Memo<u32>,
        first: impl Fn() -> usize + Send + 'static,
    ) -> AnyView {
        let rank = move || rank_text(self.standings.read().rank_of(place, ahead.get() as usize));
        let line =
            move || (place + usize::from(place >= ahead.get() as usize)) as i32 - first() as i32;
        let (class, score) = (if rival.is_own { "own-best" } else { "" }, rival.score);
        let row = row(
            class,
            live::text(rank),
            live::text(move || name(&rival)),
            live::text(move || score.to_string()),
        );
        row(live::text(move || line().to_string()))
    }

    fn target(self, score: Memo<u32>, ahead: Memo<u32>) -> AnyView {
        let percent = live::steady(move || {
            self.standings.read().next_to_beat(score.get()).map_or(100, |(_, it)| it)
        });
        // It is made anew as each is passed, so that the next one springs in.
        let next = move || {
            let standings = self.standings.read();
            let Some(rival) = standings.rivals().iter().take(ahead.get() as usize).next_back()
            else {
                let words = if standings.rivals().is_empty() { SET_A_SCORE } else { IN_THE_LEAD };
                return Some(
                    view! { <div>{icon(Icon::Crown)} <span>{words.live()}</span></div> }.into_any(),
                );
            };
            let goal = rival.score;
            let to_go = move || TO_GO.fill(&[&(goal + 1).saturating_sub(score.get())]);
            let view = view! {
                <div>
                    <bdi translate="no">{name(rival)}</bdi> <strong>{goal.to_string()}</strong>
                    {progress_bar(NEXT_TO_BEAT, percent)} <small>{live::text(to_go)}</small>
                </div>
            };
            Some(view.into_any())
        };
        view! { <aside class="side-panel target-panel" aria-label=NEXT_TO_BEAT.live()><p>{NEXT_TO_BEAT.live()}</p> {live::view(next)}</aside> }
            .into_any()
    }
}

/// Gives the row for the line that it stands on, from 0 for the first in sight.
fn row(class: &'static str, rank: Text, name: Text, score: Text) -> impl FnOnce(Text) -> AnyView {
    move |line| {
        view! { <li class=class style=("--line-number", line)><b>{rank}</b> <bdi translate="no">{name}</bdi> <strong>{score}</strong></li> }
            .into_any()
    }
}

type Text = live::Live<String>;

fn rank_text(rank: Option<usize>) -> String {
    rank.map(|rank| rank.to_string()).unwrap_or_default()
}

/// Reactive.
fn name(rival: &Rival) -> String {
    if rival.is_own { YOUR_BEST.get() } else { words::shown_name(&rival.name) }.into()
}
