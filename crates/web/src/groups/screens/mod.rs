//! All that a group's link can do without at first, and the screens for making a group.

mod card_line;
mod earlier_skin;
mod ended;
mod following;
mod form;
mod in_game;
mod invite;
mod menu;
mod missing;
mod my_groups;
mod new_group;
mod new_round;
mod podium;
mod requests;
mod skin_choice;
mod standings;
mod status;
mod text;

use leptos::prelude::*;

use super::names::*;
use super::state::Groups;
use crate::shell::{Views, view_of};
use crate::ui::live;

pub fn views(groups: Groups) -> Views {
    if groups.shell.group().is_some() {
        following::start(groups);
    }
    let receipt = card_line::follow_receipts(groups);
    let view = |name, view: fn(Groups) -> AnyView| (name, view_of(move || view(groups)));
    // These are about the page's own group, and so close if that goes.
    let in_group = |name, view: fn(Groups) -> AnyView| {
        let screen = move || {
            live::effect(move || {
                if groups.group.read().is_none() {
                    groups.shell.close_screen(name);
                }
            });
            view(groups)
        };
        (name, view_of(screen))
    };
    vec![
        view(NEW_GROUP, new_group::screen),
        view(INVITE, invite::screen),
        view(MY_GROUPS, my_groups::screen),
        view(ENDED, ended::screen),
        view(MISSING, missing::screen),
        (CARD_LINE, view_of(move || card_line::view(groups, receipt))),
        view(PAUSED, in_game::on_pause_card),
        view(OVER_BOARD, in_game::over_board),
        view(BESIDE, standings::beside_board),
        in_group(NEW_ROUND, new_round::screen),
        in_group(STANDINGS, standings::screen),
        in_group(MENU, menu::screen),
        in_group(PODIUM, podium::screen),
    ]
}
