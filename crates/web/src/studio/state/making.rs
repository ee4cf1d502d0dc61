//! Makes one picture: its file is decoded here, then cut out and fitted in workers.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_skin::{Image, Kind, Matte, RgbaImage, Unusable, Window, has_undefined_variable};
use wasm_bindgen::JsValue;

use super::Studio;
use super::intake::kind_of;
use super::work::MOST_JOBS;
use crate::browser::photo::{Photo, Undecoded};
use crate::browser::{codecs, files};
use crate::studio::draft::{Fitted, Picture};
use crate::studio::fitter::{Fitter, Held};
use crate::studio::text;
use crate::ui::Phrase;

impl Studio {
    /// The picture on show is decoded once. Any other is let go as soon as its pixels have been taken.
    pub(super) async fn decode(self, key: &str) -> Result<Rc<Photo>, Phrase> {
        if let Some(photo) = self.photo.get_untracked().filter(|_| self.is_visited(key)) {
            return Ok(photo);
        }
        let decoder = self.workers.read_value().decoder.clone();
        // The caller takes its pixels before another can run.
        let _turn = decoder.lock().await;
        let file = self.source(key).await.map_err(|_| text::DAMAGED)?;
        let kind = kind_of(&file).await.ok_or(text::DAMAGED)?;
        if kind == Kind::Svg && files::text(&file).await.is_ok_and(|it| has_undefined_variable(&it))
        {
            return Err(text::COLOURS_UNRESOLVED);
        }
        let photo = Photo::open(&file, kind).await.map_err(|failure| match (failure, kind) {
            (Undecoded::TooManyPixels, _) => text::TOO_LARGE,
            (Undecoded::NoMemory, _) => text::NO_MEMORY,
            (_, Kind::Heic | Kind::Avif | Kind::Tiff) => text::UNSUPPORTED,
            _ => text::DAMAGED,
        });
        photo.map(Rc::new).inspect(|photo| self.show_photo(key, photo))
    }

    /// A worker that holds the pixels that this recipe needs, if one does. A dab takes it a moment.
    pub(super) fn warm_fitter(self, Picture { key, recipe, .. }: &Picture) -> Option<Fitter> {
        let suits = |held: &Held| {
            (&held.key, held.turns) == (key, recipe.turns)
                && Window::of(held.size, recipe) == Ok(held.window)
        };
        let idle = &mut self.workers.write_value().idle;
        Some(idle.remove(idle.iter().position(|it| it.held.as_ref().is_some_and(suits))?))
    }

    pub(super) async fn cut(
        self,
        picture: &Picture,
        warm: Option<Fitter>,
    ) -> Result<Matte, Phrase> {
        let (mut fitter, pixels) = match warm {
            Some(fitter) => (fitter, None),
            None => {
                let pixels = self.pixels(picture).await?;
                (self.free_fitter().await?, Some(pixels))
            }
        };
        let matte = fitter.cut(pixels, &picture.recipe).await.map_err(|_| text::WORKER_FAILED)?;
        self.put_back(fitter);
        matte.map_err(words_for)
    }

    async fn pixels(
        self,
        Picture { key, recipe, .. }: &Picture,
    ) -> Result<(Held, JsValue), Phrase> {
        let (photo, turns) = (self.decode(key).await?, recipe.turns);
        let size = photo.size(turns);
        let window = Window::of(size, recipe).map_err(words_for)?;
        let pixels = photo.pixels(turns, window).map_err(|_| text::NO_MEMORY)?;
        Ok((Held { key: key.clone(), turns, size, window }, pixels))
    }

    pub(super) async fn fit(
        self,
        picture: &Picture,
        matte: Matte,
        tier: Tier,
    ) -> Result<Fitted, Phrase> {
        let (recipe, broken) = (picture.recipe.clone(), text::WORKER_FAILED);
        let fitter = self.free_fitter().await?;
        let made = fitter.fit(matte, tier, &recipe).await.map_err(|_| broken)?;
        self.put_back(fitter);
        let (fit, pictures) = made.map_err(words_for)?;
        Ok(Fitted {
            recipe,
            tier: Some(tier.number()),
            image: data_url(pictures.first()).await.ok_or(broken)?,
            blur: data_url(pictures.get(1)).await,
            close_up: data_url(pictures.get(2)).await,
            colours: fit.colours.into(),
            parts: fit.parts,
            findings: Some(fit.findings),
        })
    }

    /// The one that last cut the selected picture is kept for the next dab. It does not even fit that
    /// picture, since a newer gesture would stop it, and what it holds would be lost.
    async fn free_fitter(self) -> Result<Fitter, Phrase> {
        let selected = untrack(|| self.selected_picture()).map(|picture| picture.key);
        let is_for_selected =
            |it: &Fitter| it.held.as_ref().map(|held| &held.key) == selected.as_ref();
        let free = {
            let idle = &mut self.workers.write_value().idle;
            let kept = idle.iter().rposition(is_for_selected);
            (0..idle.len()).find(|&place| Some(place) != kept).map(|place| idle.remove(place))
        };
        match free {
            Some(fitter) => Ok(fitter),
            None => Fitter::start().await.map_err(|_| text::WORKER_FAILED),
        }
    }

    /// A worker's memory never shrinks, so those that were only needed for a moment are ended.
    fn put_back(self, fitter: Fitter) {
        let idle = &mut self.workers.write_value().idle;
        idle.push(fitter);
        idle.drain(..idle.len().saturating_sub(MOST_JOBS));
    }
}

fn words_for(cause: Unusable) -> Phrase {
    match cause {
        Unusable::Blank => text::BLANK,
        Unusable::TooSmall(..) => text::TOO_SMALL,
        Unusable::EmptyLoop => text::EMPTY_LOOP,
        Unusable::EmptyCrop => text::EMPTY_CIRCLE,
        Unusable::AllErased => text::ALL_ERASED,
    }
}

async fn data_url(picture: Option<&RgbaImage>) -> Option<String> {
    Image::inline(&codecs::encode(picture?).await.ok()?).map(|image| image.as_str().into())
}
