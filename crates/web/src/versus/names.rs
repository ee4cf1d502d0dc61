//! What the shell knows this feature's screens and views by.

/// Its argument is what has been chosen so far. The part and its worker have this name too.
pub const SETUP: &str = "versus";
/// Its argument is the id of a kept match.
pub const MATCH: &str = "match";
/// Its argument is an online match's code, or says how one is to be come by.
pub const ONLINE: &str = "online";
/// The clock over a sprint that is played alone.
pub const SPRINT_CLOCK: &str = "sprint-clock";

/// The address at which `page` opens with an online match on its screen.
pub fn online_address(page: &str, code: &str) -> String {
    [page, "#", ONLINE, "=", code].concat()
}
