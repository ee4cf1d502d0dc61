//! When to open a match's socket, and when to give up on one. Times are in ms.

use melonforge_api::matches::Closing;

/// A server speaks at least once a second. After this long its socket is taken for dead, which a browser may not notice for minutes.
const DEAD: f64 = 3000.0;
/// How long one may take to open and be answered.
const OPENING: f64 = 6000.0;
/// The pause before the next try doubles from the first to the longest. It is short, since a match waits.
const FIRST_PAUSE: f64 = 125.0;
const LONGEST_PAUSE: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Resting {
        until: f64,
    },
    Opening {
        since: f64,
    },
    Open {
        heard_at: f64,
    },
    /// Trying again by itself would not help.
    Ended(Closing),
}

pub struct Connection {
    state: State,
    /// Since it was last answered.
    failures: u32,
}

impl Default for Connection {
    fn default() -> Self {
        Self { state: State::Resting { until: f64::MIN }, failures: 0 }
    }
}

impl Connection {
    /// True if a socket is to be opened now, in place of any other. A page that is out of sight opens
    /// none, or it would take the seat from the tab that is being played.
    pub fn is_due(&mut self, now: f64, is_hidden: bool) -> bool {
        match self.state {
            State::Opening { since } if (now - since).abs() > OPENING => self.lose(now),
            State::Open { heard_at } if (now - heard_at).abs() > DEAD => self.lose(now),
            _ => {}
        }
        let has_rested = |until: f64| now >= until || until - now > LONGEST_PAUSE;
        let is_due =
            !is_hidden && matches!(self.state, State::Resting { until } if has_rested(until));
        if is_due {
            self.state = State::Opening { since: now };
        }
        is_due
    }

    /// Whether the socket that there is, if any, is still wanted.
    pub fn wants_socket(&self) -> bool {
        matches!(self.state, State::Opening { .. } | State::Open { .. })
    }

    /// Whether more than a blip has kept it from the server.
    pub fn keeps_failing(&self) -> bool {
        self.failures > 1
    }

    pub fn ending(&self) -> Option<Closing> {
        if let State::Ended(why) = self.state { Some(why) } else { None }
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.state, State::Open { .. })
    }

    pub(super) fn hear(&mut self, now: f64) {
        (self.state, self.failures) = (State::Open { heard_at: now }, 0);
    }

    pub(super) fn lose(&mut self, now: f64) {
        if self.wants_socket() {
            let pause = FIRST_PAUSE * f64::from(1u32 << self.failures.min(8));
            self.state = State::Resting { until: now + pause.min(LONGEST_PAUSE) };
            self.failures += 1;
        }
    }

    pub(super) fn end(&mut self, why: Closing) {
        self.state = State::Ended(why);
    }
}
