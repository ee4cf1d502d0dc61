//! A group's link, to copy, to send or to scan.

use leptos::prelude::*;
use melonforge_api::groups::link;
use qrcode::{Color, QrCode};

use super::text;
use crate::browser::{address, sharing as system};
use crate::groups::names::INVITE;
use crate::groups::state::Groups;
use crate::shell::sheet;
use crate::ui::{button, sharing};

/// The blank modules around a QR code, without which scanners miss it.
const QUIET_ZONE: usize = 4;

pub fn screen(groups: Groups) -> AnyView {
    let (shell, site) = (groups.shell, &groups.shell.site);
    let code = shell.screen_argument(INVITE).unwrap_or_default();
    let listed =
        shell.saves().groups.get().iter().find(|it| it.code == code).map(|it| it.title.clone());
    let title =
        listed.or(groups.group.get_untracked().map(|it| it.title.clone())).unwrap_or_default();
    // Nobody else can open a file on this disk, but they can open its server's own page.
    let page = site.server().filter(|_| site.page.starts_with("file:")).unwrap_or(&site.page);
    let (shared, own) = (link(page, &code), link(&site.page, &code));

    let (can_send, sent) = (system::can_send_link(&shared), (title.clone(), shared.clone()));
    let send = can_send
        .then(|| button("primary", text::SEND_LINK, move || system::send_link(&sent.0, &sent.1)));
    let open = site.group.is_none().then(|| {
        button(if can_send { "" } else { "primary" }, text::OPEN_GROUP, move || {
            address::visit(&own)
        })
    });
    let body = view! {
        <figure class="invitation">{qr_code(&shared)} <figcaption dir="auto" translate="no">{title}</figcaption></figure>
        <div class="ways">{send} {sharing::link(shared.clone(), text::LINK, text::LINK_HELP)} {open}</div>
    };
    sheet(shell, INVITE, text::INVITE_FRIENDS, body.into_any())
}

fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::new(link).ok()?;
    let (width, side) = (code.width(), code.width() + 2 * QUIET_ZONE);
    let dark =
        code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let module = |(place, _)| {
        format!("M{} {}h1v1h-1z", place % width + QUIET_ZONE, place / width + QUIET_ZONE)
    };
    let path: String = dark.map(module).collect();
    let view = view! {
        <svg role="img" aria-label=text::QR_CODE.live() viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
    };
    Some(view.into_any())
}
