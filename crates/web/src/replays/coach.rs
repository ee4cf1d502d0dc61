//! The computer player's advice, which is worked out in a worker, so that it holds up no frame.

use std::cell::RefCell;

use js_sys::Array;
use melonforge_game::{Recording, Review};
use melonforge_play::practice::{Line, Seeker, marks};
use wasm_bindgen::JsValue;

use super::names::LIST;
use crate::browser::time;
use crate::browser::worker::Worker;

/// A review says how far it has got after this many ms of work.
const TURN_MS: f64 = 200.0;

/// Dropping it ends its work.
pub struct Coach(Worker);

pub enum Progress {
    Percent(u32),
    /// The marks, as text.
    Done(String),
}

impl Coach {
    pub async fn start() -> Option<Self> {
        Worker::start(LIST).await.ok().map(Self)
    }

    /// Where to drop at the end of `line`.
    pub async fn hint(&self, replay: &str, line: &Line) -> Option<f32> {
        Some(self.ask(replay, line.to_string().into()).await?.as_f64()? as f32)
    }

    /// Does some more of a side's review. One coach makes one review.
    pub async fn review(&self, replay: &str, side: usize) -> Option<Progress> {
        let reply = self.ask(replay, (side as u32).into()).await?;
        reply
            .as_string()
            .map(Progress::Done)
            .or(reply.as_f64().map(|it| Progress::Percent(it as u32)))
    }

    async fn ask(&self, replay: &str, question: JsValue) -> Option<JsValue> {
        Some(self.0.ask(&Array::of2(&replay.into(), &question)).await.ok()?.get(0))
    }
}

/// In the worker.
pub fn answer(message: Array) -> Array {
    let recording = message.get(0).as_string().and_then(|text| text.parse().ok());
    let answer = recording.and_then(|recording| match message.get(1).as_string() {
        Some(line) => hint(recording, Line::parse(&line)?),
        None => review(recording, message.get(1).as_f64()? as usize),
    });
    answer.into_iter().collect()
}

fn hint(recording: Recording, line: Line) -> Option<JsValue> {
    thread_local! {
        /// It is kept for its bookmarks.
        static SEEKER: RefCell<Option<Seeker>> = RefCell::default();
    }
    let known = SEEKER.take().filter(|seeker| seeker.recording == recording);
    let mut seeker = known.or_else(|| Seeker::new(recording, line.clone()).ok())?;
    seeker.go_to(line);
    while seeker.play_turn(&time::now).ok()?.is_some() {}
    let x = melonforge_game::hint(seeker.game());
    SEEKER.set(Some(seeker));
    Some(x.into())
}

fn review(recording: Recording, side: usize) -> Option<JsValue> {
    thread_local! {
        static REVIEW: RefCell<Option<Review>> = RefCell::default();
    }
    let mut review = REVIEW.take().or_else(|| Review::new(recording, side).ok())?;
    let deadline = time::now() + TURN_MS;
    while let Some(percent) = review.advance().ok()? {
        if time::now() > deadline {
            REVIEW.set(Some(review));
            return Some(percent.into());
        }
    }
    Some(marks::text(&review.marks()).into())
}
