//! What requests have in common that may be sent again.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use melonforge_api::Code;
use serde::Serialize;

use crate::failure::Failure;

/// The answer to a request that stores something.
pub(crate) enum Creation<T> {
    New(T),
    /// An earlier try had stored it.
    Repeated(T),
}

impl<T: Serialize> IntoResponse for Creation<T> {
    fn into_response(self) -> Response {
        match self {
            Self::New(answer) => (StatusCode::CREATED, Json(answer)).into_response(),
            Self::Repeated(answer) => Json(answer).into_response(),
        }
    }
}

pub(crate) fn key_reused() -> Failure {
    Failure::new(Code::KeyReused, "this Idempotency-Key has been used for another request")
}
