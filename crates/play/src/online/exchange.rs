//! One request and its reply, with a second try after a passing fault.

use melonforge_api::{Code, RUN_INTERVAL_MS};
use serde::Deserialize;

use super::failure::Failure;

/// A player who would have to wait longer than this many ms is told so at once.
const LONGEST_PAUSE: i32 = 10_000;

/// How long a request is given, in ms.
#[derive(Clone, Copy)]
pub struct Patience {
    /// For the whole reply.
    pub reply: i32,
    /// Before a second try.
    pub pause: i32,
}

impl Patience {
    pub const QUICK: Self = Self { reply: 15_000, pause: 700 };
    /// A game may wait its turn before it is verified, and two may not follow each other closely.
    pub const FOR_A_GAME: Self = Self { reply: 45_000, pause: RUN_INTERVAL_MS as i32 };
    /// A skin may be megabytes, on a phone's slow uplink.
    pub const FOR_A_SKIN: Self = Self { reply: 150_000, pause: 2000 };
}

pub struct Request<'a> {
    pub method: &'static str,
    pub url: &'a str,
    /// Sent as `Authorization: Bearer`.
    pub secret: Option<&'a str>,
    /// Sent as `Idempotency-Key`.
    pub key: Option<&'a str>,
    /// Its media type and its text.
    pub body: Option<(&'static str, &'a str)>,
    pub patience: Patience,
}

pub struct Reply {
    pub status: u16,
    /// `Retry-After`, in seconds.
    pub retry_after: Option<u16>,
    pub text: String,
}

/// What is needed here of a [`melonforge_api::Problem`].
#[derive(Deserialize)]
struct Problem {
    code: Code,
}

impl Reply {
    /// Its body, if it is a success.
    pub fn body(self) -> Result<String, Failure> {
        match (self.status, serde_json::from_str(&self.text)) {
            (200..300, _) => Ok(self.text),
            (status, Ok(Problem { code })) => Err(Failure::Problem(status, code)),
            (status, Err(_)) => Err(Failure::Status(status)),
        }
    }
}

pub trait Network {
    fn send(&self, request: &Request) -> impl Future<Output = Result<Reply, Failure>>;
    fn sleep(&self, milliseconds: i32) -> impl Future<Output = ()>;
}

/// The body of a successful reply.
pub async fn exchange(network: &impl Network, request: &Request<'_>) -> Result<String, Failure> {
    let mut tried_before = false;
    loop {
        let reply = network.send(request).await?;
        let pause = request.patience.pause.max(i32::from(reply.retry_after.unwrap_or(0)) * 1000);
        let failure = match reply.body() {
            Ok(text) => return Ok(text),
            Err(failure) => failure,
        };
        if tried_before || !failure.is_passing() || pause > LONGEST_PAUSE {
            return Err(failure);
        }
        tried_before = true;
        network.sleep(pause).await;
    }
}
