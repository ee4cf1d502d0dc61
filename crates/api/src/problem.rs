//! Errors, as `application/problem+json` (RFC 9457).

use serde::{Deserialize, Serialize};

/// Why a request failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    /// The HTTP status.
    pub status: u16,
    /// For programs. It never changes its meaning, but later releases may add codes.
    pub code: Code,
    /// The cause and the fix, in English.
    pub detail: String,
}

/// The kind of a [`Problem`]. `docs/api.md` says when each is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Code {
    BadRequest,
    Unauthorized,
    DailyWithheld,
    OtherOrigin,
    NotFound,
    UnknownShapes,
    UnknownPlayer,
    MethodNotAllowed,
    RequestTimeout,
    RunConflict,
    NoSuchItem,
    ItemNamedTwice,
    ItemWorn,
    ItemLocked,
    MixedGroup,
    NotOldest,
    TooFewItems,
    TopStar,
    TopEnhancement,
    AlreadyIdentified,
    TooFewMaterials,
    WarehouseChanged,
    WarehouseFull,
    NothingToTake,
    StageClosed,
    TooLarge,
    InvalidReplay,
    NewerReplay,
    IllegalReplay,
    UnfinishedGame,
    FreeGame,
    WrongPlayer,
    ZeroScore,
    TooCostly,
    KeyReused,
    TooSoon,
    RateLimited,
    Internal,
    Busy,
    StorageUnavailable,
    UnknownGroup,
    GroupDeleted,
    GroupExpired,
    NotOwner,
    UploadsOff,
    TooManyGroups,
    WrongRound,
    WrongGame,
    InvalidPack,
    PictureTooLarge,
    AnimatedPicture,
    GroupStorageFull,
    UnknownMatch,
    /// What a client makes of a code from another release. No server sends it.
    #[serde(other)]
    Unknown,
}

impl Code {
    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        use Code::*;
        match self {
            BadRequest => 400,
            Unauthorized => 401,
            DailyWithheld | OtherOrigin | NotOwner | UploadsOff => 403,
            NotFound | UnknownShapes | UnknownPlayer | UnknownGroup | GroupDeleted
            | GroupExpired | UnknownMatch => 404,
            MethodNotAllowed => 405,
            RequestTimeout => 408,
            RunConflict | NoSuchItem | ItemNamedTwice | ItemWorn | ItemLocked | MixedGroup
            | NotOldest | TooFewItems | TopStar | TopEnhancement | AlreadyIdentified
            | TooFewMaterials | WarehouseChanged | WarehouseFull | NothingToTake | StageClosed
            | TooManyGroups | WrongRound => 409,
            TooLarge => 413,
            InvalidReplay | NewerReplay | IllegalReplay | UnfinishedGame | FreeGame
            | WrongPlayer | ZeroScore | TooCostly | KeyReused | WrongGame | InvalidPack
            | PictureTooLarge | AnimatedPicture => 422,
            TooSoon | RateLimited => 429,
            Internal | Unknown => 500,
            Busy | StorageUnavailable => 503,
            GroupStorageFull => 507,
        }
    }
}
