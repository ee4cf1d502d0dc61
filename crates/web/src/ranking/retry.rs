//! A timer for trying again, which waits twice as long after each failure.

use leptos::prelude::*;

use crate::browser::page;

/// So that a server which has come back is noticed within two minutes.
const LONGEST_MS: i32 = 120_000;

#[derive(Clone, Copy, Default)]
pub struct Retry(StoredValue<State>);

#[derive(Clone, Copy, Default)]
struct State {
    last_wait: i32,
    /// Counts timers, so that only the latest has any effect.
    timer: u32,
    is_set: bool,
}

impl Retry {
    /// Has `work` done later, in place of whatever was set before.
    pub fn set(self, first_wait: i32, work: impl FnOnce() + 'static) {
        let State { last_wait, timer, .. } = self.0.get_value();
        let (wait, timer) = ((2 * last_wait).clamp(first_wait, LONGEST_MS), timer + 1);
        self.0.set_value(State { last_wait: wait, timer, is_set: true });
        page::after(wait, move || {
            if self.0.get_value().timer == timer {
                self.0.write_value().is_set = false;
                work();
            }
        });
    }

    /// After a success.
    pub fn clear(self) {
        self.0.set_value(State { timer: self.0.get_value().timer + 1, ..State::default() });
    }

    pub fn is_set(self) -> bool {
        self.0.get_value().is_set
    }
}
