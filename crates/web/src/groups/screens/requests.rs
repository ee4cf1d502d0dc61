//! Requests about a group that a player waits for.

use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;

use crate::groups::state::Groups;

impl Groups {
    /// A request about this page's group, as the player. `path` comes after its code.
    pub async fn ask(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
    ) -> Result<String, Failure> {
        self.shell
            .call_server(method, &["groups/", self.code(), path].concat(), body, Patience::QUICK)
            .await
    }
}
