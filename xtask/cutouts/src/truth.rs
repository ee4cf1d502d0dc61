//! A photo's true mask, and how a matte differs from it.

use std::collections::VecDeque;

use image::{GrayImage, RgbaImage};
use melonforge_skin::Stroke;

pub struct Truth(pub GrayImage);

pub struct Overlap {
    pub iou: f32,
    /// The share of the subject that the matte holds.
    pub held: f32,
    /// The share of the matte that is background.
    pub background: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Found,
    Missed,
    Extra,
    /// Background that was left out, or a pixel that does not count.
    Neither,
}

impl Truth {
    fn compare(&self, matte: &GrayImage) -> Vec<Pixel> {
        let judge = |(truth, matte): (&u8, &u8)| match (truth, matte) {
            (235.., 128..) => Pixel::Found,
            (235.., _) => Pixel::Missed,
            (..=20, 128..) => Pixel::Extra,
            _ => Pixel::Neither,
        };
        self.0.iter().zip(matte.iter()).map(judge).collect()
    }

    pub fn overlap(&self, matte: &GrayImage) -> Overlap {
        let pixels = self.compare(matte);
        let [found, missed, extra] = [Pixel::Found, Pixel::Missed, Pixel::Extra]
            .map(|kind| pixels.iter().filter(|&&pixel| pixel == kind).count() as f32);
        Overlap {
            iou: found / (found + missed + extra),
            held: found / (found + missed),
            background: extra / (found + extra),
        }
    }

    /// The photo, red where the matte has too much, blue where it has too little, and dark around.
    pub fn errors(&self, matte: &GrayImage, photo: &RgbaImage) -> RgbaImage {
        let mut picture = photo.clone();
        for (pixel, kind) in picture.pixels_mut().zip(self.compare(matte)) {
            let [red, green, blue, _] = pixel.0;
            pixel.0 = match kind {
                Pixel::Found => pixel.0,
                Pixel::Missed => [red / 2, green / 2, 255, 255],
                Pixel::Extra => [255, green / 2, blue / 2, 255],
                Pixel::Neither => [red / 3, green / 3, blue / 3, 255],
            };
        }
        picture
    }

    /// A dab at the deepest point of the largest error, if there is any.
    pub fn dab_for(&self, matte: &GrayImage) -> Option<Stroke> {
        let (pixels, width) = (self.compare(matte), self.0.width() as usize);
        let mut seen = vec![false; pixels.len()];
        let errors =
            (0..pixels.len()).filter(|&at| matches!(pixels[at], Pixel::Missed | Pixel::Extra));
        let region = |at| self.spread(vec![at], &mut seen, |next| pixels[next] == pixels[at]);
        let largest = errors.map(region).max_by_key(Vec::len)?;
        let kind = pixels[*largest.first()?];
        let is_inner = |at| self.beside(at).filter(|&next| pixels[next] == kind).count() == 4;
        let rim = largest.into_iter().filter(|&at| !is_inner(at)).collect();
        let deepest = *self.spread(rim, &mut vec![false; pixels.len()], is_inner).last()?;
        let point = [(deepest % width, width), (deepest / width, pixels.len() / width)]
            .map(|(at, side)| (at as f32 + 0.5) / side as f32);
        Some(Stroke { keeps: kind == Pixel::Missed, points: vec![point] })
    }

    /// The pixels not yet `seen` that can be reached from `starts`, nearest first.
    fn spread(
        &self,
        starts: Vec<usize>,
        seen: &mut [bool],
        is_open: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let (mut waiting, mut reached) = (VecDeque::from(starts), Vec::new());
        while let Some(at) = waiting.pop_front() {
            if !std::mem::replace(&mut seen[at], true) {
                reached.push(at);
                waiting.extend(self.beside(at).filter(|&next| is_open(next)));
            }
        }
        reached
    }

    fn beside(&self, at: usize) -> impl Iterator<Item = usize> {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let (x, y) = (at % width, at / width);
        let places = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        places
            .into_iter()
            .filter(move |&(x, y)| x < width && y < height)
            .map(move |(x, y)| y * width + x)
    }
}
