//! The photo that is being worked on, and the pointers and keys that work on it.

use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use melonforge_game::Vec2;
use melonforge_play::photo::{Edit, Key, Stage, Tool};
use melonforge_skin::Area;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::stage_painter::{Layers, Scene, disc_of};
use crate::browser::canvas::ResetWatcher;
use crate::browser::page;
use crate::studio::draft::Picture;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::live;

/// A wheel doubles the size over this many of its pixels. A touchpad's pinch reports far fewer.
const WHEEL_PIXELS: [f32; 2] = [600.0, 120.0];

/// There is a stage once the photo has been decoded.
#[derive(Clone, Copy)]
struct Handle {
    studio: Studio,
    stage: RwSignal<Option<Stage>>,
    element: NodeRef<Div>,
}

pub fn view(studio: Studio, picture: Memo<Option<Picture>>, tool: RwSignal<Tool>) -> AnyView {
    let handle = Handle { studio, stage: RwSignal::default(), element: NodeRef::new() };
    handle.follow(picture, tool);
    handle.paint(picture);
    let is_looping = move || {
        handle.stage.read().as_ref().is_some_and(|it| it.tool() == Tool::Loop && it.line.len() > 1)
    };
    view! {
        <div
            class="photo-stage"
            class:waiting-for-photo=live::flag(move || studio.photo.read().is_none())
            class:looping=live::flag(is_looping)
            class:placing=live::flag(move || tool.get() == Tool::Circle)
            role="application"
            tabindex="0"
            aria-label=text::STAGE.live()
            aria-describedby="stage-keys"
            node_ref=handle.element
            on:pointerdown=move |event| handle.press(&event)
            on:pointermove=move |event| handle.drag(&event)
            on:pointerup=move |event| handle.act(None, |stage| stage.lift(event.pointer_id()))
            on:pointercancel=move |_| handle.change(Stage::cancel)
            // After a quick stroke, Chrome would take the next tap to be stopping a fling.
            on:touchstart=|event| event.prevent_default()
            on:wheel=move |event| handle.wheel(&event)
            on:keydown=move |event| handle.key(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            <canvas /> <canvas /> <canvas />
            <p id="stage-keys">
                {live::text(move || if tool.get() == Tool::Circle { text::CIRCLE_KEYS } else { text::PEN_KEYS }.get())}
            </p>
        </div>
    }
    .into_any()
}

impl Handle {
    /// Keeps the stage in step with the photo, the tool and the result.
    fn follow(self, picture: Memo<Option<Picture>>, tool: RwSignal<Tool>) {
        let turns = Memo::new(move |_| picture.read().as_ref().map_or(0, |it| it.recipe.turns));
        live::effect(move || {
            let size = self.studio.photo.read().as_ref().map(|photo| photo.size(turns.get()));
            let size = size.map(|[width, height]| Vec2::new(width as f32, height as f32));
            self.stage.set(size.map(|size| Stage::new(self.size(), size, tool.get_untracked())));
            untrack(|| self.frame(picture));
        });
        live::effect(move || self.frame(picture));
        live::effect(move || {
            let tool = tool.get();
            self.change(|stage| stage.choose(tool));
        });
    }

    /// Where there is no disc, the circle waits on the cut-out. Reactive.
    fn frame(self, picture: Memo<Option<Picture>>) {
        let preview = self.studio.preview.read();
        let disc = picture.read().as_ref().and_then(|picture| disc_of(picture, preview.as_ref()));
        let area = disc.or(preview.as_ref().map(|preview| preview.area)).unwrap_or(Area::WHOLE);
        self.change(|stage| stage.frame([area.start, area.end]));
    }

    fn paint(self, picture: Memo<Option<Picture>>) {
        let layers = StoredValue::new_local(None::<Layers>);
        let watcher = StoredValue::new_local(None);
        live::effect(move || {
            let Some(element) = self.element.get() else { return };
            let canvases: Vec<_> = page::find_all(&element, "canvas")
                .into_iter()
                .map(JsCast::unchecked_into)
                .collect();
            let (first, size) = (canvases.first().cloned(), move || self.size());
            let fit = move |_| {
                layers.set_value(Layers::fit(&canvases, size().x));
                self.change(|stage| stage.resize(size()));
            };
            // It reports once at the start.
            watcher.set_value(first.map(|canvas| ResetWatcher::new(&canvas, Rc::new(fit))));
        });
        live::effect(move || {
            let (stage, picture) = (self.stage.read(), picture.read());
            let (photo, preview) = (self.studio.photo.read(), self.studio.preview.read());
            let scene = || {
                let (stage, picture) = (stage.as_ref()?, picture.as_ref()?);
                Some(Scene { stage, picture, photo: photo.as_ref()?, preview: preview.as_ref() })
            };
            layers.write_value().iter_mut().for_each(|layers| layers.paint(scene()));
        });
    }

    fn change(self, change: impl FnOnce(&mut Stage)) {
        self.stage.try_update(|stage| stage.as_mut().map(change));
    }

    /// `control` names an input whose small steps Undo takes back together.
    fn act(self, control: Option<&str>, gesture: impl FnOnce(&mut Stage) -> Option<Edit>) {
        if let Some(edit) = self.stage.try_update(|stage| gesture(stage.as_mut()?)).flatten() {
            let control = control.filter(|_| matches!(edit, Edit::Circle(_)));
            self.studio.apply(edit, control);
        }
    }

    fn press(self, event: &PointerEvent) {
        // A loop may run off the stage.
        _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
        self.change(|stage| {
            stage.press(event.pointer_id(), self.place(event), event.button() == 0)
        });
    }

    fn drag(self, event: &PointerEvent) {
        let (id, at) = (event.pointer_id(), self.place(event));
        self.stage.maybe_update(|stage| stage.as_mut().is_some_and(|stage| stage.drag(id, at)));
    }

    fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let pixels = event.delta_y() as f32 * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let doublings = -pixels / WHEEL_PIXELS[usize::from(event.ctrl_key())];
        self.act(Some("wheel"), |stage| {
            stage.zoom(self.place(event), doublings.clamp(-0.3, 0.3).exp2())
        });
    }

    fn key(self, event: &KeyboardEvent) {
        let arrow = |x, y| Key::Arrow(Vec2::new(x, y) * if event.shift_key() { 4.0 } else { 1.0 });
        let key = match event.key().as_str() {
            _ if page::is_taken(event) => return,
            "ArrowLeft" => arrow(-1.0, 0.0),
            "ArrowRight" => arrow(1.0, 0.0),
            "ArrowUp" => arrow(0.0, -1.0),
            "ArrowDown" => arrow(0.0, 1.0),
            "+" | "=" => Key::Larger,
            "-" | "_" => Key::Smaller,
            " " | "Enter" if !event.repeat() => Key::Pen,
            "Escape" => Key::Cancel,
            _ => return,
        };
        event.prevent_default();
        self.act(Some("keys"), |stage| stage.key(key));
    }

    /// Its corner on the page, and its size, inside its border.
    fn bounds(self) -> [Vec2; 2] {
        let canvas =
            self.element.try_get_untracked().flatten().and_then(|it| it.first_element_child());
        canvas.map_or([Vec2::ZERO; 2], |canvas| {
            let it = canvas.get_bounding_client_rect();
            [[it.x(), it.y()], [it.width(), it.height()]]
                .map(|[x, y]| Vec2::new(x as f32, y as f32))
        })
    }

    fn size(self) -> Vec2 {
        self.bounds()[1]
    }

    fn place(self, event: &MouseEvent) -> Vec2 {
        Vec2::new(event.client_x() as f32, event.client_y() as f32) - self.bounds()[0]
    }
}
