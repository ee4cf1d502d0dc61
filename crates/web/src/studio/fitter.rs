//! Runs the pipeline's two steps in a worker. A message is JSON, followed by pixels.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use melonforge_game::{Part, Tier};
use melonforge_skin::{
    Cutter, Matte, Recipe, Rescue, RgbaImage, Unusable, Window, close_up, finish,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::draft::Findings;
use super::names::NAME;
use crate::browser::memory;
use crate::browser::worker::Worker;

/// The outer error is the worker's own failure.
type Outcome<T> = Result<Result<T, Unusable>, JsValue>;

#[derive(Serialize, Deserialize)]
enum Request {
    /// With the window's pixels, or with no window if it is the same as the last time.
    Cut(Option<Window>, Recipe),
    /// With the matte's pixels, of that width.
    Fit(Matte, u32, u8, Recipe),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Fit {
    /// Of the pictures that follow.
    widths: Vec<u32>,
    pub colours: [String; 2],
    pub parts: Vec<Part>,
    pub findings: Findings,
}

/// Some pixels of one picture.
#[derive(Clone, PartialEq)]
pub(super) struct Held {
    pub key: String,
    pub turns: u8,
    /// The size of the whole picture, so turned.
    pub size: [u32; 2],
    pub window: Window,
}

/// Dropping it stops whatever it is working on.
pub(super) struct Fitter {
    worker: Worker,
    /// What it last cut from, and can cut from again more quickly.
    pub held: Option<Held>,
}

impl Fitter {
    pub async fn start() -> Result<Self, JsValue> {
        Ok(Self { worker: Worker::start(NAME).await?, held: None })
    }

    /// From new pixels, or else from those that it holds.
    pub async fn cut(&mut self, new: Option<(Held, JsValue)>, recipe: &Recipe) -> Outcome<Matte> {
        let (held, pixels) = new.unzip();
        let request = Request::Cut(held.as_ref().map(|held| held.window), recipe.clone());
        self.held = held.or(self.held.take());
        let reply = self.worker.ask(&message(&request, pixels)).await?;
        let matte: Result<(Matte, u32), _> = header(&reply).ok_or(JsValue::NULL)?;
        Ok(matte.map(|(matte, width)| with_pixels(matte, &reply, width)))
    }

    /// With the sprite, its placeholder and, if it is small, its close-up.
    pub async fn fit(
        &self,
        matte: Matte,
        tier: Tier,
        recipe: &Recipe,
    ) -> Outcome<(Fit, Vec<RgbaImage>)> {
        let (pixels, width) = (bytes(&matte.cutout), matte.cutout.width());
        let request = Request::Fit(matte, width, tier.number(), recipe.clone());
        let reply = self.worker.ask(&message(&request, [pixels])).await?;
        let fit: Result<Fit, _> = header(&reply).ok_or(JsValue::NULL)?;
        Ok(fit.map(|fit| {
            let pictures =
                (0..).zip(&fit.widths).map(|(index, &width)| picture(&reply, index, width));
            let pictures = pictures.collect();
            (fit, pictures)
        }))
    }
}

/// In the worker. The answer to a message that makes no sense is empty.
pub fn answer(asked: Array) -> Array {
    let reply = header(&asked).and_then(|request| match request {
        Request::Cut(window, recipe) => cut(&asked, window, &recipe),
        Request::Fit(matte, width, tier, recipe) => {
            Some(fit(&with_pixels(matte, &asked, width), Tier::new(tier)?, &recipe))
        }
    });
    reply.unwrap_or_default()
}

fn cut(asked: &Array, window: Option<Window>, recipe: &Recipe) -> Option<Array> {
    thread_local!(static CUTTER: RefCell<Option<Cutter>> = const { RefCell::new(None) });
    if let Some(window) = window {
        CUTTER.set(Some(Cutter::new(picture(asked, 0, window.size[0]), window.area)));
    }
    let matte = CUTTER.with_borrow_mut(|cutter| Some(cutter.as_mut()?.matte(recipe)))?;
    let header = matte.as_ref().map(|matte| (matte, matte.cutout.width()));
    Some(message(&header, matte.iter().map(|matte| bytes(&matte.cutout))))
}

fn fit(matte: &Matte, tier: Tier, recipe: &Recipe) -> Array {
    let made = finish(matte, tier, recipe);
    // What has been put on a disc no longer looks like its matte.
    let is_as_cut = made.as_ref().is_ok_and(|it| it.rescue != Some(Rescue::Disc));
    let enlarged = is_as_cut.then(|| close_up(matte, tier, recipe)).flatten();
    let pictures = made.iter().flat_map(|it| [&it.sprite, &it.placeholder]).chain(&enlarged);
    let (widths, pictures): (_, Vec<_>) = pictures.map(|it| (it.width(), bytes(it))).unzip();
    let header = made.map(|made| Fit {
        widths,
        findings: Findings {
            accuracy: made.accuracy,
            cut: made.cut,
            rescue: made.rescue,
            area: Some(matte.area),
        },
        colours: made.colours,
        parts: made.parts,
    });
    message(&header, pictures)
}

fn message(header: &impl Serialize, pictures: impl IntoIterator<Item = JsValue>) -> Array {
    let header = JsValue::from(serde_json::to_string(header).expect("messages are plain data"));
    std::iter::once(header).chain(pictures).collect()
}

fn bytes(picture: &RgbaImage) -> JsValue {
    Uint8Array::from(&picture.as_raw()[..]).buffer().into()
}

fn header<T: DeserializeOwned>(message: &Array) -> Option<T> {
    serde_json::from_str(&message.get(0).as_string()?).ok()
}

fn with_pixels(mut matte: Matte, message: &Array, width: u32) -> Matte {
    matte.cutout = picture(message, 0, width);
    matte
}

fn picture(message: &Array, index: u32, width: u32) -> RgbaImage {
    let buffer = message.get(index + 1);
    let bytes = Uint8Array::new(&buffer).to_vec();
    memory::release_buffer(&buffer);
    RgbaImage::from_raw(width, bytes.len() as u32 / (4 * width), bytes).unwrap_or_default()
}
