//! The matches that were left unfinished, at the top of Versus.

use leptos::prelude::*;
use melonforge_game::Recording;
use melonforge_play::saves::KeptMatch;

use super::online::Purpose;
use super::text;
use crate::game::arena::match_title;
use crate::shell::{Event, Shell};
use crate::ui::live::Live;
use crate::ui::{Icon, icon, icon_button, labelled_button, live};

pub fn view(shell: Shell, kept: Vec<(KeptMatch, Recording)>) -> AnyView {
    let unfinished = shell.saves().online_notes().get().unfinished.clone();
    let online = unfinished.map(|code| online_row(shell, code));
    let here = kept.into_iter().filter(|(kept, _)| kept.is_under_way);
    let here = here.map(|(kept, recording)| kept_row(shell, kept.id, recording));
    view! { <div class="waiting-matches">{online.into_iter().chain(here).collect_view()}</div> }
        .into_any()
}

fn online_row(shell: Shell, code: String) -> AnyView {
    let purpose = Purpose::Play(code.clone());
    let discard = move || {
        shell.saves().online_notes().change(&mut |it| _ = it.unfinished.take_if(|it| *it == code));
    };
    row(text::BACK_ONLINE.live(), Box::new(move || purpose.clone().open(shell)), Box::new(discard))
}

fn kept_row(shell: Shell, id: String, recording: Recording) -> AnyView {
    let label = move || text::CARRY_ON.fill(&[&match_title(&recording, 0).unwrap_or_default()]);
    let discarded = id.clone();
    row(
        live::text(label),
        Box::new(move || shell.announce(Event::PlayMatch(&id))),
        Box::new(move || shell.saves().matches.dismiss(&discarded)),
    )
}

fn row(label: Live<String>, resume: Box<dyn Fn()>, discard: Box<dyn Fn()>) -> AnyView {
    let is_gone = RwSignal::new(false);
    let discard = move || {
        discard();
        is_gone.set(true);
    };
    view! {
        <div hidden=live::flag(move || is_gone.get())>
            {labelled_button("pill", icon(Icon::Play), label, resume)}
            {icon_button(Icon::Bin, text::DISCARD, discard)}
        </div>
    }
    .into_any()
}
