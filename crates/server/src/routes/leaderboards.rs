//! `/api/boards` and `/api/skins`.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use melonforge_api::{Code, Leaderboard, LeaderboardId, Problem, Skins, Window, time};
use melonforge_game::{Format, Mode, Ruleset};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::extract::{Caller, Shared};
use crate::failure::{Failure, Result};
use crate::store::with_timeout;

#[derive(Deserialize)]
pub(super) struct Selection {
    #[serde(default, deserialize_with = "name_or_nothing")]
    window: Window,
    #[serde(default, deserialize_with = "name_or_nothing")]
    format: Format,
    #[serde(default)]
    shapes: String,
    skin: Option<String>,
    #[serde(default)]
    day: String,
}

/// Gives one window of a leaderboard, under the present rules
#[utoipa::path(get, path = "/api/boards/{mode}", operation_id = "board", security((), ("player" = [])),
    params(
        ("mode" = String, Path, description = "`classic` or `tumble`"),
        ("format" = Option<String>, Query, description = "`endless`, the default, or `sprint`"),
        ("window" = Option<Window>, Query, description = "`recent` by default"),
        ("day" = Option<String>, Query, description = "Only with `window=daily`: the challenge's date, as days \
            since 1970 or as `YYYY-MM-DD`. It adds `players` to the reply. Today in UTC by default"),
        ("skin" = Option<String>, Query, description = "The name of a skin in `/api/skins`"),
        ("shapes" = Option<String>, Query, description = "From `/api/skins`; `built-in` by default"),
    ),
    responses(
        (status = 200, description = "The rows. `me` needs the caller's secret", body = Leaderboard),
        (status = 400, description = "`bad_request` for the window or the day", body = Problem),
        (status = 404, description = "`not_found` for the mode or the format, or `unknown_shapes`", body = Problem),
    ),
)]
pub(super) async fn leaderboard(
    State(service): Shared,
    caller: Option<Caller>,
    mode: Result<Path<Mode>, PathRejection>,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Result<Json<Leaderboard>> {
    let (Path(mode), Query(Selection { window, format, shapes, skin, day })) = (mode?, selection?);
    let day = chosen_day(&day, window)?;
    if !Format::SOLO.contains(&format) {
        return Err(Failure::new(Code::NotFound, "only endless and sprint have leaderboards"));
    }
    let shapes = Some(shapes.as_str()).filter(|shapes| !shapes.is_empty());
    // A pack need not have a name, so an empty one counts if the shapes go with it.
    let skin = skin.as_deref().filter(|name| !name.is_empty() || shapes.is_some());
    let scope = service.skins.selected(mode, skin, shapes).ok_or_else(|| {
        let detail =
            "this server has no leaderboard for that skin; /api/skins lists the ones it has";
        Failure::new(Code::UnknownShapes, detail)
    })?;
    let id = LeaderboardId { ruleset: Ruleset::present(mode, format), scope, window };
    let (store, caller) = (&service.store, caller.map(|caller| caller.0));
    Ok(Json(match day {
        Some(day) => with_timeout(store.leaderboard_of_day(&id, day, caller)).await?,
        None => with_timeout(store.leaderboard(&id, service.now(), caller)).await?,
    }))
}

fn chosen_day(text: &str, window: Window) -> Result<Option<u32>> {
    let detail = match (window, time::day_named(text)) {
        _ if text.is_empty() => return Ok(None),
        (Window::Daily, Some(day)) => return Ok(Some(day)),
        (Window::Daily, None) => {
            "day is not a date from 1970 on; give it as 2027-01-30, or in days since 1970 as 20848"
        }
        _ => "day goes only with window=daily; ask for that window, or leave day out",
    };
    Err(Failure::new(Code::BadRequest, detail))
}

/// Lists the skins that have leaderboards here
#[utoipa::path(get, path = "/api/skins", responses((status = 200, description = "The skins", body = Skins)))]
pub(super) async fn skins(State(service): Shared) -> Json<Skins> {
    Json(service.skins.described.clone())
}

/// `?window=` or `?format=` with nothing after it is the default too.
fn name_or_nothing<'de, D, T>(text: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Default + Deserialize<'de>,
{
    match String::deserialize(text)? {
        name if name.is_empty() => Ok(T::default()),
        name => T::deserialize(name.into_deserializer()),
    }
}
