//! The design system's parts. Their styles are in `page/styles/widgets`.

mod buttons;
mod card;
mod fruit;
mod icons;
mod navigation;
mod notice;
mod offers;
mod segment;
mod sheet;
mod toasts;

pub use buttons::{button, icon_button, labelled_button};
pub use card::card;
pub use fruit::{drawn_fruit, fruit};
pub use icons::{Icon, icon};
pub use navigation::navigation;
pub use notice::notice;
pub use offers::offers;
pub use segment::segment;
pub use sheet::sheet;
pub use toasts::toasts;
