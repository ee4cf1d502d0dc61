//! The viewer's ways to learn from a replay: Try from here, Review, and Review's marks on the slider.

use leptos::prelude::*;
use melonforge_game::Mark;
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_play::Viewer;
use melonforge_play::practice::Line;

use super::ReplayViewer;
use crate::replays::review::{Findings, Reviewer};
use crate::replays::{practice, text};
use crate::ui::{Icon, icon, labelled_button, live};

const LENS: Icon = Icon::Own(&["icon sky", "M10.5 3.5a6.5 6.5 0 1 0 .1 0", "m15.5 15.5 5 5"]);
const FORK: Icon = Icon::Own(&["icon leaf", "m21 4-1 7-6-6z", "M5 21V4m0 14q1-5 6-6t6-4"]);

pub fn buttons(viewer: ReplayViewer, reviewer: Reviewer) -> AnyView {
    let found = Memo::new(move |_| findings(viewer, reviewer));
    let label = move || match found.get() {
        Some(Findings { percent: Some(percent), .. }) => text::REVIEWING.fill(&[&percent]),
        Some(Findings { marks, .. }) if !marks.is_empty() => text::SEE_MARKS.get().into(),
        _ => text::REVIEW.get().into(),
    };
    let is_ready = move || found.get().is_some_and(|it| !it.marks.is_empty());
    let is_busy = move || found.get().is_some_and(|it| it.percent.is_some()).to_string();
    // Coming back from a mark, the viewer is at that moment.
    let last_seen = reviewer.chosen.write().take().zip(found.get_untracked());
    if let Some(mark) = last_seen.and_then(|(place, found)| found.marks.get(place).copied()) {
        viewer.act(|viewer| viewer.pause_at(mark.tick));
    }
    view! {
        <div class="study">
            {labelled_button("pill", icon(FORK), text::TRY_FROM_HERE.live(), move || _ = try_from_here(viewer))}
            <button type="button" class=live::text(move || if is_ready() { "pill ready" } else { "pill" }) aria-busy=live::text(is_busy) on:click=move |_| _ = review(viewer, reviewer)>
                {icon(LENS)} <span>{live::text(label)}</span>
            </button>
        </div>
    }
    .into_any()
}

/// They lie over the slider, and take no press.
pub fn marks(viewer: ReplayViewer, reviewer: Reviewer) -> AnyView {
    let marks =
        Memo::new(move |_| findings(viewer, reviewer).map(|it| it.marks).unwrap_or_default());
    let length = live::steady(move || viewer.status.get().transport.length * TICKS_PER_SECOND);
    let pin = move |mark: Mark| {
        let share = u64::from(mark.tick) * 10_000 / u64::from(length.get().max(1));
        view! { <i style=("--x", share.to_string()) /> }.into_any()
    };
    let said = move || {
        let drops: Vec<_> =
            marks.get().iter().map(|it| text::DROP_NUMBER.fill(&[&it.drop])).collect();
        if drops.is_empty() { String::new() } else { text::MARKED.fill(&[&drops.join(", ")]) }
    };
    view! {
        <p class="marks" role="status">
            {live::view(move || Some(marks.get().into_iter().map(pin).collect_view().into_any()))}
            <span class="spoken">{live::text(said)}</span>
        </p>
    }
    .into_any()
}

/// Those of the replay on show. Reactive.
fn findings(viewer: ReplayViewer, reviewer: Reviewer) -> Option<Findings> {
    reviewer
        .findings
        .get()
        .filter(|it| viewer.link.read().as_ref().is_some_and(|link| link.text == it.replay))
}

fn try_from_here(viewer: ReplayViewer) -> Option<()> {
    let (link, start) = (viewer.link.get_untracked()?, viewer.read(Viewer::practice_start)?);
    practice::open(viewer.shell, &link.text, &Line::new(link.side_to_study(viewer.shell), start));
    Some(())
}

fn review(viewer: ReplayViewer, reviewer: Reviewer) -> Option<()> {
    let link = viewer.link.get_untracked()?;
    match untrack(|| findings(viewer, reviewer)) {
        None => reviewer.begin(link.text.clone(), link.side_to_study(viewer.shell)),
        Some(Findings { percent: Some(_), .. }) => {}
        Some(Findings { marks, .. }) if marks.is_empty() => {
            viewer.shell.notify(text::NOTHING_BETTER)
        }
        Some(_) => reviewer.show(0),
    }
    Some(())
}
