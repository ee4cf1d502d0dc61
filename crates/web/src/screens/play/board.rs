//! The board's canvas, in its crate.

use std::cell::OnceCell;

use leptos::prelude::*;
use melonforge_game::board::WIDTH;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::app::App;
use crate::board::Painter;
use crate::browser::page;

const ID: &str = "board";

pub fn view(app: App) -> impl IntoView {
    view! {
        <div class="crate">
            <i />
            <i />
            <i />
            <canvas id=ID role="application" tabindex="0" aria-label=app.say(|text| text.board) />
        </div>
    }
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
    thread_local! {
        static PAINTER: OnceCell<Painter> = const { OnceCell::new() };
    }
    PAINTER.with(|painter| {
        if let Some(canvas) = painter.get().is_none().then(canvas).flatten() {
            _ = painter.set(Painter::new(canvas, move || app.changed.notify()));
        }
        if let Some(painter) = painter.get() {
            app.read(|session| painter.paint(session, &app.costume.read_untracked()));
            painter.prepare_ahead();
        }
    });
}
