//! The commands, a file each.

pub mod autoplay;
pub mod backup;
pub mod completions;
pub mod export;
pub mod groups;
pub mod moderate;
pub mod serve;
pub mod skin;
pub mod verify;

use melonforge_game::Summary;

/// A game's result as one line for people.
fn describe(Summary { mode, score, ticks, drops, hash, over, .. }: &Summary) -> String {
    let unfinished = if *over { "" } else { " (unfinished)" };
    format!("{mode}: score {score}, {drops} drops, {ticks} ticks, hash {hash}{unfinished}")
}
