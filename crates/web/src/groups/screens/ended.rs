//! A group's start screen once its round is over: the podium, and what can come next.

use leptos::prelude::*;
use melonforge_api::Row;
use melonforge_api::groups::{Group, Role};
use melonforge_game::Tier;

use super::{missing, podium, text};
use crate::browser::page;
use crate::groups::lobby::view as lobby;
use crate::groups::names::{NEW_ROUND, PODIUM};
use crate::groups::state::Groups;
use crate::ui::art::{Mood, Outline};
use crate::ui::{Icon, Phrase, button, icon, live, words};

pub fn screen(groups: Groups) -> AnyView {
    let view = move || {
        let group = groups.group.get()?;
        let scene =
            if group.rows.is_empty() { lobby::pictures(groups) } else { steps(groups, &group) };
        live::effect(|| page::focus_quietly(".lobby .primary"));
        Some(lobby::layout(groups, scene, choices(groups, &group)))
    };
    live::view(view).into_any()
}

fn steps(groups: Groups, group: &Group) -> AnyView {
    let step = |(row, tier): (&Row, Tier)| {
        let (name, mood) = (row.name.clone(), if row.rank == 1 { Mood::Joy } else { Mood::Calm });
        view! {
            <li>
                {(row.rank == 1).then(|| icon(Icon::Crown))}
                {groups.game.board.fruit(tier, mood, Outline::Wide(5))}
                <p>
                    <bdi translate="no">{live::text(move || words::shown_name(&name).to_owned())}</bdi>
                    <strong>{row.score.to_string()}</strong>
                </p>
            </li>
        }
    };
    let steps = group.rows.iter().zip(podium::mascots(groups, group.mode)).map(step).collect_view();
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
        <div class="elsewhere">{next("pill")} {missing::ordinary_game(groups, "pill")}</div>
    }
    .into_any()
}
