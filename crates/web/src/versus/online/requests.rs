//! Getting a match's code from the server, by inviting or by searching for a stranger.

use melonforge_api::matches::{NewMatch, Pairing, Search};
use melonforge_game::{Format, Mode};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;

use super::{Message, Online, Purpose, Showing};
use crate::browser::{page, time};
use crate::shell::Server;

const SEARCH_ROUTE: &str = "matches/quick";
/// A search asks this often, in ms.
const SEARCH_INTERVAL: i32 = 1000;

/// Each of these replies has the match's `code`.
pub async fn ask(
    online: Online,
    method: &'static str,
    path: &str,
    body: Option<String>,
) -> Result<Option<String>, Failure> {
    online.shell.saves().identity.put_to_use();
    Server::parse(online.shell.call_server(method, path, body, Patience::QUICK).await)
        .map(|Pairing { code }| code)
}

pub async fn invite(online: Online, visit: u32, format: Format, mode: Mode) {
    let wanted = NewMatch { format, mode, group: online.shell.site.group.clone() };
    let reply = ask(online, "POST", "matches", Server::body(&wanted)).await;
    match reply {
        _ if online.visit.get() != visit => {}
        Ok(Some(code)) => online.go_to(Purpose::Invite(format, mode), code),
        _ => online.showing.set(Showing::Message(Message::NotInvited(reply.err()))),
    }
}

/// It goes on under a match against the computer, but not while the page is hidden, when nobody could play.
pub async fn keep_searching(online: Online, visit: u32, format: Format, mode: Mode) {
    let since = time::now();
    online.is_live.set(true);
    while online.visit.get() == visit {
        online.seconds_searched.set_if_new(((time::now() - since) / 1000.0) as u32);
        if !page::is_hidden() {
            let wanted = Search { format, mode, name: online.shell.stored_player().name };
            match ask(online, "POST", SEARCH_ROUTE, Server::body(&wanted)).await {
                _ if online.visit.get() != visit => break,
                Ok(Some(code)) => return online.go_to(Purpose::Search(format, mode), code),
                reply => online.is_live.set_if_new(reply.is_ok()),
            }
        }
        page::sleep(SEARCH_INTERVAL).await;
    }
    _ = ask(online, "DELETE", SEARCH_ROUTE, None).await;
}
