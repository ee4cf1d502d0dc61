//! The console's `verify`. Two boards need code that is not in the first download, so until that has
//! come their report is a promise.

use js_sys::Promise;
use melonforge_game::{Recording, Replay, ReplayError};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::console::Outcome;
use crate::shell::Part;
use crate::ui::Stored;

type Verify = fn(&str) -> Outcome;

#[derive(Clone, Copy, Default)]
pub struct Verifier {
    /// One that makes an arena when it starts.
    part: Stored<Option<Part>>,
    of_two_boards: Stored<Option<Verify>>,
}

impl Verifier {
    pub fn load_with(self, part: Part) {
        self.part.set(Some(part));
    }

    /// Lets it verify two boards. The code for that goes in the part that calls this.
    pub(super) fn enable_two_boards(self) {
        self.of_two_boards.set(Some(|text| report(&text.parse::<Recording>()?.verify()?)));
    }

    pub(super) fn verify(self, text: &JsValue) -> Outcome {
        let text =
            text.as_string().ok_or_else(|| JsError::new("verify takes a replay as a string"))?;
        match (text.parse::<Replay>(), self.of_two_boards.get(), self.part.get()) {
            (Err(ReplayError::NotOneGame), Some(verify), _) => verify(&text),
            (Err(ReplayError::NotOneGame), None, Some(part)) => {
                Ok(self.promise(part, &text).into())
            }
            (replay, ..) => report(&replay?.play()?.summary()),
        }
    }

    fn promise(self, part: Part, text: &str) -> Promise {
        part.load();
        Promise::new(&mut |resolve, reject| {
            let text = text.to_owned();
            spawn_local(async move {
                part.settled().await;
                let verify = self
                    .of_two_boards
                    .get()
                    .ok_or_else(|| JsError::new("the viewer could not be loaded"));
                _ = match verify.and_then(|verify| verify(&text)) {
                    Ok(report) => resolve.call1(&JsValue::NULL, &report),
                    Err(error) => reject.call1(&JsValue::NULL, &error.into()),
                };
            });
        })
    }
}

fn report(figures: &impl Serialize) -> Outcome {
    Ok(js_sys::JSON::parse(&serde_json::to_string(figures)?).unwrap_or_default())
}
