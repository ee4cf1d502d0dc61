//! What the page suggests and leaves to the player: one bar at a time, and none during play.

use leptos::prelude::*;

use super::{Icon, button, icon_button};
use crate::app::{App, Phase, Sheet};
use crate::browser::address;
use crate::live;
use crate::text::Phrase;

struct Offer {
    class: &'static str,
    /// Reactive.
    applies: fn(App, Phase) -> bool,
    words: Phrase,
    accept: (Phrase, fn(App)),
    dismiss: Option<fn(App)>,
}

/// The most pressing first.
static OFFERS: [Offer; 3] = [
    // A reload keeps the game in progress, but it is the player who chooses when.
    Offer {
        class: "update",
        applies: |app, phase| app.update_ready.get() && phase != Phase::Playing,
        words: |text| text.update_ready,
        accept: (|text| text.update, |_| address::reload()),
        dismiss: Some(|app| app.update_ready.set(false)),
    },
    Offer {
        class: "other-tab",
        applies: |app, phase| phase == Phase::Start && app.elsewhere.get().is_some(),
        words: |text| text.game_elsewhere,
        accept: (|text| text.play_here, App::play_here),
        dismiss: None,
    },
    Offer {
        class: "safe",
        applies: |app, _| app.backup_offered.get(),
        words: |text| text.backup.offer,
        accept: (|text| text.backup.accept, |app| app.sheet.set(Some(Sheet::Backup))),
        dismiss: Some(|app| app.backup_offered.set(false)),
    },
];

pub fn offers(app: App) -> impl IntoView {
    let first = live::steady(move || {
        let phase = app.phase.get();
        let is_free =
            phase != Phase::Watching && app.sheet.get().is_none() && app.notice.get().is_none();
        let place = OFFERS.iter().position(|offer| is_free && (offer.applies)(app, phase));
        place.unwrap_or(OFFERS.len()) as u32
    });
    live::part(move || OFFERS.get(first.get() as usize).map(|offer| bar(app, offer)))
}

fn bar(app: App, offer: &Offer) -> AnyView {
    view! {
        <div class=["notice offer ", offer.class].concat()>
            <p>{app.say(offer.words)}</p>
            {button(app, "pill primary", offer.accept.0, offer.accept.1)}
            {offer.dismiss.map(|dismiss| icon_button(app, Icon::Close, |text| text.dismiss, dismiss))}
        </div>
    }
    .into_any()
}
