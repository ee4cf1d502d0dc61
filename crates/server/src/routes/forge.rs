//! `/api/warehouse` and `/api/adventure`.

use axum::extract::State;
use axum::{Extension, Json};
use melonforge_api::Problem;
use melonforge_api::forge::WarehouseView;
use melonforge_forge::action::{Challenge, Enhance, Fuse, FuseAll, Lock, OneItem, Salvage};
use melonforge_forge::{Action, Outcome};

use super::extract::{Body, Caller, IdempotencyKey, Sender, Shared};
use crate::failure::Result;
use crate::forge;
use crate::store::with_timeout;

/// Gives the caller's warehouse, and the tables that its actions are priced by
#[utoipa::path(get, path = "/api/warehouse", security(("player" = [])), responses(
    (status = 200, description = "A new player's has nine wooden swords, among other things", body = WarehouseView),
))]
pub(super) async fn warehouse(
    State(service): Shared,
    Caller(player): Caller,
) -> Result<Json<WarehouseView>> {
    let stock = with_timeout(forge::stock(&service, player)).await?;
    Ok(Json(WarehouseView { stock, now: service.now(), tables: service.tables.clone() }))
}

/// A handler and its description for each action. They differ only in their bodies and refusals.
macro_rules! actions {
    ($($summary:literal $name:ident $path:literal $action:ident $(($body:ident: $Body:ident))? $codes:literal;)*) => {$(
        #[doc = $summary]
        #[utoipa::path(post, path = $path, $(request_body = $Body,)? security(("player" = [])),
            params(("Idempotency-Key" = Option<String>, Header, nullable = false,
                description = "1 to 255 visible ASCII characters. For a day, the same key gets the first reply again")),
            responses(
                (status = 200, description = "It is done, and durable", body = Outcome),
                (status = 409, description = $codes, body = Problem),
                (status = 422, description = "`key_reused`", body = Problem),
            ),
        )]
        pub(super) async fn $name(
            State(service): Shared,
            Extension(Sender(sender)): Extension<Sender>,
            Caller(player): Caller,
            IdempotencyKey(key): IdempotencyKey,
            $(Body($body): Body<$Body>,)?
        ) -> Result<Json<Outcome>> {
            let action = Action::$action$(($body))?;
            let performing = forge::perform(&service, player, sender, key.as_deref(), &action);
            with_timeout(performing).await.map(Json)
        }
    )*};
}

actions! {
    "Reveals an item's affixes"
    identify "/api/warehouse/identify" Identify(body: OneItem)
    "`no_such_item`, `already_identified` or `too_few_materials`";

    "Enhances an item by one level"
    enhance "/api/warehouse/enhance" Enhance(body: Enhance)
    "`no_such_item`, `top_enhancement`, `warehouse_changed` or `too_few_materials`";

    "Locks or unlocks an item"
    lock "/api/warehouse/lock" Lock(body: Lock)
    "`no_such_item`";

    "Breaks items up for materials"
    salvage "/api/warehouse/salvage" Salvage(body: Salvage)
    "`no_such_item`, `item_named_twice`, `item_worn`, `item_locked`, `warehouse_changed` or `nothing_to_take`";

    "Wears an item or practises a manual, in place of any that it cannot be worn with"
    wear "/api/warehouse/wear" Wear(body: OneItem)
    "`no_such_item`";

    "Takes an item off"
    take_off "/api/warehouse/take-off" TakeOff(body: OneItem)
    "`no_such_item`";

    "Fuses exactly the three items that were previewed"
    fuse "/api/warehouse/fuse" Fuse(body: Fuse)
    "`no_such_item`, `item_named_twice`, `item_worn`, `item_locked`, `mixed_group`, `top_star`, `not_oldest`, `warehouse_changed` or `too_few_materials`";

    "Makes every fusion on one page that the materials allow, from few stars to many"
    fuse_all "/api/warehouse/fuse-all" FuseAll(body: FuseAll)
    "`warehouse_changed`, `too_few_items` or `too_few_materials`";

    "Takes in the loot that found the warehouse full, as far as there is room"
    collect "/api/warehouse/collect" Collect
    "`nothing_to_take` or `warehouse_full`";

    "Fights a stage's monster. A defeat is a 200 too, and costs nothing"
    fight "/api/adventure/fight" Fight(body: Challenge)
    "`stage_closed`";

    "Takes the loot that the best cleared stage has yielded"
    claim "/api/adventure/claim" Claim
    "`nothing_to_take`";
}
