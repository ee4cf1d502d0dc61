//! Every way in which a request can fail, as one kind of reply.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use melonforge_api::{Code, Problem};
use melonforge_game::ReplayError;

use crate::store::{Fault, StoreError};

pub(crate) const MEDIA_TYPE: &str = "application/problem+json";

#[derive(Debug)]
pub(crate) struct Failure {
    code: Code,
    detail: String,
    /// In seconds.
    retry_after: Option<u64>,
    fault: Option<Fault>,
}

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

impl Failure {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into(), retry_after: None, fault: None }
    }

    /// Says that the same request may succeed in this many ms.
    pub fn retry_after(self, milliseconds: u64) -> Self {
        Self { retry_after: Some(milliseconds.div_ceil(1000).max(1)), ..self }
    }

    /// The database has failed.
    pub fn of_storage(fault: Fault) -> Self {
        let unavailable = |detail| Self::new(Code::StorageUnavailable, detail).retry_after(2000);
        let failure = match fault {
            Fault::Bug => return Self::internal(),
            Fault::Damaged => unavailable("the server's database is damaged; tell its host"),
            Fault::Unavailable => {
                unavailable("the server cannot use its database; try again later")
            }
        };
        Self { fault: Some(fault), ..failure }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn internal() -> Self {
        Self::new(Code::Internal, "the server has a fault, which is in its log")
    }
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        use ReplayError::*;
        let code = match error {
            TooLarge => Code::TooLarge,
            _ if error.is_from_newer_release() => Code::NewerReplay,
            TooManyDrops { .. }
            | TooManyTicks { .. }
            | IllegalInput { .. }
            | WrongFormat(_)
            | DropInWall { .. }
            | PastTheEnd { .. }
            | UnreachableTick { .. } => Code::IllegalReplay,
            _ => Code::InvalidReplay,
        };
        Self::new(code, error.to_string())
    }
}

impl From<StoreError> for Failure {
    /// The cause goes to the log alone, since it may name files and hosts.
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the database failed");
        Self::of_storage(error.fault())
    }
}

/// As a problem's JSON spells it.
pub(crate) fn name_of(code: Code) -> String {
    serde_json::json!(code).as_str().unwrap_or_default().into()
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Self { code, detail, retry_after, fault } = self;
        let status = StatusCode::from_u16(code.status()).unwrap_or(StatusCode::BAD_REQUEST);
        let title = status.canonical_reason().unwrap_or_default().into();
        let retry_after = retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge = (code == Code::Unauthorized).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        let problem = Json(Problem { title, status: code.status(), code, detail });
        // The extensions are for the log, the metrics and the health check.
        (
            status,
            [(CONTENT_TYPE, MEDIA_TYPE)],
            retry_after,
            challenge,
            axum::Extension(code),
            fault.map(axum::Extension),
            problem,
        )
            .into_response()
    }
}
