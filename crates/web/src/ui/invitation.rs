//! A link to a group or a match: its QR code, with a caption, and the buttons that pass it on.

use leptos::prelude::*;
use qrcode::{Color, QrCode};

use super::sharing::link_with_class;
use super::{Phrase, button};
use crate::browser::sharing;

super::phrases! {
    QR_CODE: "QR code of the link" "链接的二维码";
    SEND_LINK: "Send link" "发送链接";
}

/// The blank modules around a QR code, without which scanners miss it.
const QUIET_ZONE: usize = 4;

pub fn view(link: &str, caption: AnyView) -> AnyView {
    view! {
        <figure class="invitation">{qr_code(link)} <figcaption dir="auto" translate="no">{caption}</figcaption></figure>
    }
    .into_any()
}

/// Sending it is the main action, or copying it where the system has no share sheet for links.
pub fn ways(
    link: String,
    title: impl Fn() -> String + 'static,
    label: Phrase,
    help: Phrase,
) -> AnyView {
    let can_send = sharing::can_send_link(&link);
    let copy =
        link_with_class(if can_send { "" } else { "primary" }, link.clone(), label, help.live());
    let send = move || sharing::send_link(&title(), &link);
    (can_send.then(|| button("primary", SEND_LINK, send)), copy).into_any()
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
        <svg role="img" aria-label=QR_CODE.live() viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
    };
    Some(view.into_any())
}
