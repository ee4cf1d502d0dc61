//! The story of the game on the game-over card.

use leptos::prelude::*;
use melonforge_play::Solo;
use melonforge_play::story::Story;

use super::state::Profile;
use super::{plots, text};
use crate::ui::art::{Mood, Outline};
use crate::ui::{live, words};

/// The pile's plot ends a little over the line. Both are in thousandths of the way up to that.
const LINE: u32 = 1000;
const TOP: u32 = 1180;

/// It holds its size while the story is being worked out.
pub fn view(profile: Profile) -> AnyView {
    let Some(replay) = profile.game.read(Solo::replay_on_card) else { return ().into_any() };
    let told = move || {
        let story = profile.story.read();
        story.as_ref().filter(|(of, _)| *of == replay).map(|(_, story)| told(profile, story))
    };
    view! { <div class="story">{live::view(told)}</div> }.into_any()
}

fn told(profile: Profile, story: &Story) -> AnyView {
    let scores: Vec<_> = story.moments.iter().map(|it| it.score).collect();
    let heights: Vec<_> = story.moments.iter().map(|it| (it.height * LINE as f32) as u32).collect();
    let (last, drops) = (scores.last().copied().unwrap_or(0), scores.len().saturating_sub(1));
    let layers = vec![
        ("pile", plots::area(&heights, TOP)),
        ("limit", plots::level(LINE, TOP)),
        ("trend", plots::line(&scores, last + last / 20)),
    ];
    let (board, largest) = (profile.game.board, story.largest);
    view! {
        {plots::plot(live::text(move || text::STORY_PLOT.fill(&[&drops])), layers)}
        <p class="legend" aria-hidden="true"><span class="trend">{words::SCORE.live()}</span> <span class="pile">{text::PILE.live()}</span></p>
        <p class="high-points">
            <span>{text::SHORT_CHAIN.live()} " " <b>{format!("×{}", story.chain)}</b></span>
            <span>
                {text::LARGEST.live()} " " {board.fruit(largest, Mood::Joy, Outline::Wide(8))}
                <span class="spoken">{live::text(move || board.fruit_name(largest))}</span>
            </span>
        </p>
    }
    .into_any()
}
