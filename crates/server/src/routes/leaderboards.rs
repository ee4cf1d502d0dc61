//! `/api/boards` and `/api/skins`.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use melonforge_api::{
    BUILT_IN_SHAPES, Code, Leaderboard, Problem, Skins, Window, leaderboard_key, time,
};
use melonforge_game::{Mode, RULES_VERSION};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::extract::{Caller, Shared};
use crate::failure::{Failure, Result};
use crate::store::{Period, with_timeout};

#[derive(Deserialize)]
pub(super) struct Selection {
    #[serde(default, deserialize_with = "window_or_nothing")]
    window: Window,
    #[serde(default)]
    shapes: String,
}

/// Gives one window of a leaderboard, under the present rules
#[utoipa::path(get, path = "/api/boards/{mode}", operation_id = "board", security((), ("player" = [])),
    params(
        ("mode" = String, Path, description = "`classic` or `tumble`"),
        ("window" = Option<Window>, Query, description = "`recent` by default"),
        ("shapes" = Option<String>, Query, description = "From `/api/skins`; `built-in` by default"),
    ),
    responses(
        (status = 200, description = "The rows. `me` needs the caller's secret", body = Leaderboard),
        (status = 404, description = "`not_found` for the mode, or `unknown_shapes`", body = Problem),
    ),
)]
pub(super) async fn leaderboard(
    State(service): Shared,
    caller: Option<Caller>,
    mode: Result<Path<Mode>, PathRejection>,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Result<Json<Leaderboard>> {
    let (Path(mode), Query(Selection { window, shapes })) = (mode?, selection?);
    let shapes = if shapes.is_empty() { BUILT_IN_SHAPES } else { &shapes };
    if !service.ranked_shapes.has(mode, shapes) {
        let detail =
            "this server has no leaderboard for those shapes; /api/skins lists the ones it has";
        return Err(Failure::new(Code::UnknownShapes, detail));
    }
    let (leaderboard, caller) =
        (leaderboard_key(mode, RULES_VERSION, shapes), caller.map(|caller| caller.0));
    let period = match window {
        Window::Recent => {
            return Ok(Json(with_timeout(service.store.recent(&leaderboard, caller)).await?));
        }
        Window::Daily => Period::Day(time::day_of(service.now())),
        Window::Month => Period::Month(time::month_of(service.now())),
        Window::All => Period::Ever,
    };
    Ok(Json(with_timeout(service.store.bests(&leaderboard, period, caller)).await?))
}

/// Lists the skins that have leaderboards here
#[utoipa::path(get, path = "/api/skins", responses((status = 200, description = "The skins", body = Skins)))]
pub(super) async fn skins(State(service): Shared) -> Json<Skins> {
    Json(service.ranked_shapes.described.clone())
}

/// `?window=` with nothing after it is the default too.
fn window_or_nothing<'de, D: Deserializer<'de>>(text: D) -> Result<Window, D::Error> {
    match String::deserialize(text)? {
        name if name.is_empty() => Ok(Window::default()),
        name => Window::deserialize(name.into_deserializer()),
    }
}
