//! The routes. A handler parses, calls a rule or the store, and replies.

mod cookie;
mod description;
mod extract;
mod forge;
mod gate;
mod group_members;
mod group_owner;
mod groups;
mod leaderboards;
mod matches;
mod players;
mod request_body;
mod runs;

use std::sync::Arc;

use axum::extract::State;
use axum::{Json, Router, middleware};
use melonforge_api::{Code, Problem};
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::failure::{Failure, Result};
use crate::service::Service;
use extract::Shared;

pub(crate) fn all(service: Arc<Service>) -> Router {
    let missing = async || Failure::new(Code::NotFound, "there is nothing here; the game is at /");
    let wrong_method = async || {
        Failure::new(
            Code::MethodNotAllowed,
            "this route takes another method; see /api/openapi.json",
        )
    };
    let (routes, _) = described().split_for_parts();
    routes
        .fallback(missing)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(service.clone(), gate::pass))
        .with_state(service)
}

/// A route can be added only with its description.
fn described() -> OpenApiRouter<Arc<Service>> {
    OpenApiRouter::default()
        .routes(routes!(runs::submit))
        .routes(routes!(runs::replay))
        .routes(routes!(leaderboards::leaderboard))
        .routes(routes!(leaderboards::skins))
        .routes(routes!(players::profile, players::rename))
        .routes(routes!(players::record))
        .routes(routes!(players::career, players::join_career))
        .routes(routes!(groups::create))
        .routes(routes!(groups::group, group_owner::rename, group_owner::delete))
        .routes(routes!(groups::skin))
        .routes(routes!(groups::compact_skin))
        .routes(routes!(groups::preview))
        .routes(routes!(group_owner::start_round))
        .routes(routes!(group_owner::end_round))
        .routes(routes!(group_owner::set_removed))
        .routes(routes!(group_members::join, group_members::leave))
        .routes(routes!(group_members::report))
        .routes(routes!(matches::invite))
        .routes(routes!(matches::view))
        .routes(routes!(matches::seek, matches::stop_seeking))
        .routes(routes!(matches::socket))
        .routes(routes!(cookie::renew, cookie::replace))
        .routes(routes!(forge::warehouse))
        .routes(routes!(forge::identify))
        .routes(routes!(forge::enhance))
        .routes(routes!(forge::lock))
        .routes(routes!(forge::salvage))
        .routes(routes!(forge::wear))
        .routes(routes!(forge::take_off))
        .routes(routes!(forge::fuse))
        .routes(routes!(forge::fuse_all))
        .routes(routes!(forge::collect))
        .routes(routes!(forge::fight))
        .routes(routes!(forge::claim))
        .routes(routes!(openapi))
        .routes(routes!(health))
}

/// Describes every route
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, description = "This document", body = Object)))]
async fn openapi() -> Json<OpenApi> {
    Json(description::complete(described().into_openapi()))
}

/// Says whether the server can read and write its database
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can", body = Object, example = json!({"status": "ok"})),
    (status = 503, description = "It cannot: `storage_unavailable`", body = Problem),
))]
async fn health(State(service): Shared) -> Result<Json<Value>> {
    service.health.check(&service.store).await?;
    Ok(Json(json!({ "status": "ok" })))
}
