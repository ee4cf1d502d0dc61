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
//! # Ok::<(), melonforge_skin::Unusable>(())
//! ```

#![deny(clippy::disallowed_types)]
#![warn(missing_docs)]

mod accuracy;
mod cutout;
mod disc;
mod error;
mod fit;
mod grid;
mod hints;
mod input;
mod make;
mod names;
mod pack;
mod pixels;
mod preview;
mod recipe;
mod sprite;
mod sticker;
mod upright;
mod window;

pub use accuracy::{Accuracy, MAX_SPILL};
pub use cutout::{Cut, Cutter, Matte};
pub use error::Unusable;
pub use fit::{Rescue, greedy_cover};
pub use hints::{Area, MAX_POINTS, Point, Stroke, axes};
pub use image::RgbaImage;
pub use input::{Kind, MAX_PICTURE_BYTES, MAX_PIXELS, has_undefined_variable};
pub use make::{Made, close_up, finish, make, matte};
pub use names::{MAX_NAME_CHARS, name_from_file, natural_order, tidy_name};
pub use pack::{Art, FORMAT, Image, MAX_PACK_BYTES, Pack, PackError};
pub use pixels::working_size;
pub use preview::preview;
pub use recipe::{Recipe, Rim, Shape};
pub use sprite::{SPAN, WEBP_QUALITY, sprite_side};
pub use sticker::rim_colour;
pub use upright::{Chunk, Upright};
pub use window::Window;
