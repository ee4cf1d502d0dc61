//! The picture that a chat shows for a group's link: its sprites in a heap, before sunbeams.

use std::f32::consts::TAU;

use image::{DynamicImage, RgbImage, Rgba, RgbaImage, imageops};
use melonforge_skin::{Area, Window};

/// What Open Graph asks for.
const SIZE: [u32; 2] = [1200, 630];
const BEAMS: f32 = 16.0;
const BEAM_COLOURS: [[f32; 3]; 2] = [[255.0, 245.0, 220.0], [255.0, 226.0, 140.0]];

/// The centre and side of each sprite, the largest first. Some chats show only the middle square,
/// so the first ones are inside that.
const PLACES: [[u32; 3]; 11] = [
    [600, 400, 390],
    [410, 165, 250],
    [790, 160, 240],
    [275, 455, 275],
    [925, 455, 275],
    [600, 108, 165],
    [170, 215, 205],
    [1030, 215, 205],
    [78, 530, 135],
    [1122, 530, 135],
    [965, 68, 110],
];

/// `sprites` are in the order of their tiers. A few are repeated to fill the heap.
pub(super) fn draw(sprites: &[RgbaImage]) -> RgbImage {
    let mut picture = RgbaImage::from_fn(SIZE[0], SIZE[1], beam);
    let placed: Vec<_> = PLACES.into_iter().zip(sprites.iter().rev().cycle()).collect();
    for &([x, y, side], sprite) in placed.iter().rev() {
        let [left, top] = [x, y].map(|centre| i64::from(centre) - i64::from(side / 2));
        let resized = Window { area: Area::WHOLE, size: [side; 2] }.pixels(sprite.clone());
        imageops::overlay(&mut picture, &resized, left, top);
    }
    DynamicImage::from(picture).into_rgb8()
}

fn beam(x: u32, y: u32) -> Rgba<u8> {
    let (across, down) = (x as f32 - 600.0, y as f32 - 400.0);
    let wave = (down.atan2(across) * BEAMS).sin() * across.hypot(down) / BEAMS / TAU;
    let share = (0.5 + 4.0 * wave).clamp(0.0, 1.0);
    let [light, dark] = BEAM_COLOURS;
    let [red, green, blue] = [0, 1, 2].map(|it| (light[it] + (dark[it] - light[it]) * share) as u8);
    Rgba([red, green, blue, u8::MAX])
}
