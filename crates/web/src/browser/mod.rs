//! The browser's services, each behind one module.

pub mod audio;
pub mod canvas;
pub mod codecs;
pub mod database;
pub mod files;
pub mod image;
pub mod page;
pub mod picture;
pub mod random;
pub mod storage;
pub mod worker;
