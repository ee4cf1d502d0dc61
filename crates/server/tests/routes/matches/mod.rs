//! Online matches. One suite runs on each way in which a player's drops can reach the other.

/// Makes a test for each [`Relay`](venue::Relay) of each function that takes a [`Venue`](venue::Venue).
macro_rules! on_every_relay {
    ($($test:ident),* $(,)?) => {
        on_every_relay!(@module sqlite, Sqlite, $($test),*);
        on_every_relay!(@module postgres, Postgres, $($test),*);
        on_every_relay!(@module two_servers, TwoServers, $($test),*);
    };
    (@module $name:ident, $relay:ident, $($test:ident),*) => {
        mod $name {
            use crate::matches::venue::{Relay, Venue};
            $(#[test] fn $test() { super::$test(&Venue::new(Relay::$relay)) })*
        }
    };
}

mod holds;
mod invitations;
mod limits;
mod loot;
mod misconduct;
mod playing;
mod quick;
mod sweeping;
mod venue;
