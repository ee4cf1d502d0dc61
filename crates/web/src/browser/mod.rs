//! The browser's services, each behind one module.

pub mod canvas;
pub mod page;
pub mod random;
pub mod storage;
