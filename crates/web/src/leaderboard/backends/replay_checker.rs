//! Plays strangers' replays in a worker, so that checking a leaderboard holds up no game.

use std::cell::RefCell;

use js_sys::Array;
use melonforge_api::tinywebdb::{Verdict, judge};
use melonforge_game::Replay;

use crate::browser::worker::Worker;
use crate::leaderboard::names::NAME;

/// A verdict crosses to the page as its place in this list.
const VERDICTS: [Verdict; 3] = [Verdict::Unverified, Verdict::Verified, Verdict::False];

thread_local! {
    /// By replay and score, since anyone can write something else under a tag.
    static JUDGED: RefCell<Vec<(Replay, u32, Verdict)>> = const { RefCell::new(Vec::new()) };
}

/// What a row's replay shows. `worker` is started when it is first needed.
pub async fn verdict(worker: &mut Option<Worker>, replay: &Replay, score: u32) -> Verdict {
    let known = JUDGED.with_borrow(|judged| {
        judged.iter().find(|seen| (&seen.0, seen.1) == (replay, score)).map(|seen| seen.2)
    });
    if let Some(verdict) = known {
        return verdict;
    }
    let found = ask(worker, replay, score).await;
    JUDGED
        .with_borrow_mut(|judged| judged.extend(found.map(|found| (replay.clone(), score, found))));
    found.unwrap_or(Verdict::Unverified)
}

/// A worker that fails is not used again.
async fn ask(idle: &mut Option<Worker>, replay: &Replay, score: u32) -> Option<Verdict> {
    let worker = match idle.take() {
        Some(worker) => worker,
        None => Worker::start(NAME).await.ok()?,
    };
    let answer = worker.ask(&Array::of2(&replay.to_string().into(), &score.into())).await.ok()?;
    *idle = Some(worker);
    VERDICTS.get(answer.get(0).as_f64()? as usize).copied()
}

/// In the worker.
pub fn answer(message: Array) -> Array {
    let replay = message.get(0).as_string().and_then(|text| text.parse().ok());
    let score = message.get(1).as_f64().unwrap_or_default() as u32;
    let found = replay.map(|replay| judge(&replay, score));
    let place = VERDICTS.iter().position(|&verdict| Some(verdict) == found).unwrap_or_default();
    Array::of1(&(place as u32).into())
}
