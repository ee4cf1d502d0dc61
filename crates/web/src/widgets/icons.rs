//! Line icons on a 24 px grid.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Pause,
    Home,
    Close,
    Coin,
}

pub fn icon(icon: Icon) -> impl IntoView {
    let (class, path) = match icon {
        Icon::Pause => ("icon bold", "M8.5 6v12M15.5 6v12"),
        Icon::Home => ("icon", "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4V15h4v4.5h4V10"),
        Icon::Close => ("icon", "M7 7l10 10M17 7 7 17"),
        Icon::Coin => (
            "icon coin",
            "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M12 16.5c-7-4.5-3.5-10 0-6.5 3.5-3.5 7 2 0 6.5",
        ),
    };
    view! {
        <svg class=class viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
