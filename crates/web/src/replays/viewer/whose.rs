//! Whose a replay is, how it ends, and the offer to beat it.

use leptos::prelude::*;
use melonforge_game::{Challenge, Contestant, Recording};
use melonforge_play::saves::KeptMatch;

use super::{ReplayViewer, Status};
use crate::browser::random;
use crate::replays::link::Link;
use crate::replays::text;
use crate::shell::Event;
use crate::ui::{Icon, icon, live};

pub fn view(viewer: ReplayViewer) -> AnyView {
    let players =
        move || viewer.link.read().as_ref().map(|link| players(viewer, link)).unwrap_or_default();
    let score = move || match viewer.status.get().end {
        Some(([first, second], _)) if viewer.has_two_boards() => format!("{first} : {second}"),
        Some(([score, _], _)) => score.to_string(),
        None => "…".into(),
    };
    // Beside two scores it would seem to be the first's.
    let crown = live::when(move || !viewer.has_two_boards(), || icon(Icon::Crown));
    let class = move || if has_ended(viewer.status.get()) { "whose ended" } else { "whose" };
    view! {
        <div class=live::text(class)>
            <p>
                <bdi translate="no">{live::text(players)}</bdi>
                <strong>{crown} <span class="spoken">{text::FINAL_SCORE.live()} " "</span> {live::text(score)}</strong>
            </p>
            <button type="button" class="pill primary" disabled=live::flag(move || viewer.status.get().end.is_none()) on:click=move |_| _ = beat(viewer)>
                {text::BEAT_THIS.live()}
            </button>
        </div>
    }
    .into_any()
}

/// Over the boards, once they have come to their end.
pub fn banner(viewer: ReplayViewer) -> AnyView {
    let words = move || match viewer.status.get().end.unwrap_or_default() {
        (_, outcome) if viewer.has_two_boards() => {
            text::result(&viewer.arena.lineup.read(), outcome, viewer.status.get().is_forfeit)
        }
        ([score, _], _) => text::CAN_YOU_BEAT.fill(&[&score]),
    };
    let banner = move || {
        view! { <p class="end-banner" role="status" translate="no">{live::text(words)}</p> }
            .into_any()
    };
    live::when(move || has_ended(viewer.status.get()), banner).into_any()
}

fn has_ended(Status { transport, end, .. }: Status) -> bool {
    end.is_some() && transport.time == transport.length && transport.seeking.is_none()
}

/// Reactive.
fn players(viewer: ReplayViewer, link: &Link) -> String {
    let name = |side| viewer.arena.lineup.read().name(side);
    match link {
        _ if viewer.has_two_boards() => text::AGAINST.fill(&[&name(0), &name(1)]),
        Link { is_own: true, .. } => text::OWN_GAME.get().into(),
        _ if !viewer.arena.lineup.read().has_name(0) => text::NAMELESS_GAME.get().into(),
        _ => text::GAME_OF.fill(&[&name(0)]),
    }
}

/// Starts a challenge, whose ghost is the game that won.
fn beat(viewer: ReplayViewer) -> Option<()> {
    let (shell, link) = (viewer.shell, viewer.link.get_untracked()?);
    let (ghost, side) = link.recording.game_to_beat(&viewer.final_games(&link.text)?);
    let players = [Contestant::Person(shell.stored_player().name), link.player(side)];
    let challenge = Challenge { ghost, players, inputs: Vec::new(), last_tick: 0 };
    let kept = KeptMatch::new(random::secret(), &Recording::Challenge(challenge.into()));
    shell.saves().matches.keep(&kept);
    shell.announce(Event::PlayMatch(&kept.id));
    Some(())
}
