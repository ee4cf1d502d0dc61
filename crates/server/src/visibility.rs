//! The one rule for who may see a run.

use melonforge_api::{Code, time};

use crate::failure::{Failure, Result};
use crate::store::StoredReplay;

/// A player sees all their own runs. Others see one that is on a leaderboard which they can see, and
/// a daily challenge only once its drops are of no use. `group` is the one whose code they have shown.
///
/// A run that they may not see is refused just as one that is not there.
pub(crate) fn replay_of(run: Option<StoredReplay>, group: Option<i64>, now: i64) -> Result<String> {
    let is_in_sight =
        |run: &StoredReplay| run.listed && (run.group.is_none() || run.group == group);
    let run = run.filter(|run| run.is_own || is_in_sight(run));
    let run = run.ok_or_else(|| Failure::new(Code::NotFound, "there is no such run"))?;
    if !run.is_own && run.day.is_some_and(|day| now < time::daily_deadline(day)) {
        let detail = "a daily game can be watched from an hour after its date has ended everywhere, \
            which is 13:00 UTC on the next day";
        return Err(Failure::new(Code::DailyWithheld, detail));
    }
    Ok(run.replay)
}
