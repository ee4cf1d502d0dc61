//! Skins: from a picture's pixels to a sprite and the circles that it collides by, and the pack
//! that holds eleven of them. It has no codecs and does no I/O, so the command line and the page
//! run the same pipeline.
//!
//! ```
//! use melonforge_game::Tier;
//! use melonforge_skin::{Recipe, RgbaImage, make};
//!
//! let in_oval = |x: u32, y: u32| x.abs_diff(60).pow(2) + 4 * y.abs_diff(60).pow(2) < 2500;
//! let paint = |x, y| if in_oval(x, y) { [200, 40, 40, 255] } else { [255; 4] }.into();
//! let made = make(RgbaImage::from_fn(120, 120, paint), Tier::LARGEST, &Recipe::default())?;
//! assert!(made.accuracy.iou > 0.95);
//! # Ok::<(), melonforge_skin::Blank>(())
//! ```

#![deny(clippy::disallowed_types)]
#![warn(missing_docs)]

mod accuracy;
mod cutout;
mod disc;
mod error;
mod fit;
mod grid;
mod input;
mod make;
mod names;
mod pack;
mod pixels;
mod preview;
mod recipe;
mod sprite;

pub use accuracy::{Accuracy, MAX_SPILL};
pub use cutout::Cut;
pub use error::Blank;
pub use fit::{Rescue, greedy_cover};
pub use image::RgbaImage;
pub use input::{Kind, MAX_PICTURE_BYTES, MAX_PIXELS};
pub use make::{Made, make};
pub use names::{MAX_NAME_CHARS, name_from_file, natural_order, tidy_name};
pub use pack::{Art, FORMAT, Image, MAX_PACK_BYTES, Pack, PackError};
pub use pixels::{shrink, working_size};
pub use preview::preview;
pub use recipe::{Recipe, Shape};
pub use sprite::{SPAN, WEBP_QUALITY, sprite_side};
