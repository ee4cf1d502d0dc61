//! Players, who are known by a secret and need no sign-up.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How many characters a secret may have.
pub const SECRET_LENGTH: RangeInclusive<usize> = 32..=256;

/// Whether `text` is long enough, and made of URL-safe characters.
pub fn is_secret(text: &str) -> bool {
    SECRET_LENGTH.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte))
}

/// What a player can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Profile {
    /// The nickname. Control and direction characters are removed, it is cut to 12 user-perceived
    /// characters, and an empty one becomes "Player".
    pub name: String,
}
