//! Whether a run that was played for a group ranks there.

use melonforge_api::{Code, LeaderboardId};
use melonforge_game::{Format, Mode, Replay, Ruleset, Shapes};
use sha2::{Digest, Sha256};

use super::unknown_group;
use crate::failure::{Failure, Result};
use crate::store::{GroupState, PlayerTransaction};

pub(crate) struct GroupRun {
    code: String,
    round: Option<u32>,
    ruleset: Ruleset,
    game: [u8; 32],
}

impl GroupRun {
    pub fn of(code: &str, round: Option<u32>, replay: &Replay) -> Result<Self> {
        if replay.origin.day().is_some() {
            return Err(wrong_game("a daily challenge is not played for a group"));
        }
        if replay.ruleset.format != Format::Endless {
            return Err(wrong_game("a sprint is not played for a group"));
        }
        let shapes = replay.shapes.clone().unwrap_or_else(|| Shapes::built_in(replay.ruleset.mode));
        Ok(Self {
            code: code.into(),
            round,
            ruleset: replay.ruleset,
            game: game_hash(replay.ruleset.mode, &shapes),
        })
    }

    /// Locks the group, and puts it among the player's. Gives its leaderboard, and whether the run is in time for that.
    pub async fn enter(
        &self,
        transaction: &mut PlayerTransaction,
        arrived: i64,
    ) -> Result<(LeaderboardId, bool)> {
        let group = transaction.lock_group(&self.code).await?.ok_or_else(unknown_group)?;
        if group.state(arrived) != GroupState::Live {
            return Ok((group.leaderboard(), false));
        }
        let last_played = transaction.last_round_of(group.id, &self.game).await?;
        let last_played =
            last_played.ok_or_else(|| wrong_game("its mode or its shapes are not the group's"))?;
        let present = group.round.number;
        if self.round.is_some_and(|round| !(1..=present).contains(&round)) {
            return Err(wrong_game("the group has had no such round"));
        }
        let is_in_time = last_played == present
            && self.ruleset == group.round.ruleset
            && self.round.is_none_or(|round| round == present)
            && arrived < group.round.ends_at;
        if is_in_time {
            transaction.join(group.id, arrived).await?;
        }
        Ok((group.leaderboard(), is_in_time))
    }
}

/// Stands for what a group plays. It is stored.
pub(super) fn game_hash(mode: Mode, shapes: &Shapes) -> [u8; 32] {
    Sha256::digest(serde_json::json!([mode, shapes.outlines()]).to_string()).into()
}

fn wrong_game(detail: &str) -> Failure {
    Failure::new(Code::WrongGame, detail)
}
