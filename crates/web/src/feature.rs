//! What a feature's folder gives the page.

use crate::game::CurrentGame;
use crate::shell::{Loading, Shell};

pub struct Feature {
    /// Adds its screens, buttons and listeners. It runs before the first screen is shown.
    pub install: fn(Shell, CurrentGame),
    /// What a [`Worker`](crate::browser::worker::Worker) of the feature's name runs.
    pub worker: Option<fn() -> Loading<()>>,
}

/// Declares each feature's module, and `FEATURES`, which lists them by name.
macro_rules! list {
    ($($name:ident,)*) => {
        $(mod $name;)*
        const FEATURES: &[(&str, feature::Feature)] = &[$((stringify!($name), $name::FEATURE)),*];
    };
}
pub(crate) use list;

pub async fn run_worker(features: &[(&str, Feature)], wanted: &str) -> Option<()> {
    let (_, feature) = features.iter().find(|(name, _)| *name == wanted)?;
    feature.worker?().await.ok()
}
