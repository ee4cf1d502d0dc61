//! Runs the pipeline in a worker. A message is JSON, followed by pixels.

use js_sys::{Array, Uint8Array};
use melonforge_game::{Part, Tier};
use melonforge_skin::{Blank, Recipe, RgbaImage, make};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::ImageData;

use super::draft::Findings;
use crate::browser::worker::Worker;

#[derive(Serialize, Deserialize)]
struct Job {
    width: u32,
    tier: u8,
    recipe: Recipe,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    /// Of the sprite and of the placeholder.
    widths: [u32; 2],
    pub colours: [String; 2],
    pub parts: Vec<Part>,
    pub findings: Findings,
}

/// The reply with its sprite and its placeholder. The outer error is the worker's own failure.
pub(super) async fn ask(
    worker: &Worker,
    pixels: &ImageData,
    tier: Tier,
    recipe: Recipe,
) -> Result<Result<(Reply, [RgbaImage; 2]), Blank>, JsValue> {
    let job = Job { width: pixels.width(), tier: tier.number(), recipe };
    let message = worker.ask(&pack(&job, &[&pixels.data()])).await?;
    Ok(header(&message).ok_or(Blank).map(|reply: Reply| {
        let pictures = [0, 1].map(|index| picture(&message, index, reply.widths[index as usize]));
        (reply, pictures)
    }))
}

/// In the worker. The answer for a blank picture is empty.
pub fn answer(message: Array) -> Array {
    let made = header(&message).and_then(|Job { width, tier, recipe }| {
        make(picture(&message, 0, width), Tier::new(tier)?, &recipe).ok()
    });
    made.map_or_else(Array::new, |made| {
        let reply = Reply {
            widths: [made.sprite.width(), made.placeholder.width()],
            findings: Findings { accuracy: made.accuracy, cut: made.cut, rescue: made.rescue },
            colours: made.colours,
            parts: made.parts,
        };
        pack(&reply, &[made.sprite.as_raw(), made.placeholder.as_raw()])
    })
}

fn pack(header: &impl Serialize, pictures: &[&[u8]]) -> Array {
    let header = JsValue::from(serde_json::to_string(header).expect("messages are plain data"));
    std::iter::once(header)
        .chain(pictures.iter().map(|&bytes| Uint8Array::from(bytes).into()))
        .collect()
}

fn header<T: DeserializeOwned>(message: &Array) -> Option<T> {
    serde_json::from_str(&message.get(0).as_string()?).ok()
}

fn picture(message: &Array, index: u32, width: u32) -> RgbaImage {
    let bytes = Uint8Array::from(message.get(index + 1)).to_vec();
    RgbaImage::from_raw(width, bytes.len() as u32 / (4 * width), bytes).unwrap_or_default()
}
