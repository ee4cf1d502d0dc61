//! A group's link, to copy, to send or to scan.

use leptos::prelude::*;
use melonforge_api::groups::link;

use super::text;
use crate::browser::address;
use crate::groups::names::INVITE;
use crate::groups::state::Groups;
use crate::shell::sheet;
use crate::ui::{button, invitation};

pub fn screen(groups: Groups) -> AnyView {
    let (shell, site) = (groups.shell, &groups.shell.site);
    let code = shell.screen_argument(INVITE).unwrap_or_default();
    let listed =
        shell.saves().groups.get().iter().find(|it| it.code == code).map(|it| it.title.clone());
    let title =
        listed.or(groups.group.get_untracked().map(|it| it.title.clone())).unwrap_or_default();
    let (shared, own) = (link(site.page_for_others(), &code), link(&site.page, &code));

    let sent_title = title.clone();
    let ways =
        invitation::ways(shared.clone(), move || sent_title.clone(), text::LINK, text::LINK_HELP);
    let open =
        site.group.is_none().then(|| button("", text::OPEN_GROUP, move || address::visit(&own)));
    let body = view! {
        {invitation::view(&shared, title.into_any())}
        <div class="ways">{ways} {open}</div>
    };
    sheet(shell, INVITE, text::INVITE_FRIENDS, body.into_any())
}
