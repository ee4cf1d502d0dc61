//! What every screen is made of: widgets, the built-in fruit, and the two languages.

pub mod art;
mod buttons;
mod card;
mod downloads;
mod fruit;
mod icons;
pub mod invitation;
pub mod language;
pub mod live;
mod paste_field;
mod progress;
mod question;
mod score_row;
mod segment;
pub mod sharing;
mod state;
mod waiters;
pub mod words;

pub use buttons::{button, icon_button, labelled_button, offer};
pub use card::card;
pub use downloads::{Download, Downloads};
pub use fruit::{badged_fruit, drawn_fruit, skinned_fruit};
pub use icons::{Icon, icon};
pub use language::Phrase;
pub(crate) use language::phrases;
pub use paste_field::paste_field;
pub use progress::progress_bar;
pub use question::asking_first;
pub use score_row::{ScoreRow, score_row};
pub use segment::segment;
pub use state::{Changes, Stored, Watched};
pub use waiters::Waiters;
