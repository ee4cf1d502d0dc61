//! The scenes that every engine is given. Bodies start upright and apart, and fall into a pile.

use melonforge_game::board::{DROP_Y, INSIDE};
use melonforge_game::{Mode, Part, Shapes, Tier};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::Serialize;

/// A banana of twelve circles, as `[x, y, radius]` in radii: concave, and with few circles hidden.
#[rustfmt::skip]
const BANANA: [[f32; 3]; 12] = [
    [-0.82, -0.27, 0.13], [-0.74, -0.08, 0.18], [-0.62, 0.08, 0.22], [-0.47, 0.21, 0.25],
    [-0.29, 0.30, 0.27], [-0.10, 0.34, 0.28], [0.10, 0.34, 0.28], [0.29, 0.30, 0.27],
    [0.47, 0.21, 0.25], [0.62, 0.08, 0.22], [0.74, -0.08, 0.18], [0.82, -0.27, 0.13],
];

#[derive(Clone, Debug, Serialize)]
pub struct Piece {
    pub x: f32,
    pub y: f32,
    /// Each is `[x, y, radius]` in px from the piece's position.
    pub circles: Vec<[f32; 3]>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub name: &'static str,
    pub seed: u32,
    /// Whose settings our solver takes.
    pub mode: Mode,
    pub gravity: f32,
    pub friction: f32,
    pub bounce: f32,
    pub left: f32,
    pub right: f32,
    pub floor: f32,
    pub pieces: Vec<Piece>,
}

/// One of each scene.
pub fn scenes(seed: u32) -> Vec<Scene> {
    let disc = [Part::WHOLE.in_radii()];
    let frog = Shapes::built_in_outline(Mode::Tumble, Tier::ALL[10]);
    let frog: Vec<_> = frog.into_iter().map(Part::in_radii).collect();
    let width = INSIDE.right - INSIDE.left;
    vec![
        Scene::empty("30 circles", seed, Mode::Classic, width).heap(30, 5, &disc),
        Scene::empty("30 frogs of 12 circles", seed, Mode::Tumble, width).heap(30, 5, &frog),
        Scene::empty("30 bananas of 12 circles", seed, Mode::Tumble, width).heap(30, 5, &BANANA),
        Scene::empty("300 circles", seed, Mode::Classic, 1200.0).heap(300, 2, &disc),
        Scene::empty("tier 10 on 30 of tier 0", seed, Mode::Classic, width)
            .heap(30, 1, &disc)
            .crown(),
    ]
}

impl Scene {
    fn empty(name: &'static str, seed: u32, mode: Mode, width: f32) -> Self {
        let settings = mode.rules().physics;
        Self {
            name,
            seed,
            mode,
            gravity: settings.gravity,
            friction: settings.friction,
            bounce: settings.body_bounce,
            left: INSIDE.left,
            right: INSIDE.left + width,
            floor: INSIDE.floor,
            pieces: Vec::new(),
        }
    }

    /// Adds bodies of the first few tiers, in loose rows from the floor up.
    fn heap(mut self, count: usize, tiers: usize, outline: &[[f32; 3]]) -> Self {
        let mut dice = Pcg32::new(self.seed.into(), 1);
        let row_height = 2.25 * Tier::ALL[tiers - 1].radius();
        let (mut x, mut y) = (self.left, self.floor - row_height / 2.0);
        while self.pieces.len() < count {
            let radius = Tier::ALL[dice.next_u32() as usize % tiers].radius();
            let (gap, half) = ((dice.next_u32() % 1000) as f32 / 100.0, 1.1 * radius);
            if x + gap + 2.0 * half > self.right {
                (x, y) = (self.left, y - row_height);
            }
            let circles = outline.iter().map(|circle| circle.map(|units| units * radius)).collect();
            self.pieces.push(Piece { x: x + gap + half, y, circles });
            x += gap + 2.0 * half;
        }
        self
    }

    /// Adds the largest fruit, at the height that fruit is dropped from.
    fn crown(mut self) -> Self {
        let circles = vec![[0.0, 0.0, Tier::ALL[10].radius()]];
        self.pieces.push(Piece { x: (self.left + self.right) / 2.0, y: DROP_Y, circles });
        self
    }
}
