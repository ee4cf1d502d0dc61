//! A link as a QR code, with a caption.

use leptos::prelude::*;
use qrcode::{Color, QrCode};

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
