//! Why a picture cannot become a sprite.

/// The picture shows nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the picture is blank")]
pub struct Blank;
