//! How long to wait before trying again: twice as long after each failure.

/// So that a server which has come back is noticed within two minutes.
const LONGEST_MS: i32 = 120_000;

#[derive(Clone, Copy, Default)]
pub struct Backoff {
    last_wait: i32,
}

impl Backoff {
    /// The wait in ms after one more failure.
    pub fn next_wait(&mut self, first_wait: i32) -> i32 {
        self.last_wait = (2 * self.last_wait).max(first_wait).min(LONGEST_MS);
        self.last_wait
    }
}
