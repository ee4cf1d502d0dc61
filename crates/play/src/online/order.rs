//! A forge action on its way to a server, until it is known what came of it.
//!
//! A request with no reply may have been carried out. The server keeps the first answer that it gave
//! under each `Idempotency-Key`, so asking again under the same key finds out, and cannot act twice.

use std::cell::Cell;

use melonforge_api::Code;
use melonforge_api::forge::route;
use melonforge_forge::action::Salvage;
use melonforge_forge::{Action, Outcome};

use super::exchange::{Network, Patience, Request};
use super::failure::Failure;

pub struct Order {
    server: String,
    secret: String,
    key: String,
    action: Action,
    tries: Cell<u32>,
    is_cancelled: Cell<bool>,
}

/// What has come of an order, for certain.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    Done(Box<Outcome>),
    /// Nothing was changed.
    Refused(Failure),
    /// It was cancelled in time, and can no longer be carried out.
    Cancelled,
}

impl Order {
    /// `server` ends in a slash. `key` has never been used.
    pub fn new(server: &str, secret: &str, key: String, action: Action) -> Self {
        let (tries, is_cancelled) = Default::default();
        Self { server: server.into(), secret: secret.into(), key, action, tries, is_cancelled }
    }

    /// Has later tries stop it, unless it has been carried out already.
    pub fn cancel(&self) {
        self.is_cancelled.set(true);
    }

    /// One try, which may overlap another. An error leaves the question open, and says why.
    pub async fn try_to_settle(&self, network: &impl Network) -> Result<Verdict, Failure> {
        self.tries.set(self.tries.get() + 1);
        if self.is_cancelled.get() && self.use_up_key(network).await? {
            return Ok(Verdict::Cancelled);
        }
        match self.send(network, &self.action).await {
            Ok(reply) => serde_json::from_str(&reply).map(Verdict::Done).or(Err(Failure::Garbled)),
            Err(Failure::Problem(_, Code::KeyReused)) => Ok(Verdict::Cancelled),
            // The rules' refusal is the key's answer.
            Err(refusal @ Failure::Problem(409, _)) => Ok(Verdict::Refused(refusal)),
            // This try was turned away unread, which says nothing of any other.
            Err(refusal @ (Failure::Problem(400..500, _) | Failure::Status(400..500)))
                if self.tries.get() == 1 =>
            {
                Ok(Verdict::Refused(refusal))
            }
            Err(failure) => Err(failure),
        }
    }

    /// Sends, under the order's key, an action that is always refused. Only the first request with a
    /// key counts, so true means that the order never will.
    async fn use_up_key(&self, network: &impl Network) -> Result<bool, Failure> {
        let nothing = Action::Salvage(Salvage { items: Vec::new(), revision: None });
        match self.send(network, &nothing).await {
            Err(Failure::Problem(_, Code::NothingToTake)) => Ok(true),
            Err(Failure::Problem(_, Code::KeyReused)) => Ok(false),
            reply => Err(reply.err().unwrap_or(Failure::Garbled)),
        }
    }

    async fn send(&self, network: &impl Network, action: &Action) -> Result<String, Failure> {
        let body = serde_json::to_string(action).expect("an action is plain data");
        let request = Request {
            method: "POST",
            url: &[&self.server, "api/", route(action)].concat(),
            secret: Some(&self.secret),
            key: Some(&self.key),
            body: Some(("application/json", &body)),
            patience: Patience::QUICK,
        };
        network.send(&request).await?.body()
    }
}
