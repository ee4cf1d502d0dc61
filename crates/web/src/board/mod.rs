//! Paints a session on a canvas. The box itself is CSS.

mod bursts;
mod curves;
mod fruit;
mod plain;
mod points;
mod portrait;
mod scene;
mod sprites;

use std::cell::RefCell;
use std::rc::Rc;

use melonforge_game::Game;
use melonforge_game::board::WIDTH;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use crate::app::Session;
use crate::art::Costume;
use crate::browser::canvas::{self, Pen, Reset};
use crate::browser::page;
use points::Points;
use sprites::Sprites;

/// The pause between preparing one picture and the next, which leaves room for a frame.
const PREPARING_MS: i32 = 12;

/// A handle to one canvas and its pictures.
#[derive(Clone)]
pub struct Painter(Rc<RefCell<Easel>>);

struct Easel {
    canvas: HtmlCanvasElement,
    /// `None` when the canvas needs fitting again.
    pen: Option<Pen>,
    /// What the bitmaps of `sprites` and `points` were made for, while they are good.
    density: Option<f32>,
    sprites: Sprites,
    points: Points,
    preparing: bool,
}

impl Easel {
    fn reset(&mut self, reset: Reset) {
        self.pen = None;
        if reset == Reset::Restored {
            self.density = None;
        }
    }
}

impl Painter {
    /// `repaint` is called when the canvas is resized and when a picture that was missed has loaded.
    pub fn new(canvas: HtmlCanvasElement, repaint: impl Fn() + Copy + 'static) -> Self {
        let easel = Easel {
            canvas: canvas.clone(),
            pen: None,
            density: None,
            sprites: Sprites::new(repaint),
            points: Points::default(),
            preparing: false,
        };
        let easel = Rc::new(RefCell::new(easel));
        let painter = Self(Rc::clone(&easel));
        canvas::on_reset(&canvas, move |reset| {
            easel.borrow_mut().reset(reset);
            repaint();
        });
        painter
    }

    pub fn paint(&self, session: &Session, costume: &Costume) {
        let Easel { canvas, pen, density, sprites, points, .. } = &mut *self.0.borrow_mut();
        if pen.is_none() {
            *pen = Pen::fit(canvas, WIDTH);
        }
        let needed = pen.as_ref().map(Pen::sprite_density);
        if *density != needed {
            *density = needed;
            sprites.forget_bitmaps();
            *points = Points::default();
        }
        sprites.follow(&session.game, costume);
        pen.as_ref().inspect(|pen| scene::draw(pen, sprites, points, session, costume));
    }

    /// Starts loading the drawings that `game` needs. True once they are all there.
    pub fn has_drawings(&self, game: &Game, costume: &Costume) -> bool {
        let sprites = &mut self.0.borrow_mut().sprites;
        sprites.follow(game, costume);
        !sprites.awaits_a_drawing()
    }

    /// A picture of `game` to share, as a `data:` URL.
    pub fn portrait(
        &self,
        game: &Game,
        costume: &Costume,
        scenery: Option<&HtmlImageElement>,
        caption: &str,
    ) -> Option<String> {
        let Easel { sprites, density, .. } = &mut *self.0.borrow_mut();
        // It needs bitmaps of its own size, and the board then makes its own again.
        *density = None;
        sprites.forget_bitmaps();
        sprites.follow(game, costume);
        Pen::png(portrait::SIZE, portrait::DENSITY, |pen| {
            portrait::draw(pen, sprites, game, scenery, caption)
        })
    }

    /// Readies the faces that may be needed soon, between frames. Each takes milliseconds, and
    /// would otherwise be wanted at the worst time: at a hit or a merge, several at once.
    pub fn prepare_ahead(&self) {
        let mut easel = self.0.borrow_mut();
        if easel.preparing || easel.pen.is_none() || easel.sprites.unready().is_none() {
            return;
        }
        easel.preparing = true;
        let painter = self.clone();
        page::after(PREPARING_MS, move || {
            painter.prepare_one();
            painter.prepare_ahead();
        });
    }

    fn prepare_one(&self) {
        let Easel { pen, sprites, preparing, .. } = &mut *self.0.borrow_mut();
        pen.as_ref().inspect(|pen| sprites.prepare_one(pen));
        *preparing = false;
    }
}
