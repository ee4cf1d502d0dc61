//! Which of its views the online screen has.

use leptos::prelude::*;

use super::{Online, Showing, code_form, lobby, messages, playing, search};
use crate::ui::live;

pub fn view(online: Online) -> AnyView {
    let view = move || {
        let showing = online.showing.get();
        Some(untrack(|| match showing {
            Showing::CodeForm => code_form::view(online),
            Showing::Search => search::view(online),
            Showing::Lobby => lobby::view(online),
            Showing::Boards => playing::view(online),
            Showing::Message(message) => messages::view(online, message),
        }))
    };
    live::view(view).into_any()
}
