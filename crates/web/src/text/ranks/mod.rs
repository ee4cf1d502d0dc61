//! What the leaderboards say. A pair of strings goes before and after a number or a name.

pub(super) mod chinese;
pub(super) mod english;

use melonforge_api::Window;

pub struct WindowText {
    pub name: &'static str,
    pub footer: &'static str,
    pub footer_on_device: &'static str,
    /// On the game-over card, around a rank.
    pub place: [&'static str; 2],
}

pub struct RanksText {
    pub title: &'static str,
    pub window: &'static str,
    pub windows: [WindowText; 4],
    pub nickname: &'static str,
    pub default_name: &'static str,
    pub name_saved: &'static str,
    pub name_later: &'static str,
    pub name_next_game: &'static str,
    pub you: &'static str,
    pub loading: &'static str,
    pub no_rows: &'static str,
    pub substitute: &'static str,
    pub partial: &'static str,
    pub checked_here: &'static str,
    pub checking: &'static str,
    pub verified: &'static str,
    pub false_row: &'static str,
    pub unverified: &'static str,

    pub sending: &'static str,
    pub no_daily_board: &'static str,
    pub out_of_date: &'static str,
    pub unranked: &'static str,
    pub retry: &'static str,
    pub waiting: [&'static str; 2],
    pub set_aside: [&'static str; 2],

    pub recovery_code: &'static str,
    pub recovery_help: &'static str,
    pub own_code: &'static str,
    pub copy: &'static str,
    pub copied: &'static str,
    pub copy_by_hand: &'static str,
    pub have_a_code: &'static str,
    pub enter_code: &'static str,
    pub use_code: &'static str,
    pub not_a_code: &'static str,
    pub same_code: &'static str,
    pub unknown_code: &'static str,
    pub play_as: [&'static str; 2],
    pub back_to: [&'static str; 2],
    pub replace_warning: &'static str,
    pub replace: &'static str,
    pub cancel: &'static str,
    pub not_replaced: &'static str,
    pub recovered: &'static str,

    pub unreachable: &'static str,
    pub too_slow: &'static str,
    pub garbled: &'static str,
    pub error: [&'static str; 2],
    pub busy: &'static str,
    pub no_storage: &'static str,
    pub too_often: &'static str,
    pub not_found: &'static str,
    pub daily_withheld: &'static str,
    pub refused: &'static str,
    pub server_is_older: &'static str,
    pub wrong_player: &'static str,
    pub conflict: &'static str,
    pub too_long: &'static str,
    pub not_proved: &'static str,
}

impl RanksText {
    pub fn of(&self, window: Window) -> &WindowText {
        &self.windows[window as usize]
    }
}
