//! A timer for trying again, which waits twice as long after each failure.

use melonforge_play::online::Backoff;

use crate::browser::page;
use crate::ui::Stored;

#[derive(Clone, Copy, Default)]
pub struct Retry(Stored<State>);

#[derive(Clone, Copy, Default)]
struct State {
    backoff: Backoff,
    /// Counts timers, so that only the latest has any effect.
    timer: u32,
    is_set: bool,
}

impl Retry {
    /// Has `work` done later, in place of whatever was set before.
    pub fn set(self, first_wait: i32, work: Box<dyn FnOnce()>) {
        let State { mut backoff, timer, .. } = self.0.get();
        let (wait, timer) = (backoff.next_wait(first_wait), timer + 1);
        self.0.set(State { backoff, timer, is_set: true });
        page::after(wait, move || {
            if self.0.get().timer == timer {
                self.0.write().is_set = false;
                work();
            }
        });
    }

    /// Cancels the timer, and makes the next wait the first again.
    pub fn clear(self) {
        self.0.set(State { timer: self.0.get().timer + 1, ..State::default() });
    }

    pub fn is_set(self) -> bool {
        self.0.get().is_set
    }
}
