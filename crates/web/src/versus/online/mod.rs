//! The screen of an online match, from an invitation or a search to the result.

mod cards;
mod current;
mod emotes;
mod finding;
mod following;
mod lobby;
mod messages;
mod playing;
mod purpose;
mod seats;
mod text;

use leptos::prelude::*;

use crate::ui::live;
use current::Showing;
pub use current::Online;
pub use purpose::Purpose;

pub fn screen(online: Online) -> AnyView {
    let view = move || {
        let showing = online.showing.get();
        Some(untrack(|| match showing {
            Showing::CodeForm => finding::code_form(online),
            Showing::Search => finding::search(online),
            Showing::Lobby => lobby::view(online),
            Showing::Boards => playing::view(online),
            Showing::Message(message) => messages::view(online, message),
        }))
    };
    live::view(view).into_any()
}
