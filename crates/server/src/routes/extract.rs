//! The parts of a request, each refused as a problem that names its cause.

use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use encoding_rs::UTF_8;
use melonforge_api::forge::{IDEMPOTENCY_KEY, LONGEST_KEY};
use melonforge_api::{Code, is_secret};
use melonforge_game::PlayerId;
use serde::de::DeserializeOwned;

use super::upload::Upload;
use crate::failure::{Failure, Result};
use crate::last_use::LastUse;
use crate::service::Service;

pub(super) type Shared = State<Arc<Service>>;

/// The secret that the request bears.
pub(super) struct Secret(pub String);

impl Secret {
    fn of(headers: &HeaderMap) -> Result<Option<Self>> {
        let Some(header) = headers.get(AUTHORIZATION) else { return Ok(None) };
        match header.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, secret))
                if scheme.eq_ignore_ascii_case("bearer") && is_secret(secret.trim()) =>
            {
                Ok(Some(Self(secret.trim().into())))
            }
            _ => Err(unauthorized()),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Secret {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.headers)?.ok_or_else(unauthorized)
    }
}

/// The player whose secret the request bears. The secret itself goes no further.
pub(super) struct Caller(pub PlayerId);

impl Caller {
    pub fn of(headers: &HeaderMap) -> Result<Option<Self>> {
        Ok(Secret::of(headers)?.map(|secret| Self(PlayerId::from_secret(&secret.0))))
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>> {
        Self::of(&parts.headers)
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.headers)?.ok_or_else(unauthorized)
    }
}

fn unauthorized() -> Failure {
    let detail = "send \"Authorization: Bearer\" with a secret of 32 to 256 URL-safe characters";
    Failure::new(Code::Unauthorized, detail)
}

/// The `Idempotency-Key`, if there is one.
pub(super) struct Key(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let Some(header) = parts.headers.get(IDEMPOTENCY_KEY) else { return Ok(Self(None)) };
        match header.to_str() {
            Ok(key) if (1..=LONGEST_KEY).contains(&key.len()) => Ok(Self(Some(key.into()))),
            _ => Err(Failure::new(
                Code::BadRequest,
                format!("an Idempotency-Key has 1 to {LONGEST_KEY} visible ASCII characters"),
            )),
        }
    }
}

/// A JSON body, whatever its `Content-Type` says.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let bytes = parts.extensions.get::<Upload>().ok_or_else(Failure::internal)?.read().await?;
        parts.extensions.get().into_iter().for_each(LastUse::await_reply);
        let (json, is_malformed) = UTF_8.decode_with_bom_removal(&bytes);
        if is_malformed {
            return Err(Failure::new(Code::BadRequest, "the body is not UTF-8"));
        }
        serde_json::from_str(&json).map(Self).map_err(|error| {
            Failure::new(
                Code::BadRequest,
                format!("the body is not the JSON that is wanted: {error}"),
            )
        })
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
