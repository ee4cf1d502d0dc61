//! What fingers, a mouse and keys do on a photo in the studio: they draw a line, or place a circle.

mod viewport;

use melonforge_game::Vec2;

pub use viewport::Viewport;

/// In CSS pixels: a line's least step, a loop's least width, a key's step, and the reach of the circle's knob.
const LINE_STEP: f32 = 4.0;
const LEAST_LOOP: f32 = 20.0;
const KEY_STEP: f32 = 10.0;
const KNOB_REACH: f32 = 24.0;
const KEY_ZOOM: f32 = 1.12;
/// A longer line is thinned to this many.
const MOST_POINTS: usize = 400;
/// The least circle, as a share of the largest that fits.
const LEAST_CIRCLE: f32 = 0.04;
/// The view closes in on a circle that would be less than this share of the stage across.
const SHOWN_CIRCLE: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Loop,
    Keep,
    Erase,
    Circle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// An arrow, as a step of length 1.
    Arrow(Vec2),
    Larger,
    Smaller,
    /// Puts the pen down, or lifts it.
    Pen,
    Cancel,
}

/// In the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

/// What a gesture has made. Its points are fractions of the picture's width and height.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Loop(Vec<[f32; 2]>),
    Stroke {
        keeps: bool,
        points: Vec<[f32; 2]>,
    },
    /// The corners of the square around it.
    Circle([[f32; 2]; 2]),
}

/// What the pointers that are down are doing.
#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Line,
    View,
    /// With the circle as it was, for a gesture that the system cancels.
    Circle(Circle),
    Knob(Circle),
}

pub struct Stage {
    pub viewport: Viewport,
    pub circle: Circle,
    /// The line that is being drawn, in the picture's pixels.
    pub line: Vec<Vec2>,
    /// Where the keyboard draws, once it has been used.
    pub cursor: Option<Vec2>,
    tool: Tool,
    /// At most two, each with its place on the stage.
    pointers: Vec<(i32, Vec2)>,
    drag: Drag,
}

impl Stage {
    pub fn new(stage: Vec2, picture: Vec2, tool: Tool) -> Self {
        let circle = Circle { centre: picture * 0.5, radius: picture.x.min(picture.y) / 2.0 };
        let (viewport, line, pointers) = (Viewport::new(stage, picture), Vec::new(), Vec::new());
        Self { viewport, circle, line, cursor: None, tool, pointers, drag: Drag::View }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Whether the circle is in hand.
    pub fn is_placing(&self) -> bool {
        !self.pointers.is_empty() && matches!(self.drag, Drag::Circle(_) | Drag::Knob(_))
    }

    pub fn choose(&mut self, tool: Tool) {
        self.cancel();
        self.tool = tool;
        self.place(self.circle);
    }

    pub fn resize(&mut self, stage: Vec2) {
        self.viewport.stage = stage;
        self.viewport.pinch(Vec2::ZERO, Vec2::ZERO, 1.0);
        self.place(self.circle);
    }

    /// Puts the circle on a rectangle's middle, unless it is in hand. The corners are fractions.
    pub fn frame(&mut self, corners: [[f32; 2]; 2]) {
        let [start, end] = corners.map(|corner| self.in_pixels(corner));
        if self.pointers.is_empty() {
            let radius = (end.x - start.x).min(end.y - start.y) / 2.0;
            self.place(Circle { centre: (start + end) * 0.5, radius });
        }
    }

    pub fn in_pixels(&self, [x, y]: [f32; 2]) -> Vec2 {
        Vec2::new(x * self.viewport.picture.x, y * self.viewport.picture.y)
    }

    /// Where on the stage the circle can be pulled larger with one finger.
    pub fn knob(&self) -> Vec2 {
        let reach = self.circle.radius * std::f32::consts::FRAC_1_SQRT_2;
        self.viewport.on_stage(self.circle.centre + Vec2::new(reach, reach))
    }

    /// `uses_tool` is false for a mouse's other buttons, which move the view, as two fingers do.
    pub fn press(&mut self, id: i32, at: Vec2, uses_tool: bool) {
        self.pointers.retain(|pointer| pointer.0 != id);
        if self.pointers.len() == 2 {
            return;
        }
        let is_first = self.pointers.is_empty();
        self.pointers.push((id, at));
        self.line.clear();
        self.cursor = None;
        self.drag = match (self.tool, self.drag) {
            (_, Drag::Circle(was) | Drag::Knob(was)) if !is_first => Drag::Circle(was),
            _ if !is_first || !uses_tool => Drag::View,
            (Tool::Circle, _) if (at - self.knob()).length() < KNOB_REACH => {
                Drag::Knob(self.circle)
            }
            (Tool::Circle, _) => Drag::Circle(self.circle),
            _ => Drag::Line,
        };
        if self.drag == Drag::Line {
            self.draw_to(self.viewport.in_picture(at));
        }
    }

    /// False if that pointer is not down.
    pub fn drag(&mut self, id: i32, at: Vec2) -> bool {
        let Some(index) = self.pointers.iter().position(|it| it.0 == id) else { return false };
        let (from, spread) = self.middle_and_spread();
        self.pointers[index].1 = at;
        let (to, new_spread) = self.middle_and_spread();
        let (factor, shift) = (new_spread / spread, (to - from) * (1.0 / self.viewport.scale()));
        let Circle { centre, radius } = self.circle;
        match self.drag {
            Drag::Line => self.draw_to(self.viewport.in_picture(at)),
            Drag::View => self.viewport.pinch(from, to, factor),
            Drag::Circle(_) => {
                self.place(Circle { centre: centre + shift, radius: radius * factor })
            }
            Drag::Knob(_) => {
                let outward = (shift.x + shift.y) * std::f32::consts::FRAC_1_SQRT_2;
                self.place(Circle { centre, radius: radius + outward });
            }
        }
        true
    }

    pub fn lift(&mut self, id: i32) -> Option<Edit> {
        self.pointers.remove(self.pointers.iter().position(|it| it.0 == id)?);
        match self.drag {
            _ if !self.pointers.is_empty() => None,
            Drag::Line => self.finish_line(),
            Drag::View => None,
            Drag::Circle(was) | Drag::Knob(was) => (was != self.circle).then(|| self.placed()),
        }
    }

    /// Forgets a gesture that is under way.
    pub fn cancel(&mut self) {
        if let (Drag::Circle(was) | Drag::Knob(was), [_, ..]) = (self.drag, &self.pointers[..]) {
            self.place(was);
        }
        self.pointers.clear();
        self.line.clear();
    }

    /// A wheel, or a pinch on a touchpad.
    pub fn zoom(&mut self, at: Vec2, factor: f32) -> Option<Edit> {
        if self.tool != Tool::Circle {
            self.viewport.pinch(at, at, factor);
            return None;
        }
        self.place(Circle { radius: self.circle.radius * factor, ..self.circle });
        Some(self.placed())
    }

    pub fn key(&mut self, key: Key) -> Option<Edit> {
        let middle = self.viewport.in_picture(self.viewport.stage * 0.5);
        let (cursor, step) = (self.cursor.unwrap_or(middle), KEY_STEP / self.viewport.scale());
        self.cursor = (self.tool != Tool::Circle).then_some(cursor);
        match (key, self.tool) {
            (Key::Larger, _) => return self.zoom(self.viewport.on_stage(cursor), KEY_ZOOM),
            (Key::Smaller, _) => return self.zoom(self.viewport.on_stage(cursor), 1.0 / KEY_ZOOM),
            (Key::Cancel, _) => self.cancel(),
            (Key::Arrow(way), Tool::Circle) => {
                self.place(Circle { centre: self.circle.centre + way * step, ..self.circle });
                return Some(self.placed());
            }
            (Key::Pen, Tool::Circle) => {}
            (Key::Arrow(way), _) => self.move_cursor(cursor + way * step),
            (Key::Pen, _) if self.line.is_empty() => self.draw_to(cursor),
            (Key::Pen, _) => return self.finish_line(),
        }
        None
    }

    fn move_cursor(&mut self, to: Vec2) {
        let cursor = *self.cursor.insert(self.viewport.within(to, 0.0));
        self.viewport.reveal(cursor, 2.0 * KEY_STEP);
        if !self.line.is_empty() {
            self.draw_to(cursor);
        }
    }

    /// The middle of the pointers, and how far apart they are.
    fn middle_and_spread(&self) -> (Vec2, f32) {
        let [first, last] = [0, self.pointers.len() - 1].map(|index| self.pointers[index].1);
        ((first + last) * 0.5, (first - last).length().max(1.0))
    }

    fn draw_to(&mut self, place: Vec2) {
        let (place, least) = (self.viewport.within(place, 0.0), LINE_STEP / self.viewport.scale());
        if self.line.last().is_none_or(|&last| (place - last).length() >= least) {
            self.line.push(place);
        }
    }

    /// A tap is a dab, but no loop.
    fn finish_line(&mut self) -> Option<Edit> {
        let line = std::mem::take(&mut self.line);
        let first = *line.first()?;
        let reach = line.iter().map(|&place| (place - first).length()).fold(0.0, f32::max);
        let kept = line.iter().step_by(line.len().div_ceil(MOST_POINTS));
        let points = kept.map(|&place| self.fractions(place)).collect();
        match self.tool {
            Tool::Loop => {
                (reach * self.viewport.scale() >= LEAST_LOOP).then_some(Edit::Loop(points))
            }
            tool => Some(Edit::Stroke { keeps: tool == Tool::Keep, points }),
        }
    }

    /// The circle stays inside the picture, and the view follows it while it is the tool.
    fn place(&mut self, Circle { centre, radius }: Circle) {
        let Viewport { picture, stage, .. } = self.viewport;
        let largest = picture.x.min(picture.y) / 2.0;
        let radius = radius.max(LEAST_CIRCLE * largest).min(largest);
        self.circle = Circle { centre: self.viewport.within(centre, radius), radius };
        if self.tool == Tool::Circle {
            let at = self.viewport.on_stage(self.circle.centre);
            let wanted = SHOWN_CIRCLE * stage.x.min(stage.y) / 2.0;
            self.viewport.pinch(at, at, wanted / (radius * self.viewport.scale()));
            self.viewport.reveal(self.circle.centre, radius * self.viewport.scale());
        }
    }

    fn placed(&self) -> Edit {
        let (centre, reach) = (self.circle.centre, Vec2::new(1.0, 1.0) * self.circle.radius);
        Edit::Circle([centre - reach, centre + reach].map(|corner| self.fractions(corner)))
    }

    /// To four places, which is finer than a pixel and keeps a stored line short.
    fn fractions(&self, place: Vec2) -> [f32; 2] {
        let Vec2 { x: width, y: height } = self.viewport.picture;
        [place.x / width, place.y / height].map(|fraction| (fraction * 1e4).round() / 1e4)
    }
}
