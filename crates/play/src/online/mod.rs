//! Talking to servers that may be slow, down or wrong. No game ever waits for any of this.

mod backoff;
mod career;
pub mod exchange;
mod failure;
mod order;
mod queue;

pub use backoff::Backoff;
pub use career::sync_career;
pub use failure::Failure;
pub use order::{Order, Verdict};
pub use queue::{Next, Queue, Standing};
