//! The board's canvas and what is drawn on it.

use leptos::prelude::*;
use melonforge_game::board::{DANGER_Y, DROP_Y, INSIDE, WIDTH};
use melonforge_game::{Game, Vec2};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::app::{App, Session};
use crate::art::{self, INK, LINE};
use crate::browser::canvas::Pen;
use crate::browser::page;

const ID: &str = "board";
const DANGER_RED: &str = "#e5383b";

/// The box itself is the canvas's CSS background.
pub fn view(app: App) -> impl IntoView {
    view! { <canvas id=ID role="application" tabindex="0" aria-label=app.say(|text| text.board) /> }
}

fn canvas() -> Option<HtmlCanvasElement> {
    document().get_element_by_id(ID)?.dyn_into().ok()
}

pub fn focus() {
    page::focus_quietly(&["#", ID].concat());
}

/// The board's x under a point of the viewport.
pub fn x_at(client_x: f64) -> f32 {
    let bounds = canvas().map(|canvas| canvas.get_bounding_client_rect());
    bounds.map_or(f32::NAN, |bounds| ((client_x - bounds.left()) / bounds.width()) as f32 * WIDTH)
}

pub fn draw(app: App) {
    let Some(pen) = canvas().and_then(|canvas| Pen::begin(&canvas, WIDTH)) else { return };
    app.read(|session| {
        let game = &session.game;
        draw_danger(&pen, game);
        if game.ending().is_none() {
            draw_held_fruit(&pen, session);
        }
        for (tier, pose) in session.poses() {
            pen.placed(pose.position, pose.axis, || {
                art::fruit(&pen, game.rules().mode, tier, LINE / tier.radius())
            });
        }
    });
}

fn draw_danger(pen: &Pen, game: &Game) {
    let (left, right) = (Vec2::new(INSIDE.left, DANGER_Y), Vec2::new(INSIDE.right, DANGER_Y));
    if game.danger() > 0.0 {
        let area = Vec2::new(right.x - left.x, DANGER_Y);
        pen.faded(0.4 * game.danger(), || {
            _ = pen.rectangle(Vec2::new(left.x, 0.0), area).fill(DANGER_RED)
        });
    }
    let inset = Vec2::new(9.0, 0.0);
    pen.dashed(10.0, 10.65, || pen.line(left + inset, right - inset).stroke(DANGER_RED, LINE));
}

fn draw_held_fruit(pen: &Pen, Session { game, aim, .. }: &Session) {
    let (tier, x) = (game.held(), aim.x(game));
    let (radius, landing) = (tier.radius(), game.landing(x).y);
    pen.faded(if game.cooldown() > 0 { 0.35 } else { 1.0 }, || {
        let guide =
            || pen.line(Vec2::new(x, DROP_Y), Vec2::new(x, landing + radius)).stroke(INK, 2.5);
        pen.faded(0.35, || pen.dashed(5.0, 10.0, guide));
        let held = || art::fruit(pen, game.rules().mode, tier, LINE / radius);
        pen.placed(Vec2::new(x, DROP_Y), Vec2::new(radius, 0.0), held);
    });
}
