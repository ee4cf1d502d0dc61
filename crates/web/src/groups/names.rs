//! What the shell knows this feature's screens and views by.

/// A group's start screen, and the list on the ordinary one. Each has a part of its own.
pub const LOBBY: &str = "lobby";
pub const CHIPS: &str = "chips";

/// The argument of these two is the form as it has been filled in.
pub const NEW_GROUP: &str = "new-group";
pub const NEW_ROUND: &str = "new-round";
/// Its argument is a group's code.
pub const INVITE: &str = "invite";
pub const MY_GROUPS: &str = "all-groups";
pub const STANDINGS: &str = "group-standings";
pub const MENU: &str = "group-menu";
pub const PODIUM: &str = "group-podium";
pub const SCREENS: [&str; 7] = [NEW_GROUP, NEW_ROUND, INVITE, MY_GROUPS, STANDINGS, MENU, PODIUM];

/// The views of the start screen once a round is over and with no group, and of the game-over card's line.
pub const MISSING: &str = "missing";
pub const ENDED: &str = "ended";
pub const CARD_LINE: &str = "card-line";
/// The views on the pause card, and over the board.
pub const PAUSED: &str = "paused";
pub const OVER_BOARD: &str = "over-board";
/// The view of the panels beside the board.
pub const BESIDE: &str = "beside";
