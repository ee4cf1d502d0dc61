//! Outlined, filled icons on a 24 px grid.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Pause,
    Play,
    Share,
    Calendar,
    Home,
    Close,
    Sound,
    Muted,
    Coin,
    Crown,
    Brush,
    Left,
    Right,
    Plus,
    Bin,
    Photo,
    Trophy,
    Key,
    Shield,
    Undo,
    Friends,
    /// One that a feature draws, so that it is not in the first download: its class, body and lines.
    Own(&'static [&'static str; 3]),
}

pub fn icon(icon: Icon) -> AnyView {
    const SPEAKER: &str = "M3 9.5h3.5L11.5 5v14l-5-4.5H3z";
    let (class, body, lines) = match icon {
        Icon::Pause => ("icon sky", "M6 5h4v14H6zM14 5h4v14h-4z", ""),
        Icon::Play => ("icon leaf", "M7.5 4.5v15l12-7.5z", ""),
        Icon::Share => {
            ("icon sky", "M13 4l8.5 7.5L13 19v-4.5c-5 0-8 1.5-10 5C3.5 13 7 9 13 8.5z", "")
        }
        Icon::Calendar => {
            ("icon berry", "M4 5.5h16V10H4z", "M4 10v10.5h16V10M8.5 3v3m7-3v3M9 15.3l2.2 2.2 4-4.2")
        }
        Icon::Home => ("icon berry", "M2.5 12 12 3.5l9.5 8.5H19v8H5v-8z", "M10 20v-5h4v5"),
        Icon::Close => ("icon", "", "M7 7l10 10M17 7 7 17"),
        Icon::Sound => ("icon leaf", SPEAKER, "M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12"),
        Icon::Muted => ("icon", SPEAKER, "M16 9.5l5 5m0-5-5 5"),
        Icon::Coin => (
            "icon sun",
            "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20",
            "M12 16.5c-7-4.5-3.5-10 0-6.5 3.5-3.5 7 2 0 6.5",
        ),
        Icon::Crown => ("icon sun", "M5 19 3 7l5.5 4.5L12 4l3.5 7.5L21 7l-2 12z", ""),
        Icon::Brush => {
            ("icon berry", "M10 13c-5-1-4 5-7.5 7C9 22 13 18 12 15z", "m10 13 9-10 2.5 2.5L12 15")
        }
        Icon::Left => ("icon", "", "m14.5 5-7 7 7 7"),
        Icon::Right => ("icon", "", "m9.5 5 7 7-7 7"),
        Icon::Plus => ("icon", "", "M12 5v14M5 12h14"),
        Icon::Bin => ("icon berry", "M6 7h12l-1 13H7z", "M4 7h16M9.5 7V4h5v3"),
        Icon::Photo => ("icon sky", "M3 5h18v14H3z", "m3 17 6-6 4 4 2.5-2 5.5 5M16 9h.1"),
        Icon::Trophy => (
            "icon sun",
            "M7 3.5h10V10a5 5 0 0 1-10 0z",
            "M7 5.5H3q0 5.5 4.5 6M17 5.5h4q0 5.5-4.5 6M12 15v5.5m-4 0h8",
        ),
        Icon::Shield => (
            "icon leaf",
            "M12 2.5q4 3 8 3c0 8-2 13-8 16-6-3-8-8-8-16q4 0 8-3",
            "m8.5 11.8 2.5 2.5 4.5-5",
        ),
        Icon::Undo => ("icon", "", "M9 4.5 4 9.5l5 5M4 9.5h10.5a5 5 0 0 1 0 10H11"),
        Icon::Friends => (
            "icon sky",
            "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20.5a6.5 6 0 0 1 13 0z",
            "M16 5a3 3 0 0 1 0 6m2 3.8q4 1.2 4 5.7h-3",
        ),
        Icon::Own(&[class, body, lines]) => (class, body, lines),
        Icon::Key => (
            "icon sun",
            "M8 10.5a5 5 0 1 0 0 10 5 5 0 0 0 0-10",
            "m11.5 12 8.5-8.5M18 6l3 3m-6 0 2 2",
        ),
    };
    view! {
        <svg class=class viewBox="0 0 24 24" aria-hidden="true">
            <path d=body />
            <path d=lines />
        </svg>
    }
    .into_any()
}
