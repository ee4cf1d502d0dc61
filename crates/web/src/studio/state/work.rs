//! Brings pictures up to date in the background. Nothing is queued: a free worker takes whichever
//! picture is outdated now, so dragging a slider or a tile never builds a backlog.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_skin::{Image, Kind, RgbaImage};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::Studio;
use super::intake::kind_of;
use crate::browser::codecs::{self, Undecoded};
use crate::browser::worker::{self, Worker};
use crate::studio::draft::{Fitted, Picture};
use crate::studio::names::NAME;
use crate::studio::problem::Problem;
use crate::studio::{fitter, text};
use crate::ui::Phrase;

/// Each may hold a decoded photo, so more would strain a phone's memory.
const MOST_WORKERS: usize = 3;

#[derive(Default)]
pub(super) struct Workers {
    idle: Vec<Worker>,
    /// The keys of the pictures in hand.
    busy: Vec<String>,
}

impl Studio {
    pub(super) fn start_work(self) {
        while let Some((id, tier, picture)) = self.claim_a_job() {
            spawn_local(async move {
                let outcome = self.make(tier, &picture).await;
                self.workers.write_value().busy.retain(|key| *key != picture.key);
                self.finish(&id, &picture, outcome);
                // In case its skin has been deleted, so that no change set the next job going.
                self.start_work();
            });
        }
    }

    fn claim_a_job(self) -> Option<(String, Tier, Picture)> {
        let (mut workers, drafts) = (self.workers.write_value(), self.drafts.read_untracked());
        if workers.busy.len() >= worker::cores().clamp(1, MOST_WORKERS) {
            return None;
        }
        let (id, tier, picture) = drafts.iter().find_map(|draft| {
            let (tier, picture) =
                draft.outdated().find(|(_, picture)| !workers.busy.contains(&picture.key))?;
            Some((draft.id.clone(), tier, picture.clone()))
        })?;
        workers.busy.push(picture.key.clone());
        Some((id, tier, picture))
    }

    async fn make(self, tier: Tier, picture: &Picture) -> Result<Fitted, Phrase> {
        let (damaged, broken) = (text::DAMAGED, text::WORKER_FAILED);
        let file = self.source(&picture.key).await.map_err(|_| damaged)?;
        let kind = kind_of(&file).await.ok_or(damaged)?;
        let pixels =
            codecs::decode(&file, kind).await.map_err(|failure| match (failure, kind) {
                (Undecoded::TooManyPixels, _) => text::TOO_LARGE,
                (_, Kind::Heic | Kind::Avif | Kind::Tiff) => text::UNSUPPORTED,
                _ => damaged,
            })?;
        let worker = self.idle_worker().await.map_err(|_| broken)?;
        let made = fitter::ask(&worker, &pixels, tier, picture.recipe).await.map_err(|_| broken)?;
        self.workers.write_value().idle.push(worker);
        let (reply, [sprite, placeholder]) = made.map_err(|_| text::BLANK)?;
        Ok(Fitted {
            recipe: picture.recipe,
            tier: Some(tier.number()),
            image: data_url(&sprite).await.ok_or(broken)?,
            blur: data_url(&placeholder).await,
            colours: reply.colours.into(),
            parts: reply.parts,
            findings: Some(reply.findings),
        })
    }

    async fn idle_worker(self) -> Result<Worker, JsValue> {
        if let Some(worker) = self.workers.write_value().idle.pop() {
            return Ok(worker);
        }
        Worker::start(NAME).await
    }

    /// A new picture that fails is taken out. One that had a result goes back to it.
    fn finish(self, id: &str, job: &Picture, outcome: Result<Fitted, Phrase>) {
        self.change(id, |draft| {
            let Some(place) = draft.pictures.iter().position(|picture| picture.key == job.key)
            else {
                return;
            };
            let picture = &mut draft.pictures[place];
            match outcome {
                Ok(fitted) => picture.fitted = Some(fitted),
                Err(words) => {
                    self.report(Problem::new(words, &job.file_name));
                    match &mut picture.fitted {
                        Some(fitted) => (picture.recipe, fitted.tier) = (fitted.recipe, None),
                        None => _ = draft.pictures.remove(place),
                    }
                }
            }
        });
    }
}

async fn data_url(picture: &RgbaImage) -> Option<String> {
    Image::inline(&codecs::encode(picture).await.ok()?).map(|image| image.as_str().into())
}
