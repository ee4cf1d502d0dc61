//! A match before its start: who has a seat, what is waited for, and the invitation.

use leptos::prelude::*;
use melonforge_api::matches::{Status, group_tag, link};
use melonforge_game::{Format, Mode};

use super::seats::{name_at, seat_at, tell};
use super::{Online, text};
use crate::game::arena::person_avatar;
use crate::shell::{Slot, sheet};
use crate::ui::art::Mood;
use crate::ui::live::Live;
use crate::ui::{Phrase, button, invitation, live, words};
use crate::versus::names::ONLINE;
use crate::versus::text::rule;

pub fn view(online: Online) -> AnyView {
    let Some((format, mode)) =
        online.read(|it| (it.games().game(0).rules().format, it.games().game(0).rules().mode))
    else {
        return ().into_any();
    };
    send_new_names(online);
    let holds =
        move |test: fn(&Status) -> bool| move || online.status.read().as_ref().is_some_and(test);
    let can_sit = holds(|it| it.you.is_none() && it.seats.contains(&None));
    let is_inviting = holds(|it| it.you.is_some() && it.seats.contains(&None));
    let [first, second] = [0, 1].map(|side| live_seat(online, side));
    let body = view! {
        <div class="meeting">
            {face_off(first, second)}
            {terms(format, mode)}
            <p class="awaited" role="status">{live::text(move || awaited(online))}</p>
            {live::when(can_sit, move || ready_button(online))}
            {live::when(is_inviting, move || invitation(online))}
        </div>
    };
    sheet(online.shell, ONLINE, text::TITLE, body.into_any())
}

pub fn face_off(first: AnyView, second: AnyView) -> AnyView {
    view! { <div class="face-off">{first} <b class="outlined" aria-hidden="true">"VS"</b> {second}</div> }.into_any()
}

pub fn seat(picture: AnyView, name: Live<String>, state: Live<String>, class: &str) -> AnyView {
    view! {
        <div class=["seat ", class].concat()>
            <span class="sitter">{picture}</span> <bdi translate="no">{name}</bdi> <small>{state}</small>
        </div>
    }
    .into_any()
}

pub fn free_seat(state: Live<String>) -> AnyView {
    seat(view! { <i aria-hidden="true">"?"</i> }.into_any(), text::FREE_SEAT.live(), state, "free")
}

pub fn terms(format: Format, mode: Mode) -> AnyView {
    let kind =
        live::text(move || [words::format(format).get(), " · ", words::mode(mode).get()].concat());
    view! { <p class="terms"><strong>{kind}</strong> <span>{rule(format).live()}</span></p> }
        .into_any()
}

fn live_seat(online: Online, side: usize) -> AnyView {
    let kind = live::steady(move || {
        seat_at(online, side).map_or(0, |it| 1 + u32::from(it.hold.is_some()))
    });
    let view = move || {
        let (mood, state, class) = match kind.get() {
            0 => return Some(free_seat(Phrase::NONE.live())),
            1 => (Mood::Joy, text::READY_NOW, "ready"),
            _ => (Mood::Shut, text::AWAY, "away"),
        };
        Some(seat(
            person_avatar(side, mood),
            live::text(move || name_at(online, side)),
            state.live(),
            class,
        ))
    };
    live::view(view).into_any()
}

/// Reactive.
fn awaited(online: Online) -> String {
    let Some(status) = online.status.get() else { return String::new() };
    let away =
        [1, 0].into_iter().find(|&side| seat_at(online, side).is_some_and(|it| it.hold.is_some()));
    match (status.you, status.seats.contains(&None), away) {
        _ if !online.is_live.get() => text::UNREACHABLE.get().into(),
        (None, true, _) if status.seats == [None, None] => text::FIRST_TWO.get().into(),
        (None, true, _) => tell(online, text::INVITES_YOU, 1),
        (Some(_), true, _) => text::WAITING_FOR_FRIEND.get().into(),
        (None, false, _) => text::YOU_WATCH.get().into(),
        (_, false, Some(1)) if status.short_code.is_some() => {
            tell(online, text::WAITING_FOR_RETURN, 1)
        }
        (_, false, _) => tell(online, text::WAITING_FOR, 1),
    }
}

fn ready_button(online: Online) -> AnyView {
    let (site, tag) = (
        &online.shell.site,
        online.status.read_untracked().as_ref().and_then(|it| it.group_tag.clone()),
    );
    let lacks_pictures = tag.is_some() && tag != site.group.as_deref().map(group_tag);
    view! {
        <div class="next-step">
            {name_field(online)}
            {button("primary go", text::READY, move || online.act(|open| open.wishes.seat = true))}
            <p class="help" hidden=!lacks_pictures>{text::SHAPES_ONLY.live()}</p>
        </div>
    }
    .into_any()
}

fn invitation(online: Online) -> AnyView {
    let Some(Status { code, short_code, .. }) = online.status.get_untracked() else {
        return ().into_any();
    };
    let (shared, short) =
        (link(online.shell.site.page_for_others(), &code), short_code.unwrap_or_default());
    let left = move || {
        let seconds = online.status.read().as_ref().map_or(0, |it| it.expires_in);
        text::RUNS_OUT.fill(&[&words::minutes(seconds)])
    };
    let (first, last) = short.split_at_checked(3).unwrap_or_default();
    let caption = view! {
        <span class="spoken">{text::CODE.live()} " "</span>
        <span class="short-code">{[first, " ", last].concat()}</span>
        <small>{live::text(left)}</small>
    };
    let title = || text::LINK_TITLE.get().into();
    let ways = invitation::ways(shared.clone(), title, text::LINK, text::LINK_HELP);
    view! {
        {invitation::view(&shared, caption.into_any())}
        <div class="ways">{ways} {name_field(online)}</div>
    }
    .into_any()
}

/// For one who has no nickname yet.
fn name_field(online: Online) -> Option<Vec<AnyView>> {
    online.shell.stored_player().name.is_empty().then(|| online.shell.slot(Slot::Nickname))
}

/// A nickname goes to the server with a socket's hello.
fn send_new_names(online: Online) {
    let mut known = online.shell.stored_player().name;
    live::effect(move || {
        let name = online.shell.player.get().name;
        if std::mem::replace(&mut known, name.clone()) != name {
            online.greet_again();
        }
    });
}
