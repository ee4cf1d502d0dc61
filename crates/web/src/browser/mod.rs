//! The browser's services, each behind one module.

pub mod address;
pub mod audio;
pub mod canvas;
pub mod codecs;
pub mod database;
pub mod files;
pub mod gamepads;
pub mod history;
pub mod http;
pub mod image;
pub mod in_app;
pub mod loader;
pub mod memory;
pub mod offline;
pub mod page;
pub mod photo;
pub mod picture;
pub mod random;
pub mod sharing;
pub mod socket;
pub mod storage;
pub mod time;
pub mod worker;
