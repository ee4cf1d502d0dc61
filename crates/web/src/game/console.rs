//! `window.__SUIKA__`: the game from the developer console and from browser tests.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use melonforge_game::{Format, Tier, Vec2};
use melonforge_play::{Board, Solo};
use wasm_bindgen::prelude::*;

use super::{BoardView, CurrentGame, views};

/// What `state`, `step` and their like can act on. Of two boards, they look at the first.
pub trait ConsoleTarget: Sync {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView));
    fn skip(&self, ticks: u32);
    fn paint(&self);
    /// Drops at `x`, or else at the aim.
    fn drop_at(&self, x: Option<f32>) -> bool;
    fn replay(&self) -> Option<String>;
    /// The value of `match`.
    fn describe_match(&self) -> JsValue;
}

impl ConsoleTarget for CurrentGame {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView)) {
        self.read(|solo| at(solo.board(), self.board));
    }

    fn skip(&self, ticks: u32) {
        self.act(|solo| solo.skip(ticks));
    }

    fn paint(&self) {
        views::paint(*self);
    }

    fn drop_at(&self, x: Option<f32>) -> bool {
        self.act(|solo| match x {
            Some(x) => solo.drop_at(x),
            None => solo.drop_at_aim(),
        })
    }

    fn replay(&self) -> Option<String> {
        self.read(|solo| solo.game().replay()).map(|replay| replay.to_string())
    }

    fn describe_match(&self) -> JsValue {
        JsValue::NULL
    }
}

impl CurrentGame {
    /// While `screen` is open, the console acts on `target`, and makes no move in this game.
    pub fn add_console_target(self, screen: &'static str, target: &'static dyn ConsoleTarget) {
        self.console_targets.write().push((screen, target));
    }

    /// The one whose screen is on top.
    pub fn target_on_show(self) -> Option<&'static dyn ConsoleTarget> {
        let targets = self.console_targets.read();
        Some(targets.iter().find(|(screen, _)| self.shell.is_on_top(screen))?.1)
    }

    fn console_target(self) -> Option<&'static dyn ConsoleTarget> {
        let targets = self.console_targets.read();
        let target_of = |name: &str| targets.iter().find(|(screen, _)| *screen == name);
        self.shell.open_screens().iter().rev().find_map(|it| Some(target_of(&it.name)?.1))
    }
}

pub(super) type Outcome = Result<JsValue, JsError>;
/// JavaScript passes `undefined` for arguments that are left out, so three fit every member.
type Member = fn(CurrentGame, [JsValue; 3]) -> Outcome;

const PROPERTIES: [(&str, Member); 3] = [
    ("state", |game, _| look(game, state)),
    ("FRUITS", |game, _| look(game, fruits)),
    ("match", |game, _| Ok(with_target(game, |target| target.describe_match()))),
];
const METHODS: [(&str, Member); 8] = [
    ("reset", reset),
    ("drop", drop_fruit),
    ("revive", |game, _| make_move(game, &Solo::revive)),
    ("place", place),
    ("step", step),
    ("render", render),
    ("replay", replay),
    ("verify", |game, [text, ..]| game.verifier.verify(&text)),
];

pub fn install(game: CurrentGame) {
    let function = |member: Member| {
        let call = move |a, b, c| untrack(|| member(game, [a, b, c]));
        Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Outcome>::new(call).into_js_value()
    };
    let console = object(&METHODS.map(|(name, member)| (name, function(member))));
    for (name, member) in PROPERTIES {
        let descriptor = object(&[("get", function(member)), ("enumerable", JsValue::TRUE)]);
        Object::define_property(&console, &name.into(), &descriptor);
    }
    _ = Reflect::set(&window(), &"__SUIKA__".into(), &console);
}

fn with_target<T>(game: CurrentGame, action: impl FnOnce(&dyn ConsoleTarget) -> T) -> T {
    action(game.console_target().unwrap_or(&game))
}

fn look(game: CurrentGame, describe: fn(Board, BoardView) -> JsValue) -> Outcome {
    let mut answer = JsValue::UNDEFINED;
    with_target(game, |target| target.look(&mut |board, view| answer = describe(board, view)));
    Ok(answer)
}

fn make_move(game: CurrentGame, change: &dyn Fn(&mut Solo) -> bool) -> Outcome {
    Ok((game.console_target().is_none() && game.act(change)).into())
}

fn state(Board { game, aim, .. }: Board, _: BoardView) -> JsValue {
    let balls = game.fruits().map(|(fruit, body)| {
        let (position, axis, velocity) = (body.position(), body.rotation().axis(), body.velocity());
        object(&[
            ("tier", fruit.tier.number().into()),
            ("x", position.x.into()),
            ("y", position.y.into()),
            ("angle", js_sys::Math::atan2(axis.y.into(), axis.x.into()).into()),
            ("vx", velocity.x.into()),
            ("vy", velocity.y.into()),
        ])
    });
    let state = object(&[
        ("mode", game.rules().mode.name().into()),
        ("score", game.score().into()),
        ("tick", game.tick().into()),
        ("over", game.ending().is_some().into()),
        ("coins", game.coins().into()),
        ("held", game.held().number().into()),
        ("next", game.next().number().into()),
        ("aim", aim.x(game).into()),
        ("hash", game.hash().into()),
        ("balls", balls.collect::<Array>().into()),
    ]);
    state.into()
}

fn fruits(Board { game, .. }: Board, view: BoardView) -> JsValue {
    let row = |tier: Tier| {
        let circles = game.shapes().outlines()[tier.index()].iter();
        let parts = circles.map(|part| Array::from_iter(part.in_radii().map(JsValue::from)));
        object(&[
            ("tier", tier.number().into()),
            ("name", game.rules().fruit_names[tier.index()].into()),
            ("label", view.fruit_name(tier).into()),
            ("radius", tier.radius().into()),
            ("points", game.rules().pair_points[tier.index()].into()),
            ("parts", parts.collect::<Array>().into()),
        ])
    };
    Tier::all().map(row).collect::<Array>().into()
}

fn replay(game: CurrentGame, _: [JsValue; 3]) -> Outcome {
    Ok(with_target(game, |target| target.replay()).map_or(JsValue::NULL, JsValue::from))
}

fn reset(game: CurrentGame, [options, ..]: [JsValue; 3]) -> Outcome {
    if !options.is_object() && !options.is_null_or_undefined() {
        return Err(JsError::new("reset takes an object such as { mode: \"tumble\", seed: 1 }"));
    }
    let option = |name: &str| {
        let value = Reflect::get(&options, &name.into()).ok();
        value.filter(|value| !value.is_null_or_undefined()).map(|value| text_of(&value))
    };
    let mode = option("mode").map(|name| name.parse()).transpose()?.unwrap_or(game.mode());
    let seed = option("seed").map(|seed| seed.parse()).transpose();
    let seed =
        seed.map_err(|_| JsError::new("the seed must be a whole number from 0 to 2^64 - 1"))?;
    let format = option("format").unwrap_or(Format::Endless.name().into());
    let format = Format::SOLO.into_iter().find(|it| it.name() == format);
    let format = format.ok_or_else(|| JsError::new("the format must be endless or sprint"))?;
    game.start_from_console(mode, format, seed);
    game.update_appearance();
    Ok(JsValue::UNDEFINED)
}

fn drop_fruit(game: CurrentGame, [x, ..]: [JsValue; 3]) -> Outcome {
    let x = (!x.is_undefined()).then(|| coordinate(&x));
    Ok(with_target(game, |target| target.drop_at(x)).into())
}

fn place(game: CurrentGame, [tier, x, y]: [JsValue; 3]) -> Outcome {
    let tier = text_of(&tier).parse().ok().and_then(Tier::new);
    let tier = tier.ok_or_else(|| JsError::new("the tier must be a whole number from 0 to 10"))?;
    make_move(game, &|solo| solo.place(tier, Vec2::new(coordinate(&x), coordinate(&y))))
}

fn step(game: CurrentGame, [count, ..]: [JsValue; 3]) -> Outcome {
    let count =
        if count.is_undefined() { Some(1.0) } else { count.as_f64().filter(|&count| count >= 0.0) };
    let count = count.ok_or_else(|| JsError::new("the number of ticks must be 0 or more"))?;
    with_target(game, |target| target.skip(count as u32));
    Ok(JsValue::UNDEFINED)
}

fn render(game: CurrentGame, _: [JsValue; 3]) -> Outcome {
    with_target(game, |target| target.paint());
    Ok(JsValue::UNDEFINED)
}

/// NaN, which the rules refuse, for anything that is not a number.
fn coordinate(value: &JsValue) -> f32 {
    value.as_f64().map_or(f32::NAN, |number| number as f32)
}

fn text_of(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String, catch)]
        fn stringify(value: &JsValue) -> Result<String, JsValue>;
    }
    stringify(value).unwrap_or_default()
}

pub(super) fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object
}
