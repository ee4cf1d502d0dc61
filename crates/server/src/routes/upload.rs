//! A request's body, which is read to its end even if the request is refused. Left unread, it would
//! reset the connection, and the client or its proxy might never see the refusal.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use melonforge_api::{Code, MAX_BODY_BYTES};
use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::failure::{Failure, Result};

/// Past this many unwanted bytes the connection is dropped after all.
const MOST_DISCARDED: usize = 16 << 20;

#[derive(Clone)]
pub(super) struct Upload {
    body: Arc<Mutex<Body>>,
    /// How long it may take to arrive.
    time: Duration,
}

impl Upload {
    /// Moves the body into the request's extensions, and keeps a hold on it.
    pub fn of(request: &mut Request, time: Duration) -> Self {
        let upload = Self { body: Arc::new(Mutex::new(std::mem::take(request.body_mut()))), time };
        request.extensions_mut().insert(upload.clone());
        upload
    }

    pub async fn read(&self) -> Result<Bytes> {
        let too_large =
            || Failure::new(Code::TooLarge, "the body is too large: the limit is 258 KB");
        let mut body = self.body.lock().await;
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        match timeout(self.time, Limited::new(&mut *body, MAX_BODY_BYTES).collect()).await {
            Ok(Ok(bytes)) => Ok(bytes.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
            Ok(Err(error)) => {
                Err(Failure::new(Code::BadRequest, format!("the body broke off: {error}")))
            }
            Err(_) => {
                // Its rest is not waited for again, so the connection closes with the reply.
                *body = Body::empty();
                Err(Failure::new(Code::RequestTimeout, "the body took too long to arrive"))
            }
        }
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
