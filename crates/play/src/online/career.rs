//! Joins a career with a server's copy, and sends it only when the server may lack some of it.

use melonforge_api::career::{CAREER_VERSION, Career};

use super::exchange::{Network, Patience, Request, exchange};
use super::failure::Failure;

/// Gives the server's copy once that has all of `ours`. `server` ends in a slash, and `last_reply` is
/// what the last call gave.
pub async fn sync_career(
    network: &impl Network,
    server: &str,
    secret: &str,
    ours: &Career,
    last_reply: Option<&Career>,
) -> Result<Career, Failure> {
    let url = &[server, "api/me/career"].concat();
    if last_reply == Some(ours) {
        let theirs = call(network, url, secret, None).await?;
        let mut joined = theirs.clone();
        joined.join(ours.clone());
        // Otherwise the server has lost some of it, as when its database was restored.
        if joined == theirs {
            return Ok(theirs);
        }
    }
    call(network, url, secret, Some(ours)).await
}

async fn call(
    network: &impl Network,
    url: &str,
    secret: &str,
    sent: Option<&Career>,
) -> Result<Career, Failure> {
    let json = sent.map(|career| serde_json::to_string(career).expect("a career is plain data"));
    let request = Request {
        method: if sent.is_some() { "POST" } else { "GET" },
        url,
        secret: Some(secret),
        key: None,
        body: json.as_deref().map(|json| ("application/json", json)),
        patience: Patience::QUICK,
    };
    let career = serde_json::from_str::<Career>(&exchange(network, &request).await?);
    career.ok().filter(|career| career.version <= CAREER_VERSION).ok_or(Failure::Garbled)
}
