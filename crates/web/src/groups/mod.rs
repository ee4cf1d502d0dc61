//! Groups: friends who play for one leaderboard, with their own pictures, behind one link.
//!
//! A group's link is a page of its own, with its own game in progress. There are three parts: `lobby/` is
//! all that a friend needs up to their first drop, `chips/` lists a player's groups on the ordinary start
//! screen, and `screens/` is the rest.

mod chips;
mod lobby;
mod names;
mod screens;
mod state;
mod text;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Loading, Part, ScreenKind, Shell, Slot, Views};
use crate::ui::{Icon, icon, labelled_button, live, words};
use names::{BESIDE, CHIPS, LOBBY, NEW_GROUP, NEW_ROUND, OVER_BOARD, SCREENS};
use state::Groups;

pub const FEATURE: Feature = Feature { install, worker: None };

fn install(shell: Shell, game: CurrentGame) {
    let groups = Groups::new(shell, game);
    let screens = Part::new(shell, Box::new(move || Box::pin(start(groups))));
    SCREENS.into_iter().for_each(|name| shell.add_screen(ScreenKind::new(name, screens)));
    let form = if shell.site.group.is_some() { NEW_ROUND } else { NEW_GROUP };
    shell.listen(move |event| {
        if let Event::PlayWithFriends(id, pack) = *event {
            groups.handed_skin.set(Some((id.into(), pack.clone())));
            shell.open_screen_with(form, &shell.screen_argument(form).unwrap_or_default());
        }
    });
    if shell.site.group.is_some() {
        for (slot, name) in [(Slot::BesideBoard, BESIDE), (Slot::OverBoard, OVER_BOARD)] {
            shell.add_to_slot(slot, move || live::view(move || screens.view(name)).into_any());
        }
        let open = move || Box::pin(async move { open_lobby(groups, screens).await?.await }) as _;
        return shell
            .replace_start_screen(ScreenKind::new(LOBBY, Part::new(shell, Box::new(open))));
    }
    let chips = Part::new(shell, Box::new(move || Box::pin(start_chips(shell))));
    shell.add_to_slot(Slot::StartHeader, move || live::view(move || chips.view(CHIPS)).into_any());
    shell.add_to_slot(Slot::StartTogether, move || {
        let (label, open) = (words::PLAY_WITH_FRIENDS.live(), move || shell.open_screen(NEW_GROUP));
        labelled_button("pill to-friends", icon(Icon::Friends), label, open)
    });
    shell.listen(move |event| match *event {
        Event::MakeGroup => shell.open_screen(NEW_GROUP),
        _ if chips::may_change_list(event) && shell.saves().groups.is_stored() => chips.load(),
        _ => {}
    });
}

/// It is done once the group is there to be shown, or is known not to be.
#[wasm_split(groups_lobby, fallible)]
fn open_lobby(groups: Groups, screens: Part) -> Result<Loading<Views>, SplitLoaderError> {
    Ok(Box::pin(async move { Ok(lobby::open(groups, screens).await) }))
}

#[wasm_split(groups_chips, fallible)]
fn start_chips(shell: Shell) -> Result<Views, SplitLoaderError> {
    Ok(chips::views(shell))
}

#[wasm_split(groups_screens, fallible)]
fn start(groups: Groups) -> Result<Views, SplitLoaderError> {
    Ok(screens::views(groups))
}
