//! The game-over card's line about the leaderboard.

use leptos::prelude::*;

use crate::app::App;
use crate::live;
use crate::ranking::Standing;
use crate::widgets::{Icon, button, icon};

pub fn view(app: App) -> impl IntoView {
    let line = move || app.ranks.standing.get().map(|standing| line(app, standing));
    view! { <div class="standing" role="status">{live::part(line)}</div> }
}

fn line(app: App, standing: Standing) -> AnyView {
    let words = live::text(move || {
        let text = app.text();
        match standing {
            Standing::Sending => text.ranks.sending.into(),
            Standing::Ranked(rank, window) => text.ranks.of(window).place.join(&rank.to_string()),
            Standing::Sent => text.ranks.title.into(),
            Standing::Unranked => text.ranks.unranked.into(),
            Standing::NoDailyBoard => text.ranks.no_daily_board.into(),
            Standing::OutOfDate => text.ranks.out_of_date.into(),
            Standing::Failed(cause) => cause.describe(text),
        }
    });
    match standing {
        Standing::Failed(cause) => {
            let retry = || button(app, "pill", |text| text.ranks.retry, App::send_backlog);
            view! { <p>{words}</p> {cause.refusal().is_none().then(retry)} }.into_any()
        }
        _ => {
            let class =
                if matches!(standing, Standing::Ranked(..)) { "pill ranked" } else { "pill" };
            view! {
                <button type="button" class=class title=app.say(|text| text.ranks.title) on:click=move |_| app.open_leaderboard()>
                    {icon(Icon::Trophy)}
                    <span>{words}</span>
                </button>
            }
            .into_any()
        }
    }
}
