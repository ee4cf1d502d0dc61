//! The cards over an online match: what it waits for, giving up, and the result.

use leptos::prelude::*;
use melonforge_api::matches::{Hold, Phase};
use melonforge_game::Outcome;
use melonforge_play::online_match::{KnownMatch, Stage, Stop};

use super::seats::{name_at, seat_at, tell};
use super::{Online, Purpose, text};
use crate::game::arena::scores_decide;
use crate::shell::Slot;
use crate::ui::art::Mood;
use crate::ui::{Phrase, button, card, live, words};
use crate::versus::cards::loading;
use crate::versus::result::{self, ResultCard};
use crate::versus::text::{REMATCH, YOU_WIN};

#[derive(Clone, Copy)]
pub enum Card {
    Loading,
    GiveUp,
    Offline,
    Waiting,
    Result,
}

/// Reactive.
pub fn wanted(online: Online) -> Option<Card> {
    match (online.stage.get()?, online.stop.get()) {
        (Stage::Over(_), _) => Some(Card::Result),
        (Stage::Lobby | Stage::Loading, _) => Some(Card::Loading),
        _ if online.is_leaving.get() => Some(Card::GiveUp),
        (_, Some(Stop::Offline)) => Some(Card::Offline),
        (_, stop) => stop.map(|_| Card::Waiting),
    }
}

pub fn view(online: Online, wanted: Card) -> Option<AnyView> {
    match wanted {
        Card::Loading => Some(loading(online.arena)),
        Card::GiveUp => Some(give_up(online)),
        Card::Offline => Some(offline(online)),
        Card::Waiting => Some(waiting(online)),
        Card::Result => {
            online.read(|known| Some(decided(online, known, known.games().outcome()?)))?
        }
    }
}

fn give_up(online: Online) -> AnyView {
    let resign = move || {
        online.is_leaving.set(false);
        online.act(|open| open.wishes.resigns = true);
        // With no server to tell, staying away comes to the same.
        if online.stop.get_untracked() == Some(Stop::Offline) {
            online.close();
        }
    };
    let body = view! {
        <p>{text::GIVE_UP_HELP.live()}</p>
        <div class="actions">
            {button("primary", words::CANCEL, move || online.is_leaving.set(false))}
            {button("", text::GIVE_UP, resign)}
        </div>
    };
    card("", online.arena.avatar(0, Mood::Worry), text::GIVE_UP_TITLE, body.into_any())
}

fn offline(online: Online) -> AnyView {
    let is_at_stake = online.read(KnownMatch::is_in_play) == Some(true);
    let words = if is_at_stake { text::OFFLINE_HELP } else { text::UNREACHABLE };
    let body = view! { <p>{words.live()}</p> };
    card(
        "loading stopped",
        online.arena.avatar(0, Mood::Worry),
        text::RECONNECTING,
        body.into_any(),
    )
}

fn waiting(online: Online) -> AnyView {
    let held_by = move || match online.stop.get() {
        Some(Stop::For(side, hold)) => (side, hold),
        _ => (1, Hold::Behind),
    };
    let why = move || tell(online, text::why_waiting(held_by().1), held_by().0);
    let is_timed = move || held_by().1 != Hold::ServerDown;
    let left = move || seat_at(online, held_by().0).map_or(0, |seat| seat.seconds_left).to_string();
    let outlook =
        move || if is_timed() { text::THEN_FORFEITS.get() } else { text::NOBODY_TO_BLAME.get() };
    let body = view! {
        <p role="status">{live::text(why)}</p>
        <p class="patience outlined" role="timer" hidden=live::flag(move || !is_timed())>{live::text(left)}</p>
        <p class="help">{live::text(outlook)}</p>
    };
    card(
        "loading stopped",
        online.arena.avatar(untrack(held_by).0, Mood::Shut),
        text::WAITING,
        body.into_any(),
    )
}

fn decided(online: Online, known: &KnownMatch, outcome: Outcome) -> AnyView {
    let (arena, forfeited, is_player) =
        (online.arena, known.games().forfeited(), known.status().you.is_some());
    let title = match outcome.winner() {
        _ if forfeited == [true; 2] => text::CALLED_OFF,
        None => words::DRAW,
        Some(_) if !is_player => text::MATCH_OVER,
        Some(winner) => [YOU_WIN, text::YOU_LOSE][winner],
    };
    let by_the_rules = result::reason(arena, known.games());
    let reason = live::text(move || {
        let why = match forfeited {
            [true, true] => text::NOT_FINISHED.get().into(),
            [false, false] => by_the_rules(),
            [is_first, _] => tell(online, text::FORFEITED, usize::from(!is_first)),
        };
        let winner = outcome.winner().filter(|_| !is_player);
        winner.map_or(why.clone(), |side| text::WINS_AS.fill(&[&name_at(online, side), &why]))
    });
    let has_result = live::steady(move || {
        online.status.read().as_ref().is_some_and(|it| it.phase == Phase::Over).into()
    });
    let tiles = move || {
        has_result.track();
        Some(result::tiles(online.shell, &online.read(KnownMatch::replay)??))
    };
    let has_loot = move || seat_at(online, 0).is_some_and(|seat| seat.loot.is_some());
    let has_scored = is_player && known.games().game(0).score() > 0;
    let actions = view! {
        <p class="card-line outlook" role="status">{live::text(move || outlook(online))}</p>
        {live::when(move || has_scored && has_loot(), move || online.shell.slot(Slot::MatchCardLines).into_any())}
        {next_button(online, is_player, fresh_start(online, known))}
        {live::view(tiles)}
    };
    let scores = [0, 1].map(|side| known.games().game(side).score());
    let scores_decide = scores_decide(known.games());
    ResultCard { arena, outcome, title, reason, scores, scores_decide }.view(actions.into_any())
}

/// What is waited for after the last drop, if anything. Reactive.
fn outlook(online: Online) -> String {
    let Some(status) = online.status.get() else { return String::new() };
    let words =
        match seat_at(online, 1).filter(|_| status.you.is_some() && status.rematch.is_none()) {
            _ if !online.is_live.get() => text::UNREACHABLE,
            _ if status.phase != Phase::Over => text::CONFIRMING,
            Some(_) if has_left(online) => text::HAS_LEFT,
            Some(other) if other.wants_rematch => text::WANTS_REMATCH,
            Some(_) if online.wants_rematch.get() => text::WAITING_FOR,
            _ => return String::new(),
        };
    tell(online, words, 1)
}

/// Whether the match is over and its other player has gone. Reactive.
fn has_left(online: Online) -> bool {
    let is_over = online.status.read().as_ref().is_some_and(|it| it.phase == Phase::Over);
    is_over && seat_at(online, 1).is_some_and(|other| other.hold.is_some())
}

/// The way to another opponent, which is the way that this one was found.
fn fresh_start(online: Online, known: &KnownMatch) -> (Phrase, Purpose) {
    let rules = known.games().game(0).rules();
    match *online.quick_match.read() == known.status().code {
        true => (text::NEW_OPPONENT, Purpose::Search(rules.format, rules.mode)),
        false => (text::NEW_INVITATION, Purpose::Invite(rules.format, rules.mode)),
    }
}

fn next_button(online: Online, is_player: bool, (offer, fresh): (Phrase, Purpose)) -> AnyView {
    let next = move || online.status.read().as_ref().and_then(|status| status.rematch.clone());
    let label = move || match next() {
        Some(_) => text::TO_REMATCH.get(),
        None if has_left(online) => offer.get(),
        None if online.wants_rematch.get() => words::CANCEL.get(),
        None => REMATCH.get(),
    };
    let press = move |_| match untrack(next) {
        Some(code) => Purpose::Play(code).open(online.shell),
        None if untrack(|| has_left(online)) => fresh.clone().open(online.shell),
        None => online.act(|open| {
            open.wishes.rematch = !open.wishes.rematch;
            if open.connection.ending().is_some() {
                open.reconnect();
            }
        }),
    };
    view! {
        <button
            type="button"
            class=live::text(move || if online.wants_rematch.get() && !has_left(online) { "" } else { "primary" })
            hidden=live::flag(move || !is_player && next().is_none())
            on:click=press
        >
            {live::text(label)}
        </button>
    }
    .into_any()
}
