//! The parts of a request, each refused as a problem that names its cause.

use std::net::IpAddr;
use std::sync::Arc;

use axum::RequestPartsExt;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, OptionalFromRequestParts, Path, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use encoding_rs::UTF_8;
use melonforge_api::career::Career;
use melonforge_api::forge::{IDEMPOTENCY_KEY, LONGEST_KEY};
use melonforge_api::{Code, is_secret};
use melonforge_game::PlayerId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::request_body::RequestBody;
use crate::careers::Versioned;
use crate::failure::{Failure, Result};
use crate::groups::{GroupRequest, HeldMemory};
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
pub(super) struct IdempotencyKey(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for IdempotencyKey {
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
        let bytes = request_body(parts)?.read().await?;
        parse(parts, &bytes).map(Self)
    }
}

/// The same for a career, of a version that this release reads.
pub(super) struct CareerBody(pub Career);

impl<S: Sync> FromRequestParts<S> for CareerBody {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let bytes = request_body(parts)?.read_career().await?;
        parse::<Versioned>(parts, &bytes)?.require_known("this career")?;
        parse(parts, &bytes).map(Self)
    }
}

/// The same for one that may hold a pack. The memory that it takes is counted until this is dropped.
pub(super) struct PackBody<T>(pub T, pub HeldMemory);

impl<T: DeserializeOwned> FromRequestParts<Arc<Service>> for PackBody<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self> {
        let mut memory = service.uploads.memory.enter(sender(parts)?);
        let bytes = request_body(parts)?.read_pack(&mut memory).await?;
        Ok(Self(parse(parts, &bytes)?, memory))
    }
}

fn sender(parts: &Parts) -> Result<IpAddr> {
    parts.extensions.get().map(|&Sender(sender)| sender).ok_or_else(Failure::internal)
}

fn request_body(parts: &Parts) -> Result<&RequestBody> {
    parts.extensions.get().ok_or_else(Failure::internal)
}

fn parse<T: DeserializeOwned>(parts: &Parts, body: &[u8]) -> Result<T> {
    parts.extensions.get().into_iter().for_each(LastUse::await_reply);
    let (json, is_malformed) = UTF_8.decode_with_bom_removal(body);
    if is_malformed {
        return Err(Failure::new(Code::BadRequest, "the body is not UTF-8"));
    }
    serde_json::from_str(&json).map_err(|error| {
        Failure::new(Code::BadRequest, format!("the body is not the JSON that is wanted: {error}"))
    })
}

/// A player's request about the group whose code is in the path.
pub(super) struct InGroup {
    service: Arc<Service>,
    player: PlayerId,
    sender: IpAddr,
    code: String,
}

impl InGroup {
    pub fn request(&self) -> GroupRequest<'_> {
        let Self { ref service, player, sender, ref code } = *self;
        GroupRequest { service, player, sender, code }
    }
}

impl FromRequestParts<Arc<Service>> for InGroup {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self> {
        let Caller(player) = Caller::of(&parts.headers)?.ok_or_else(unauthorized)?;
        let sender = sender(parts)?;
        let Path(GroupPath { code }) = parts.extract().await?;
        Ok(Self { service: service.clone(), player, sender, code })
    }
}

#[derive(Deserialize, IntoParams)]
pub(super) struct GroupPath {
    /// What the group's link has in `?group=`
    pub code: String,
}

/// The client's address, for handlers.
#[derive(Clone, Copy)]
pub(super) struct Sender(pub IpAddr);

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
