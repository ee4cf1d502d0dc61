//! All of the player's groups.

use leptos::prelude::*;
use melonforge_api::groups::link;
use melonforge_play::saves::ListedGroup;

use super::text;
use crate::browser::{address, time};
use crate::groups::names::{MY_GROUPS, NEW_GROUP};
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::shell::sheet;
use crate::ui::{Icon, button, icon, live};

pub fn screen(groups: Groups) -> AnyView {
    let shell = groups.shell;
    let row = move |ListedGroup { code, title, ends_at, .. }| {
        view! {
            <li>
                <button type="button" on:click=move |_| address::visit(&link(&shell.site.page, &code))>
                    {icon(Icon::Friends)}
                    <span>
                        <bdi translate="no">{title}</bdi>
                        <small>{live::text(move || shared::time_left(ends_at - time::now() as i64))}</small>
                    </span>
                    {icon(Icon::Right)}
                </button>
            </li>
        }
    };
    let list = shell.saves().groups.get().clone();
    let body = view! {
        <ul class="scroll group-list">{list.into_iter().map(row).collect_view()}</ul>
        {button("", text::ANOTHER_GROUP, move || shell.open_screen(NEW_GROUP))}
    };
    sheet(shell, MY_GROUPS, shared::MY_GROUPS, body.into_any())
}
