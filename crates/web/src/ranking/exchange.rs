//! One request and its reply, with a second try after a passing fault.

use melonforge_api::{Problem, RUN_INTERVAL_MS};

use super::Failure;
use crate::browser::http::Request;
use crate::browser::page;

/// How many ms a reply may take.
pub const READ_PATIENCE: i32 = 15_000;
/// A game may wait its turn before it is verified.
pub const WRITE_PATIENCE: i32 = 45_000;

/// The pause before a second try, in ms.
pub const READ_PAUSE: i32 = 700;
pub const WRITE_PAUSE: i32 = RUN_INTERVAL_MS as i32;
/// A player who would have to wait longer than this is told so at once.
const LONGEST_PAUSE: i32 = 10_000;

/// The body of a successful reply.
pub async fn exchange(request: &Request<'_>, pause: i32) -> Result<String, Failure> {
    let mut tried_before = false;
    loop {
        let reply = request.send().await?;
        let failure = match (reply.status, serde_json::from_str(&reply.text)) {
            (200..300, _) => return Ok(reply.text),
            (status, Ok(Problem { code, .. })) => Failure::Problem(status, code),
            (status, Err(_)) => Failure::Status(status),
        };
        let pause = pause.max(i32::from(reply.retry_after.unwrap_or(0)) * 1000);
        if tried_before || !failure.is_passing() || pause > LONGEST_PAUSE {
            return Err(failure);
        }
        tried_before = true;
        page::sleep(pause).await;
    }
}
