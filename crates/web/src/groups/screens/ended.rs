//! A group's start screen once its round is over: the podium, and what can come next.

use leptos::prelude::*;
use melonforge_api::Row;
use melonforge_api::groups::{Group, Role};

use super::{podium, text};
use crate::browser::page;
use crate::groups::lobby::view as lobby;
use crate::groups::names::{NEW_ROUND, PODIUM};
use crate::groups::state::Groups;
use crate::ui::{Icon, Phrase, button, icon, live, words};

/// A name that is wider than this many letters is set smaller.
const SHORT_NAME: u32 = 8;

pub fn screen(groups: Groups) -> AnyView {
    let view = move || {
        let group = groups.group.get()?;
        groups.podium_seen.set_if_new(Some(group.round));
        let scene =
            if group.rows.is_empty() { lobby::pictures(groups) } else { steps(groups, &group) };
        live::effect(|| page::focus_quietly(".lobby .primary"));
        Some(lobby::layout(groups, scene, choices(groups, &group)))
    };
    live::view(view).into_any()
}

/// A step that nobody has won is there too, so that the winner stands in the middle.
fn steps(groups: Groups, group: &Group) -> AnyView {
    let step = |place: usize| {
        let Some(Row { name, score, .. }) = group.rows.get(place).cloned() else {
            return view! { <li aria-hidden="true"><p></p></li> }.into_any();
        };
        let length = if lobby::width_in_letters(&name) > SHORT_NAME { "long" } else { "" };
        view! {
            <li>
                {(place == 0).then(|| icon(Icon::Crown))}
                <img alt="" draggable="false" src=podium::mascot(groups, group, place) />
                <p>
                    <bdi class=length translate="no">{live::text(move || words::shown_name(&name).to_owned())}</bdi>
                    <strong>{score.to_string()}</strong>
                </p>
            </li>
        }
        .into_any()
    };
    let steps = Vec::from([0, 1, 2].map(step));
    view! { <div class="scene"><ol class="winners" aria-label=text::PODIUM.live()>{steps}</ol></div> }.into_any()
}

fn choices(groups: Groups, group: &Group) -> AnyView {
    type Choice = (Phrase, fn(Groups));
    let offered: [(bool, Choice); 3] = [
        (group.role == Role::Owner, (text::ANOTHER_ROUND, |it| it.shell.open_screen(NEW_ROUND))),
        (!group.rows.is_empty(), (text::SHARE_PODIUM, |it| it.shell.open_screen(PODIUM))),
        (true, (text::FOR_FUN, |it| it.game.restart())),
    ];
    let mut offered = offered.into_iter().filter(|(applies, _)| *applies).map(|(_, choice)| choice);
    let mut next =
        |class| offered.next().map(|(label, action)| button(class, label, move || action(groups)));
    let winner = group.rows.first().cloned();
    let verdict = move || match &winner {
        Some(Row { own: true, .. }) => text::YOU_WIN.get().into(),
        Some(Row { name, .. }) => text::WINS.fill(&[&words::shown_name(name)]),
        None => text::NOBODY_PLAYED.get().into(),
    };
    view! {
        <h2 class="verdict">{live::text(verdict)}</h2>
        <div class="starts">{next("primary go")} {lobby::standings_button(groups)}</div>
        <div class="elsewhere">{next("pill")} {next("pill")}</div>
    }
    .into_any()
}
