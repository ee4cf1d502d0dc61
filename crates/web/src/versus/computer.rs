//! The computer thinks in a worker, so that it holds up no frame.

use std::cell::RefCell;

use js_sys::Array;
use melonforge_game::Recording;
use melonforge_play::{Answer, Question, Thinker};

use super::names::SETUP;
use crate::browser::worker::Worker;
use crate::ui::Stored;

/// A handle to the worker, which takes one question at a time.
#[derive(Clone, Copy, Default)]
pub struct Computer(Stored<State>);

#[derive(Default)]
enum State {
    #[default]
    Unstarted,
    Idle(Worker),
    Busy,
    /// The browser would not run it.
    Failed,
}

impl Computer {
    pub fn is_free(self) -> bool {
        matches!(*self.0.read(), State::Unstarted | State::Idle(_))
    }

    pub fn has_failed(self) -> bool {
        matches!(*self.0.read(), State::Failed)
    }

    /// Frees the worker's memory until the next question.
    pub fn rest(self) {
        if !matches!(*self.0.read(), State::Busy) {
            self.0.set(State::Unstarted);
        }
    }

    /// It is busy from this call on.
    pub fn ask(
        self,
        Question { policy, replay }: Question,
    ) -> impl Future<Output = Option<Answer>> {
        let before = std::mem::replace(&mut *self.0.write(), State::Busy);
        let message =
            Array::of2(&policy.name().into(), &Recording::Match(replay.into()).to_string().into());
        async move {
            let (worker, answer) = exchange(before, &message).await.unzip();
            self.0.set(worker.map_or(State::Failed, State::Idle));
            answer
        }
    }
}

async fn exchange(before: State, message: &Array) -> Option<(Worker, Answer)> {
    let worker = match before {
        State::Idle(worker) => worker,
        _ => Worker::start(SETUP).await.ok()?,
    };
    let reply = worker.ask(message).await.ok()?;
    Some((worker, Answer { x: reply.get(0).as_f64()? as f32, drop: reply.get(1).as_f64()? as u32 }))
}

/// In the worker.
pub fn answer(message: Array) -> Array {
    thread_local! {
        static THINKER: RefCell<Thinker> = RefCell::default();
    }
    let answer =
        question_in(&message).and_then(|it| THINKER.with_borrow_mut(|thinker| thinker.answer(it)));
    answer.map_or_else(Array::new, |Answer { x, drop }| Array::of2(&x.into(), &drop.into()))
}

fn question_in(message: &Array) -> Option<Question> {
    let Recording::Match(replay) = message.get(1).as_string()?.parse().ok()? else { return None };
    Some(Question { policy: message.get(0).as_string()?.parse().ok()?, replay: *replay })
}
