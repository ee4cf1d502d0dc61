//! Why a picture cannot become a sprite.

use serde::{Deserialize, Serialize};

/// What is wrong with a picture or its hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum Unusable {
    #[error("the picture is blank; replace it with one that shows something")]
    Blank,
    #[error("the picture is only {0} × {1} pixels; replace it with a larger one")]
    TooSmall(u32, u32),
    #[error("the loop goes around nothing; draw it around the subject")]
    EmptyLoop,
    #[error("the crop shows nothing; move it over the subject")]
    EmptyCrop,
    #[error("the erase strokes leave nothing of the subject; take some away")]
    AllErased,
}
