//! Brings pictures up to date in the background. Nothing is queued: a free worker takes whichever
//! picture is outdated now, and work that a newer gesture has outdated is stopped.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::future::{AbortHandle, Abortable};
use futures_util::lock::Mutex;
use leptos::prelude::*;
use melonforge_game::Tier;
use wasm_bindgen_futures::spawn_local;

use super::Studio;
use crate::browser::worker;
use crate::studio::draft::{Draft, Fitted, Picture};
use crate::studio::fitter::Fitter;
use crate::studio::hints;
use crate::studio::problem::Problem;
use crate::ui::Phrase;

/// Each needs a worker, and more would strain a phone's memory.
pub(super) const MOST_JOBS: usize = 2;
/// While one picture is on show, another with a larger file waits. It is most likely a photo that is
/// about to get a loop, and decoding it twice over would only cost memory and battery.
const SMALL_FILE_BYTES: f64 = 400_000.0;

#[derive(Default)]
pub(super) struct Workers {
    pub idle: Vec<Fitter>,
    /// Held while a file is decoded, which takes more memory than anything else.
    pub decoder: Arc<Mutex<()>>,
    /// The keys of pictures that have turned out to have larger files.
    large: BTreeSet<String>,
    /// At most one for a picture, each with what stops its present stage.
    jobs: Vec<(Job, Option<AbortHandle>)>,
}

#[derive(Clone)]
struct Job {
    /// Of the skin.
    id: String,
    tier: Tier,
    picture: Picture,
}

/// Why a job has made no sprite.
enum Stop {
    Failed(Phrase),
    /// None is wanted, or not this one any more.
    Unwanted,
}

impl Job {
    fn is_current(&self, drafts: &[Draft]) -> bool {
        let draft = drafts.iter().find(|draft| draft.id == self.id);
        let now = draft.and_then(|draft| draft.pictures.get(self.tier.index()));
        now.is_some_and(|now| now.key == self.picture.key && now.recipe == self.picture.recipe)
    }
}

impl Studio {
    pub(super) fn start_work(self) {
        for (job, stop) in &self.workers.read_value().jobs {
            if !job.is_current(&self.drafts.read_untracked()) {
                stop.as_ref().inspect(|stop| stop.abort());
            }
        }
        while let Some(job) = self.next_job() {
            self.workers.write_value().jobs.push((job.clone(), None));
            spawn_local(async move {
                let outcome = self.run(&job).await;
                self.workers.write_value().jobs.retain(|it| it.0.picture.key != job.picture.key);
                match outcome {
                    Ok(fitted) => self.keep_result(&job, fitted),
                    Err(Stop::Failed(words)) => self.give_up(&job, words),
                    Err(Stop::Unwanted) => {}
                }
                self.guide_if_needed();
                self.start_work();
                if !self.shown.get_untracked() && self.workers.read_value().jobs.is_empty() {
                    self.end_idle_workers();
                }
            });
        }
    }

    /// The picture on show never waits for another, and has a core to itself.
    fn next_job(self) -> Option<Job> {
        let (workers, drafts) = (self.workers.read_value(), self.drafts.read_untracked());
        let in_hand = || workers.jobs.iter().map(|(job, _)| &job.picture.key);
        let places = drafts.iter().flat_map(|draft| {
            Tier::all().zip(&draft.pictures).map(move |(tier, picture)| (draft, tier, picture))
        });
        let mut free = places.filter(|(.., picture)| in_hand().all(|key| *key != picture.key));
        let reserved = usize::from(self.visit.read_untracked().is_some());
        let others = in_hand().filter(|key| !self.is_visited(key)).count();
        let has_room = others < worker::cores().saturating_sub(reserved).clamp(1, MOST_JOBS);
        let must_wait = |picture: &Picture| reserved > 0 && workers.large.contains(&picture.key);
        let (draft, tier, picture) =
            free.find(|&(_, tier, picture)| match self.is_visited(&picture.key) {
                true => picture.is_outdated(tier) || self.lacks_preview(picture),
                false => has_room && picture.is_outdated(tier) && !must_wait(picture),
            })?;
        Some(Job { id: draft.id.clone(), tier, picture: picture.clone() })
    }

    fn lacks_preview(self, picture: &Picture) -> bool {
        self.photo.read_untracked().is_none()
            || self.preview.read_untracked().as_ref().is_none_or(|it| it.recipe != picture.recipe)
    }

    async fn run(self, job @ Job { tier, picture, .. }: &Job) -> Result<Fitted, Stop> {
        if self.is_visited(&picture.key) {
            self.decode(&picture.key).await.map_err(Stop::Failed)?;
        } else if self.source(&picture.key).await.is_ok_and(|file| file.size() > SMALL_FILE_BYTES) {
            self.workers.write_value().large.insert(picture.key.clone());
            if self.visit.read_untracked().is_some() {
                return Err(Stop::Unwanted);
            }
        }
        let matte = match self.warm_fitter(picture) {
            // It is done sooner than a new worker could learn the loop again.
            warm @ Some(_) => self.cut(picture, warm).await.map_err(Stop::Failed)?,
            None => self.while_current(job, self.cut(picture, None)).await?,
        };
        self.show_matte(picture, &matte);
        if !picture.is_outdated(*tier) {
            return Err(Stop::Unwanted);
        }
        self.while_current(job, self.fit(picture, matte, *tier)).await
    }

    /// A stage that is stopped drops its worker, which ends it.
    async fn while_current<T>(
        self,
        job: &Job,
        stage: impl Future<Output = Result<T, Phrase>>,
    ) -> Result<T, Stop> {
        if !job.is_current(&self.drafts.read_untracked()) {
            return Err(Stop::Unwanted);
        }
        let (stop, registration) = AbortHandle::new_pair();
        let is_own = |it: &&mut (Job, _)| it.0.picture.key == job.picture.key;
        if let Some(own) = self.workers.write_value().jobs.iter_mut().find(is_own) {
            own.1 = Some(stop);
        }
        Abortable::new(stage, registration).await.or(Err(Stop::Unwanted))?.map_err(Stop::Failed)
    }

    fn keep_result(self, job: &Job, fitted: Fitted) {
        if job.is_current(&self.drafts.read_untracked()) {
            self.change(&job.id, |draft| {
                draft.pictures[job.tier.index()].fitted = Some(fitted.into())
            });
        }
    }

    /// The picture goes back to its last result, or loses its hints. With neither, it is taken out.
    fn give_up(self, job: &Job, words: Phrase) {
        if !job.is_current(&self.drafts.read_untracked()) {
            return;
        }
        self.report(Problem::new(words, &job.picture.file_name));
        let Picture { recipe, fitted, key, .. } = &job.picture;
        let earlier = fitted.as_ref().map_or(hints::without_hints(recipe), |it| it.recipe.clone());
        if earlier == *recipe && fitted.is_some() && self.is_visited(key) {
            self.close_photo();
        }
        self.change(&job.id, |draft| {
            let picture = &mut draft.pictures[job.tier.index()];
            match fitted.as_deref().cloned() {
                _ if earlier != *recipe => picture.recipe = earlier,
                Some(fitted) => picture.fitted = Some(Fitted { tier: None, ..fitted }.into()),
                None => _ = draft.pictures.remove(job.tier.index()),
            }
        });
    }

    /// Their memory never shrinks, and the next photo or the game can use it.
    pub(super) fn end_idle_workers(self) {
        self.workers.write_value().idle.clear();
    }
}
