//! The system's randomness, for what nobody may foretell.

use melonforge_api::groups::CODE_LENGTH;

use crate::failure::{Failure, Result};

pub(crate) fn number() -> Result<u64> {
    let number = getrandom::u64().inspect_err(|error| tracing::error!(%error, "no randomness"));
    number.map_err(|_| Failure::internal())
}

/// The 96 bits of a group's link or a match's.
pub(crate) fn code() -> Result<String> {
    Ok(format!("{:016x}{:016x}", number()?, number()?)[..CODE_LENGTH].into())
}
