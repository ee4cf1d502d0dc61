//! A request's body, which is read to its end even if the request is refused. Left unread, it would
//! reset the connection, and the client or its proxy might never see the refusal.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use http_body_util::{BodyExt, Limited};
use melonforge_api::career::MAX_CAREER_BYTES;
use melonforge_api::groups::MAX_SENT_PACK_BYTES;
use melonforge_api::{Code, MAX_BODY_BYTES};
use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::failure::{Failure, Result};
use crate::groups::HeldMemory;

/// Past this many unwanted bytes the connection is dropped after all.
const MOST_DISCARDED: usize = 32 << 20;
/// Room for a title and the JSON around a pack.
const BYTES_BESIDE_PACK: usize = 4096;
/// A pack gets this many times as long as another body, which is enough for the largest at 0.4 Mbit/s.
const PACK_TIME_FACTOR: u32 = 6;

#[derive(Clone)]
pub(super) struct RequestBody {
    body: Arc<Mutex<Body>>,
    /// How long it may take to arrive.
    time: Duration,
}

impl RequestBody {
    /// Moves the body into the request's extensions, and keeps a hold on it.
    pub fn of(request: &mut Request, time: Duration) -> Self {
        let body = Self { body: Arc::new(Mutex::new(std::mem::take(request.body_mut()))), time };
        request.extensions_mut().insert(body.clone());
        body
    }

    pub async fn read(&self) -> Result<Vec<u8>> {
        let too_large = "the body is too large: the limit is 258 KB";
        self.read_within(MAX_BODY_BYTES, too_large, self.time, |_| Ok(())).await
    }

    pub async fn read_career(&self) -> Result<Vec<u8>> {
        let too_large = "the career is too large: the limit is 256 KB";
        self.read_within(MAX_CAREER_BYTES, too_large, self.time, |_| Ok(())).await
    }

    /// Reads one that may hold a pack. Its bytes are added to `memory` as they arrive.
    pub async fn read_pack(&self, memory: &mut HeldMemory) -> Result<Vec<u8>> {
        let too_large = "the pack is too large: the limit is 6 MB";
        let (most, time) = (MAX_SENT_PACK_BYTES + BYTES_BESIDE_PACK, PACK_TIME_FACTOR * self.time);
        self.read_within(most, too_large, time, |bytes| memory.grow(bytes)).await
    }

    /// `hold` is told of each piece's length before it is kept.
    async fn read_within(
        &self,
        most: usize,
        too_large: &str,
        time: Duration,
        mut hold: impl FnMut(usize) -> Result<()>,
    ) -> Result<Vec<u8>> {
        let (mut body, mut bytes) = (self.body.lock().await, Vec::new());
        let reading = async {
            while (bytes.len() as u64).saturating_add(body.size_hint().lower()) <= most as u64 {
                let Some(frame) = body.frame().await else { return Ok(bytes) };
                let broke =
                    |error| Failure::new(Code::BadRequest, format!("the body broke off: {error}"));
                let piece = frame.map_err(broke)?.into_data().unwrap_or_default();
                hold(piece.len())?;
                bytes.extend_from_slice(&piece);
            }
            Err(Failure::new(Code::TooLarge, too_large))
        };
        timeout(time, reading).await.unwrap_or_else(|_| {
            // Its rest is not waited for again, so the connection closes with the reply.
            *body = Body::empty();
            Err(Failure::new(Code::RequestTimeout, "the body took too long to arrive"))
        })
    }

    /// Reads and drops what is left of the body. The reply does not wait for this.
    pub async fn discard_rest(self) {
        let body = std::mem::take(&mut *self.body.lock().await);
        if !body.is_end_stream() {
            let mut rest = Limited::new(body, MOST_DISCARDED);
            tokio::spawn(timeout(self.time, async move {
                while let Some(Ok(_)) = rest.frame().await {}
            }));
        }
    }
}
