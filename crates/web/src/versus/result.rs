//! The card and the sound of a result, at this device and online alike.

use leptos::prelude::*;
use melonforge_game::{Ending, Games, Outcome};

use super::text;
use crate::game::Cue;
use crate::game::arena::{Arena, tunes};
use crate::shell::{Event, Shell};
use crate::ui::art::Mood;
use crate::ui::live::Live;
use crate::ui::{Icon, Phrase, card, icon, labelled_button, live, words};

pub struct ResultCard {
    pub arena: Arena,
    pub outcome: Outcome,
    pub title: Phrase,
    pub reason: Live<String>,
    pub scores: [u32; 2],
    /// If they do not, the reason is large and they are small.
    pub scores_decide: bool,
}

impl ResultCard {
    pub fn view(self, actions: AnyView) -> AnyView {
        let Self { arena, outcome, title, reason, scores, scores_decide } = self;
        let tally = (!arena.lineup.read_untracked().has_ghost).then(|| {
            let tally = live::text(move || pair(arena.tally.get()));
            view! { <p class="record">{icon(Icon::Trophy)} {text::TALLY.live()} " " <b>{tally}</b></p> }.into_any()
        });
        let [reason_class, scores_class, label_class] = match scores_decide {
            true => ["reason", "final-score outlined", "spoken"],
            false => ["reason deciding", "final-score minor", ""],
        };
        let body = view! {
            <p class=reason_class>{reason}</p>
            <p class=scores_class><span class=label_class>{words::SCORE.live()} " "</span> {pair(scores)}</p>
            {tally}
            <div class="actions">{actions}</div>
        };
        let class =
            if is_cheered(arena, outcome) { "sudden result triumph" } else { "sudden result" };
        let winner = outcome.winner();
        let mascot = arena.avatar(winner.unwrap_or(0), winner.map_or(Mood::Calm, |_| Mood::Joy));
        card(class, mascot, title, body.into_any())
    }
}

pub fn sound(arena: Arena, outcome: Outcome) -> Cue {
    match outcome {
        Outcome::Draw => tunes::draw(),
        _ if is_cheered(arena, outcome) => Cue::Fanfare,
        _ => Cue::End,
    }
}

/// What ended it, since in an attack the scores do not say.
pub fn reason(arena: Arena, games: &Games) -> impl Fn() -> String + Send + use<> {
    let is_out = [0, 1].map(|side| games.game(side).ending() == Some(Ending::Lost));
    let lineup = arena.lineup.get_untracked();
    move || match is_out {
        _ if lineup.has_ghost => text::UNRANKED.get().into(),
        [true, true] => text::BOTH_OVERFLOWED.get().into(),
        [false, false] => words::TIME_IS_UP.get().into(),
        [is_first, _] => lineup.tell(text::OVERFLOWED, usize::from(!is_first)),
    }
}

/// Replay and Share. The way out is in the toolbar.
pub fn tiles(shell: Shell, replay: &str) -> AnyView {
    let tile = |picture, label: Phrase, event: fn(&str) -> Event| {
        let replay = replay.to_owned();
        labelled_button("tile", icon(picture), label.live(), move || shell.announce(event(&replay)))
    };
    let tiles = vec![
        tile(Icon::Play, words::REPLAY, |replay| Event::WatchReplay(replay)),
        tile(Icon::Share, words::SHARE, |replay| Event::ShareReplay(replay)),
    ];
    view! { <div class="tiles">{tiles}</div> }.into_any()
}

fn is_cheered(arena: Arena, outcome: Outcome) -> bool {
    let you = arena.lineup.read_untracked().you;
    outcome.winner().is_some_and(|winner| you.is_none_or(|you| you == winner))
}

fn pair([first, second]: [u32; 2]) -> String {
    format!("{first} : {second}")
}
