//! Requests about a group that a player waits for.

use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;

use crate::groups::state::Groups;
use crate::shell::Server;

impl Groups {
    /// A request to the server, as the player. `path` comes after `api/`.
    pub async fn call(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
        patience: Patience,
    ) -> Result<String, Failure> {
        let url = self.shell.site.server().ok_or(Failure::Unreachable)?;
        let secret = &self.shell.stored_player().secret;
        Server { url, secret }.call(method, path, body, patience).await
    }

    /// The same about this page's group. `path` comes after its code.
    pub async fn ask(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
    ) -> Result<String, Failure> {
        self.call(method, &["groups/", self.code(), path].concat(), body, Patience::QUICK).await
    }
}
