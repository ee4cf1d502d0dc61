//! One board on the page: its canvas and painter, its crate, and how its fruit look.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::board::WIDTH;
use melonforge_game::{Game, Mode, Tier, Vec2};
use melonforge_play::Board;
use melonforge_play::saves::Backdrop;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use super::painter::Painter;
use super::skins::{Appearance, Artwork, Skin};
use super::toasts::Toasts;
use crate::browser::page;
use crate::shell::{Event, Shell};
use crate::ui::art::{Mood, Outline};
use crate::ui::{Changes, Phrase, Stored, Watched, drawn_fruit, live, skinned_fruit, words};

/// A handle, which lasts as long as the page. Its canvas may come and go.
#[derive(Clone, Copy)]
pub struct BoardView(&'static State);

pub struct State {
    /// It also fires when one of a skin's pictures arrives.
    pub appearance: Watched<Appearance>,
    pub toasts: Toasts,
    shell: Shell,
    /// The canvas's.
    id: &'static str,
    needs_painting: Changes,
    painter: Stored<Option<Painter>>,
}

impl std::ops::Deref for BoardView {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl BoardView {
    /// It fires `needs_painting` when the canvas is resized, and when a picture has arrived.
    pub fn new(shell: Shell, id: &'static str, needs_painting: Changes) -> Self {
        let appearance = Watched::new(Appearance::built_in(Mode::Classic));
        shell.listen(move |event| {
            if matches!(event, Event::SkinChanged) {
                appearance.notify();
                needs_painting.notify();
            }
        });
        page::on_nightfall_or_dawn(move || needs_painting.notify());
        let (toasts, painter) = (Toasts::default(), Stored::new(None));
        Self(Box::leak(Box::new(State { appearance, toasts, shell, id, needs_painting, painter })))
    }

    /// Takes up the appearance that `game` has with `skin` on.
    pub fn show(self, game: &Game, skin: Option<Rc<Skin>>) {
        self.appearance.set_if_new(Appearance::of(game, skin));
    }

    /// The canvas in its crate. `day` is a daily challenge's date, or 0.
    pub fn view(self, label: Phrase, day: Memo<u32>, backdrop: Watched<Backdrop>) -> AnyView {
        on_cleanup(move || self.painter.set(None));
        live::effect(move || {
            let picture = backdrop.get().picture;
            let image =
                if picture.is_empty() { picture } else { ["url(\"", &picture, "\")"].concat() };
            let frame = self.canvas().and_then(|canvas| canvas.parent_element());
            frame.inspect(|frame| page::set_style(frame, "--backdrop", &image));
            self.needs_painting.notify();
        });
        let badge = move || if day.get() == 0 { String::new() } else { words::daily_of(day.get()) };
        view! {
            <div class=live::text(move || if backdrop.read().picture.is_empty() { "crate" } else { "crate backdrop" }) data-mode=live::text(move || self.appearance.read().mode.name())>
                <i />
                <i />
                <i />
                <canvas id=self.id role="application" tabindex="0" aria-label=live::text(move || self.label(label)) />
                <p class="badge" hidden=live::flag(move || day.get() == 0)>{live::text(badge)}</p>
            </div>
        }
        .into_any()
    }

    /// All but a label's first sentence names the usual keys. Reactive.
    fn label(self, label: Phrase) -> &'static str {
        let first = label
            .get()
            .split(['.', '。'])
            .next()
            .filter(|_| !self.shell.settings.read().keys.are_usual());
        first.unwrap_or(label.get())
    }

    pub fn toasts_view(self) -> AnyView {
        self.toasts.view(self.appearance)
    }

    /// A tier as it looks in this game, for outside the canvas.
    pub fn fruit(self, tier: Tier, mood: Mood, outline: Outline) -> AnyView {
        let view = move || {
            let appearance = self.appearance.read();
            let image = match appearance.artwork(tier) {
                Artwork::Drawn(drawing) => return Some(drawn_fruit(drawing, mood, outline)),
                Artwork::Pictured(sprite) => {
                    sprite.image.decoded().or_else(|| sprite.blur.as_ref()?.decoded())
                }
                Artwork::Bare(_) => None,
            };
            Some(skinned_fruit(appearance.colours(tier)[0], image.map(HtmlImageElement::src)))
        };
        live::view(view).into_any()
    }

    /// Reactive.
    pub fn fruit_name(self, tier: Tier) -> String {
        self.appearance.read().name(tier).into()
    }

    pub fn paint(self, board: Board) {
        let mut painter = self.painter.write();
        if painter.is_none() {
            let repaint = Rc::new(move || self.needs_painting.notify());
            *painter = self.canvas().map(|canvas| Painter::new(canvas, repaint));
        }
        if let Some(painter) = &*painter {
            painter.paint(&board, &self.appearance.read_untracked());
            painter.prepare_ahead();
        }
    }

    pub fn focus(self) {
        page::focus_quietly(&["#", self.id].concat());
    }

    /// A clicked button would keep the focus and take the next Space for itself. One that a key has pressed may.
    pub fn take_keys_back(self, click: &web_sys::MouseEvent) {
        if click.detail() > 0 {
            self.focus();
        }
    }

    /// The board's x under a point of the viewport.
    pub fn x_at(self, client_x: f64) -> f32 {
        let bounds = self.canvas().map(|canvas| canvas.get_bounding_client_rect());
        bounds
            .map_or(f32::NAN, |bounds| ((client_x - bounds.left()) / bounds.width()) as f32 * WIDTH)
    }

    /// The point of the viewport that shows a point of the board.
    pub fn on_screen(self, point: Vec2) -> Option<(f64, f64)> {
        let bounds = self.canvas()?.get_bounding_client_rect();
        let scale = bounds.width() / f64::from(WIDTH);
        Some((
            bounds.left() + f64::from(point.x) * scale,
            bounds.top() + f64::from(point.y) * scale,
        ))
    }

    /// CSS pixels for each of the board's units, as it is laid out on this screen.
    pub fn scale(self) -> Option<f32> {
        let width = self.canvas()?.get_bounding_client_rect().width() as f32;
        (width > 0.0).then_some(width / melonforge_game::board::WIDTH)
    }

    fn canvas(self) -> Option<HtmlCanvasElement> {
        document().get_element_by_id(self.id).map(JsCast::unchecked_into)
    }
}
