//! A group's start screen.

use leptos::prelude::*;
use melonforge_api::groups::{Group, Role};
use melonforge_game::Mode;

use super::rows;
use crate::game::{heap, start_button};
use crate::groups::names::{ENDED, INVITE, MENU, MISSING, STANDINGS};
use crate::groups::state::Groups;
use crate::groups::text;
use crate::shell::{Part, ScreenKind, Slot, toolbar};
use crate::ui::{Icon, Phrase, icon, icon_button, labelled_button, live, words};

const MORE: Icon =
    Icon::Own(&["icon", "", "M4 12a1 1 0 1 0 0-.1m7 .1a1 1 0 1 0 0-.1m7 .1a1 1 0 1 0 0-.1"]);
/// How many rows it has room for.
const ROWS: usize = 3;

/// While a round is under way it needs no other part.
pub fn screen(groups: Groups, screens: Part) -> AnyView {
    let [is_known, is_open] = [i64::MIN, 0].map(|least| {
        live::steady(move || {
            groups.group.read().as_ref().is_some_and(|it| groups.time_left(it) > least).into()
        })
    });
    let view = move || match (is_known.get(), is_open.get()) {
        (_, 1) => untrack(|| open(groups)),
        (known, _) => {
            let name = if known == 1 { ENDED } else { MISSING };
            screens.load();
            groups.shell.start_screen_of(ScreenKind::new(name, screens))
        }
    };
    live::view(move || Some(view())).into_any()
}

fn open(groups: Groups) -> AnyView {
    let standings = move || {
        let group = groups.group.get()?;
        Some(if group.rows.is_empty() { no_scores(&group) } else { rows::view(groups, ROWS) })
    };
    let choices = view! {
        {live::view(standings)}
        <div class="starts">{start_button(groups.game)} {groups.shell.slot(Slot::GroupStart)} {standings_button(groups)}</div>
    };
    layout(groups, pictures(groups), choices.into_any())
}

/// `scene` stands over the title, and `choices` under or beside it.
pub fn layout(groups: Groups, scene: AnyView, choices: AnyView) -> AnyView {
    let shell = groups.shell;
    let title = move || groups.title();
    let is_owner = groups.group.read_untracked().as_ref().is_some_and(|it| it.role == Role::Owner);
    let menu = icon_button(MORE, if is_owner { text::MANAGE } else { text::MORE }, move || {
        shell.open_screen(MENU)
    });
    let invite = move || shell.open_screen_with(INVITE, groups.code());
    let invite = labelled_button("pill", icon(Icon::Share), text::INVITE.live(), invite);
    view! {
        <section class="layer start lobby">
            <div class="corner">{menu}</div>
            <header>
                {scene}
                <h1 class=live::text(move || title_class(&title())) dir="auto" translate="no">{live::text(title)}</h1>
                <p>{live::text(move || facts(groups))}</p>
            </header>
            <div class="choices">{choices} <p class="help" role="status">{live::text(move || remark(groups).get())}</p></div>
            {toolbar(shell, vec![invite, shell.home_button()])}
        </section>
    }
    .into_any()
}

pub fn standings_button(groups: Groups) -> AnyView {
    let open = move || groups.shell.open_screen(STANDINGS);
    labelled_button("tile", icon(Icon::Trophy), words::STANDINGS.live(), open)
}

/// A heap of the skin's largest pictures, which are repeated if they are few.
pub fn pictures(groups: Groups) -> AnyView {
    let game = groups.game;
    let heap = move || {
        let (skin, mode) = (game.skin.get(), game.mode());
        Some(skin.map_or_else(
            || heap::view(game.board, mode),
            |skin| {
                let count = skin.pack.tiers.len();
                heap::of_tiers(
                    game.board,
                    Mode::Classic,
                    std::array::from_fn(|place| (count - 1 - place % count) as u8),
                )
            },
        ))
    };
    view! { <div class="scene">{live::view(heap)}</div> }.into_any()
}

fn no_scores(group: &Group) -> AnyView {
    let winner = group.last_winner.as_ref().map(|row| row.name.clone());
    let words = move || match &winner {
        Some(name) => text::LAST_WINNER.fill(&[&words::shown_name(name)]),
        None => text::NO_SCORES.get().into(),
    };
    view! { <p class="no-scores">{icon(Icon::Crown)} {live::text(words)}</p> }.into_any()
}

/// A Chinese character or an emoji is about two letters wide.
pub fn width_in_letters(text: &str) -> u32 {
    text.chars().map(|letter| if letter < '\u{1100}' { 1 } else { 2 }).sum()
}

/// A longer title is set smaller.
fn title_class(title: &str) -> &'static str {
    match width_in_letters(title) {
        0..=14 => "outlined",
        15..=32 => "outlined long",
        _ => "longest",
    }
}

/// The mode, the round and the time left. Reactive.
pub fn facts(groups: Groups) -> String {
    let Some(group) = groups.group.get() else { return String::new() };
    let round =
        if group.round > 1 { text::ROUND.fill(&[&group.round]) + " · " } else { String::new() };
    [words::mode(group.mode).get(), " · ", &round, &text::time_left(groups.time_left(&group))]
        .concat()
}

/// Reactive.
pub fn remark(groups: Groups) -> Phrase {
    match groups.group.read().as_ref().map(|group| group.role) {
        Some(Role::Removed) => text::YOU_ARE_REMOVED,
        _ if groups.failure.get().is_some() => text::OFFLINE,
        _ => Phrase::NONE,
    }
}
