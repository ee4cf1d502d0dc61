//! A day's result as a few lines for a chat. They hold no drop and no order of fruit, so they spoil nothing.

use leptos::prelude::*;
use melonforge_api::career;

use super::names::SCREEN;
use super::state::Daily;
use super::text;
use crate::browser::sharing;
use crate::ui::{Phrase, button, live, words};

/// `again` stands beside its buttons.
pub fn view(daily: Daily, result: career::Daily, again: AnyView) -> AnyView {
    let said = RwSignal::new(Phrase::NONE);
    let copy = move || {
        let is_copied = sharing::copy_from(".daily textarea");
        said.set(if is_copied { text::COPIED } else { words::COPY_BY_HAND });
    };
    let send = move || sharing::send_text(&untrack(|| lines(daily, result)));
    let can_send = sharing::can_send_text();
    view! {
        <textarea readonly rows="4" aria-label=text::LINES.live() translate="no" prop:value=live::text(move || lines(daily, result)) />
        <div class="pair">
            {can_send.then(|| button("primary", text::SEND, send))}
            {button(if can_send { "" } else { "primary" }, words::COPY, copy)}
            {again}
        </div>
        <p class="help" role="status">{live::text(move || said.get().get())}</p>
    }
    .into_any()
}

/// Reactive.
fn lines(daily: Daily, career::Daily { day, mode, score, tier, .. }: career::Daily) -> String {
    let date = words::date(day);
    let streak = Some(daily.streak()).filter(|&days| days > 0);
    // Nobody else can open a file on this disk.
    let address = daily.game.address_with_skin().replacen(
        &daily.shell.site.page,
        daily.shell.site.page_for_others(),
        1,
    );
    let lines = [
        Some(text::HEADLINE.fill(&[&date, &words::mode(mode).get()])),
        Some([text::emoji(mode, tier), &text::POINTS.fill(&[&score])].join(" ")),
        streak.map(|days| ["🔥 ", &text::STREAK.fill(&[&days])].concat()),
        (!address.starts_with("file:")).then(|| format!("{address}#{SCREEN}={mode}")),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
