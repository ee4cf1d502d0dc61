//! The board's canvas, in its crate.

use std::cell::OnceCell;

use leptos::prelude::*;
use melonforge_game::Vec2;
use melonforge_game::board::WIDTH;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use crate::app::{App, Phase};
use crate::board::Painter;
use crate::browser::page;
use crate::live;

const ID: &str = "board";
/// A picture to share waits this long, this many times, for drawings that have not loaded.
const DRAWING_WAIT_MS: i32 = 25;
const DRAWING_WAITS: u32 = 120;

pub fn view(app: App) -> impl IntoView {
    let label = move || {
        if app.phase.get() == Phase::Watching { app.text().replay_board } else { app.text().board }
    };
    let day = live::steady(move || app.status.get().day.unwrap_or(0));
    let badge = move || if day.get() == 0 { String::new() } else { app.text().daily_of(day.get()) };
    live::effect(move || {
        let picture = app.spoils.backdrop.get().picture;
        let image = if picture.is_empty() { picture } else { ["url(\"", &picture, "\")"].concat() };
        page::find(".crate").inspect(|it| page::set_style(it, "background-image", &image));
    });
    view! {
        <div class="crate">
            <i />
            <i />
            <i />
            <canvas id=ID role="application" tabindex="0" aria-label=live::text(label) />
            <p class="badge" hidden=live::flag(move || day.get() == 0)>{live::text(badge)}</p>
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

/// The point of the viewport that shows a point of the board.
pub fn on_screen(point: Vec2) -> Option<(f64, f64)> {
    let bounds = canvas()?.get_bounding_client_rect();
    let scale = bounds.width() / f64::from(WIDTH);
    Some((bounds.left() + f64::from(point.x) * scale, bounds.top() + f64::from(point.y) * scale))
}

pub fn draw(app: App) {
    if let Some(painter) = painter(app) {
        app.read(|session| painter.paint(session, &app.costume.read_untracked()));
        painter.prepare_ahead();
    }
}

/// A picture of the game that would be shared, as a `data:` URL.
pub async fn portrait(
    app: App,
    scenery: Option<&HtmlImageElement>,
    caption: &str,
) -> Option<String> {
    let painter = painter(app)?;
    // A frame that has to use stand-ins is soon replaced, but this picture would keep them.
    for _ in 0..DRAWING_WAITS {
        if app.read_shared(|game| painter.has_drawings(game, &app.costume.read_untracked())) {
            break;
        }
        page::sleep(DRAWING_WAIT_MS).await;
    }
    app.read_shared(|game| painter.portrait(game, &app.costume.read_untracked(), scenery, caption))
}

fn painter(app: App) -> Option<Painter> {
    thread_local! {
        static PAINTER: OnceCell<Painter> = const { OnceCell::new() };
    }
    PAINTER.with(|painter| {
        if let Some(canvas) = painter.get().is_none().then(canvas).flatten() {
            _ = painter.set(Painter::new(canvas, move || app.changed.notify()));
        }
        painter.get().cloned()
    })
}
