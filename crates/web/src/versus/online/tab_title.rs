//! The tab's title, which tells a player who has gone to another tab that they are waited for.

use super::text;
use crate::browser::page;
use crate::ui::Stored;

/// Holds the tab's own title while it shows the call.
#[derive(Clone, Copy, Default)]
pub struct TabTitle(Stored<Option<String>>);

impl TabTitle {
    pub fn update(self, match_needs_player: bool) {
        let (is_calling, mut own) = (match_needs_player && page::is_hidden(), self.0.write());
        if is_calling && own.is_none() {
            *own = Some(page::title());
            page::set_title(text::COME_BACK.get());
        } else if let Some(own) = own.take_if(|_| !is_calling) {
            page::set_title(&own);
        }
    }
}
