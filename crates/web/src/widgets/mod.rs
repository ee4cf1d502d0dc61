//! The design system's parts. Their styles are in `page/styles/widgets`.

mod buttons;
mod card;
mod fruit;
mod icons;
mod navigation;
mod notice;
mod sheet;
mod toasts;
mod update;

pub use buttons::{button, icon_button, labelled_button};
pub use card::card;
pub use fruit::{drawn_fruit, fruit};
pub use icons::{Icon, icon};
pub use navigation::navigation;
pub use notice::notice;
pub use sheet::sheet;
pub use toasts::toasts;
pub use update::update_offer;
