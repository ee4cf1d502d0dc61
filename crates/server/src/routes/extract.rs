//! The parts of a request, each refused as a problem that names its cause.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{
    DefaultBodyLimit, FromRequest, FromRequestParts, OptionalFromRequestParts, Request,
};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH};
use axum::http::request::Parts;
use melonforge_api::{Code, MAX_BODY_BYTES, is_secret};
use melonforge_game::PlayerId;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};

/// How long a body may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(20);

/// The player whose secret the request bears. The secret itself goes no further.
pub(super) struct Caller(pub PlayerId);

impl<S: Sync> OptionalFromRequestParts<S> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>> {
        let Some(header) = parts.headers.get(AUTHORIZATION) else { return Ok(None) };
        match header.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, secret))
                if scheme.eq_ignore_ascii_case("bearer") && is_secret(secret.trim()) =>
            {
                Ok(Some(Self(PlayerId::from_secret(secret.trim()))))
            }
            _ => Err(unauthorized()),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let caller =
            <Self as OptionalFromRequestParts<S>>::from_request_parts(parts, state).await?;
        caller.ok_or_else(unauthorized)
    }
}

fn unauthorized() -> Failure {
    let detail = "send \"Authorization: Bearer\" with a secret of 32 to 256 URL-safe characters";
    Failure::new(Code::Unauthorized, detail)
}

/// A JSON body, whatever its `Content-Type` says.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let bytes = read(request, state).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        serde_json::from_slice(json).map(Self).map_err(|error| {
            Failure::new(
                Code::BadRequest,
                format!("the body is not the JSON that is wanted: {error}"),
            )
        })
    }
}

async fn read<S: Send + Sync>(mut request: Request, state: &S) -> Result<Bytes> {
    let too_large = || Failure::new(Code::TooLarge, "the body is too large: the limit is 256 KB");
    let stated = request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok());
    if stated.and_then(|length| length.parse::<u64>().ok()) > Some(MAX_BODY_BYTES as u64) {
        return Err(too_large());
    }
    DefaultBodyLimit::max(MAX_BODY_BYTES).apply(&mut request);
    match tokio::time::timeout(UPLOAD_TIME, Bytes::from_request(request, state)).await {
        Ok(Ok(bytes)) => Ok(bytes),
        Ok(Err(error)) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(too_large()),
        Ok(Err(error)) => Err(Failure::new(Code::BadRequest, error.body_text())),
        Err(_) => Err(Failure::new(Code::RequestTimeout, "the body took too long to arrive")),
    }
}

impl From<PathRejection> for Failure {
    fn from(rejection: PathRejection) -> Self {
        Self::new(Code::NotFound, rejection.body_text())
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(Code::BadRequest, rejection.body_text())
    }
}
