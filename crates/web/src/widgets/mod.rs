//! Parts that more than one screen uses.

mod buttons;
mod card;
mod fruit_icon;
mod icons;
mod notice;

pub use buttons::{button, icon_button, language_button};
pub use card::card;
pub use fruit_icon::fruit_icon;
pub use icons::{Icon, icon};
pub use notice::notice;
