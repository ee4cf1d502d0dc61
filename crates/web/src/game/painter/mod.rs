//! Paints a board on a canvas. The box itself is CSS.

mod bursts;
mod curves;
mod fruit;
mod plain;
mod points;
mod scene;
mod sprites;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use melonforge_game::board::WIDTH;
use melonforge_play::Board;
use web_sys::HtmlCanvasElement;

use crate::browser::canvas::{Pen, Reset, ResetWatcher};
use crate::browser::page;
use crate::game::skins::Appearance;
use points::Points;
pub use sprites::Sprites;

/// The pause between preparing one picture and the next, which leaves room for a frame.
const PREPARING_MS: i32 = 12;

/// A handle to one canvas and its pictures.
#[derive(Clone)]
pub struct Painter(Rc<RefCell<State>>);

struct State {
    canvas: HtmlCanvasElement,
    /// `None` when the canvas needs fitting again.
    pen: Option<Pen>,
    /// What the bitmaps of `sprites` and `points` were made for, while they are good.
    density: Option<f32>,
    sprites: Sprites,
    points: Points,
    preparing: bool,
    _watcher: ResetWatcher,
}

impl State {
    fn reset(&mut self, reset: Reset) {
        self.pen = None;
        if reset == Reset::Restored {
            self.density = None;
        }
    }
}

impl Painter {
    /// `repaint` is called when the canvas is resized and when a picture that was missed has loaded.
    pub fn new(canvas: HtmlCanvasElement, repaint: Rc<dyn Fn()>) -> Self {
        Self(Rc::new_cyclic(|state: &Weak<RefCell<State>>| {
            let (state, sprites) = (state.clone(), Sprites::new(repaint.clone()));
            let reset = move |reset| {
                state.upgrade().inspect(|state| state.borrow_mut().reset(reset));
                repaint();
            };
            let _watcher = ResetWatcher::new(&canvas, Rc::new(reset));
            let (pen, density, points) = (None, None, Points::default());
            RefCell::new(State {
                canvas,
                pen,
                density,
                sprites,
                points,
                preparing: false,
                _watcher,
            })
        }))
    }

    pub fn paint(&self, board: &Board, appearance: &Appearance) {
        let State { canvas, pen, density, sprites, points, .. } = &mut *self.0.borrow_mut();
        if pen.is_none() {
            *pen = Pen::fit(canvas, WIDTH);
        }
        let needed = pen.as_ref().map(Pen::sprite_density);
        if *density != needed {
            *density = needed;
            sprites.forget_bitmaps();
            *points = Points::default();
        }
        sprites.follow(board.game, appearance);
        pen.as_ref().inspect(|pen| scene::draw(pen, sprites, points, board, appearance));
    }

    /// Readies the faces that may be needed soon, between frames. Each takes milliseconds, and
    /// would otherwise be wanted at the worst time: at a hit or a merge, several at once.
    pub fn prepare_ahead(&self) {
        let mut state = self.0.borrow_mut();
        if state.preparing || state.pen.is_none() || state.sprites.unready().is_none() {
            return;
        }
        state.preparing = true;
        let painter = self.clone();
        page::after(PREPARING_MS, move || {
            painter.prepare_one();
            painter.prepare_ahead();
        });
    }

    fn prepare_one(&self) {
        let State { pen, sprites, preparing, .. } = &mut *self.0.borrow_mut();
        pen.as_ref().inspect(|pen| sprites.prepare_one(pen));
        *preparing = false;
    }
}
