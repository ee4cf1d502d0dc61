//! The built page, put together as a site or as one file.

mod bundle;
mod html;
mod single_file;
pub mod site;

pub use single_file::single_file;
