//! The screen of a review: one marked drop at a time, as it was played and as the computer would play it.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::Mark;
use melonforge_play::practice::Line;

use super::Reviewer;
use crate::game::run_frames;
use crate::replays::names::REVIEW;
use crate::replays::{practice, text, viewer};
use crate::shell::sheet;
use crate::ui::{Icon, Phrase, button, icon, labelled_button, live, segment};

pub fn screen(reviewer: Reviewer) -> AnyView {
    run_frames(reviewer.changed, Rc::new(move |now_ms| reviewer.frame(now_ms)));
    let marks = reviewer.findings.get_untracked().map(|it| it.marks).unwrap_or_default();
    let choice = |(place, mark): (usize, Mark)| {
        let name = live::text(move || text::DROP_NUMBER.fill(&[&mark.drop]));
        segment(
            "mark",
            name,
            reviewer.chosen.get_untracked() == Some(place),
            Box::new(move || reviewer.show(place)),
        )
    };
    let is_seeking = move || reviewer.figures.get().1.is_some();
    let percent = live::steady(move || reviewer.figures.get().1.unwrap_or(100));
    let body = view! {
        <div class="segments" role="radiogroup" aria-label=text::COSTLIEST.live()>
            {marks.into_iter().enumerate().map(choice).collect_view()}
        </div>
        <div class="compared" aria-busy=live::text(move || is_seeking().to_string())>
            {side(reviewer, 0, text::AS_PLAYED)} {side(reviewer, 1, text::ITS_CHOICE)}
            {live::when(is_seeking, move || viewer::seeking(percent))}
        </div>
        <div class="review-actions">
            {labelled_button("pill", icon(Icon::Play), text::AGAIN.live(), move || reviewer.play_again())}
            {button("pill primary", text::TRY_FROM_HERE, move || _ = try_from_here(reviewer))}
        </div>
    };
    sheet(reviewer.shell, REVIEW, text::COSTLIEST, body.into_any())
}

fn side(reviewer: Reviewer, side: usize, name: Phrase) -> AnyView {
    let gain = live::steady(move || reviewer.figures.get().0[side]);
    let beam = move || {
        let mark = *reviewer.findings.read().as_ref()?.marks.get(reviewer.chosen.get()?)?;
        Some(practice::beam([mark.played, mark.better][side], None))
    };
    view! {
        <figure>
            <figcaption><span>{name.live()}</span> " " <strong class=live::beat(gain)>{live::text(move || format!("+{}", gain.get()))}</strong></figcaption>
            {reviewer.boards[side].view(name, live::steady(|| 0), reviewer.game.backdrop)}
            <div class="hint-lane">{live::view(beam)}</div>
        </figure>
    }
    .into_any()
}

fn try_from_here(reviewer: Reviewer) -> Option<()> {
    let findings = reviewer.findings.get_untracked()?;
    let mark = findings.marks.get(reviewer.chosen.get_untracked()?)?;
    practice::open(reviewer.shell, &findings.replay, &Line::new(findings.side, mark.tick));
    Some(())
}
