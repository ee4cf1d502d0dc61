//! The game-over card's line about the leaderboard.

use leptos::prelude::*;
use melonforge_play::online::Standing;

use crate::leaderboard::names::NAME;
use crate::leaderboard::state::Leaderboard;
use crate::leaderboard::text;
use crate::shell::{Event, Shell};
use crate::ui::{Icon, button, icon, live, words};

pub fn standing(leaderboard: Leaderboard) -> AnyView {
    let standing = Memo::new(move |_| leaderboard.submissions.standing());
    let shown = move || standing.get().filter(|standing| *standing != Standing::InGroup);
    live::view(move || shown().map(|standing| line(leaderboard, standing))).into_any()
}

fn line(leaderboard: Leaderboard, standing: Standing) -> AnyView {
    if standing == Standing::Unranked && leaderboard.shell.site.server().is_some() {
        return to_group(leaderboard.shell);
    }
    let said = live::text(move || match standing {
        Standing::Sending => text::SENDING.get().into(),
        Standing::Ranked(rank, window) => text::of_window(window).place.fill(&[&rank]),
        Standing::Among(rank, players) => words::PLACE_AMONG.fill(&[&rank, &players]),
        Standing::Sent | Standing::InGroup => text::TITLE.get().into(),
        Standing::Unranked => text::UNRANKED.get().into(),
        Standing::NoDailyLeaderboard => text::NO_DAILY_BOARD.get().into(),
        Standing::OutOfDate => text::OUT_OF_DATE.get().into(),
        Standing::Hidden => text::HIDDEN.get().into(),
        Standing::Failed(cause) => text::describe(cause),
    });
    if let Standing::Failed(cause) = standing {
        let retry = || button("pill", words::RETRY, move || leaderboard.send_backlog());
        return view! { <p>{said}</p> {cause.refusal().is_none().then(retry)} }.into_any();
    }
    let class = if matches!(standing, Standing::Ranked(..) | Standing::Among(..)) {
        "pill ranked"
    } else {
        "pill"
    };
    view! {
        <button type="button" class=class title=text::TITLE.live() on:click=move |_| leaderboard.shell.open_screen(NAME)>
            {icon(Icon::Trophy)}
            <span>{said}</span>
        </button>
    }
    .into_any()
}

/// A skin with no leaderboard ranks in a group, and its maker has just seen how well it plays.
fn to_group(shell: Shell) -> AnyView {
    view! {
        <button type="button" class="pill two-lines" on:click=move |_| shell.announce(Event::MakeGroup)>
            {icon(Icon::Friends)}
            <span>{text::UNRANKED.live()} " " <small>{text::RANK_IN_GROUP.live()}</small></span>
        </button>
    }
    .into_any()
}
