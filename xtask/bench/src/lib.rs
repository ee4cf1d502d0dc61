//! Our solver on the benchmark's scenes: as WebAssembly for `e2e/bench`, and natively for `main.rs`.

pub mod scenes;

use melonforge_physics::{Circle, Container, Settings, Shape, Vec2, World};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Run(World);

#[wasm_bindgen]
impl Run {
    /// Sets a scene up with the settings of its mode, but with sleeping off.
    pub fn start(name: &str, seed: u32) -> Option<Run> {
        let scene = scenes::scenes(seed).into_iter().find(|scene| scene.name == name)?;
        let settings = Settings { sleeping: false, ..scene.mode.rules().physics };
        let container = Container { left: scene.left, right: scene.right, floor: scene.floor };
        let mut world = World::new(settings, container);
        for piece in &scene.pieces {
            let circles: Vec<_> =
                piece.circles.iter().map(|&[x, y, r]| Circle::new(x, y, r)).collect();
            world.add(&Shape::new(&circles).ok()?, Vec2::new(piece.x, piece.y), Vec2::ZERO);
        }
        Some(Self(world))
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    /// Each body's x, y, cosine and sine.
    pub fn poses(&self) -> Vec<f32> {
        let poses = self.0.bodies().iter().map(|body| (body.position(), body.rotation().axis()));
        poses.flat_map(|(at, axis)| [at.x, at.y, axis.x, axis.y]).collect()
    }
}
