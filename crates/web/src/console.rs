//! `window.__SUIKA__`: the game from the developer console and from browser tests.

use js_sys::{Object, Reflect};
use leptos::prelude::{untrack, window};
use melonforge_game::{Mode, Replay, Tier, Vec2};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::{App, Session};
use crate::screens;

type Outcome = Result<JsValue, JsError>;
/// JavaScript passes `undefined` for arguments that are left out, so three fit every member.
type Member = fn(App, [JsValue; 3]) -> Outcome;

const PROPERTIES: [(&str, Member); 2] = [("state", state), ("FRUITS", fruits)];
const METHODS: [(&str, Member); 8] = [
    ("reset", reset),
    ("drop", drop_fruit),
    ("revive", |app, _| Ok(app.act(Session::revive).into())),
    ("place", place),
    ("step", step),
    ("render", render),
    ("replay", replay),
    ("verify", verify),
];

pub fn install(app: App) {
    let console = Object::new();
    let function = |member: Member| {
        let call = move |a, b, c| member(app, [a, b, c]);
        Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Outcome>::new(call).into_js_value()
    };
    for (name, member) in METHODS {
        set(&console, name, &function(member));
    }
    for (name, member) in PROPERTIES {
        let descriptor = Object::new();
        set(&descriptor, "get", &function(member));
        set(&descriptor, "enumerable", &JsValue::TRUE);
        Object::define_property(&console, &name.into(), &descriptor);
    }
    set(&window(), "__SUIKA__", &console);
}

#[derive(Serialize)]
struct State {
    mode: Mode,
    score: u32,
    tick: u32,
    over: bool,
    coins: u32,
    aim: f64,
    hash: String,
    balls: Vec<Ball>,
}

#[derive(Serialize)]
struct Ball {
    tier: u8,
    x: f64,
    y: f64,
    angle: f64,
    vx: f64,
    vy: f64,
}

fn state(app: App, _: [JsValue; 3]) -> Outcome {
    app.read(|Session { game, aim, .. }| {
        let balls = game.fruits().map(|(fruit, body)| {
            let [(x, y), (cos, sin), (vx, vy)] =
                [body.position(), body.rotation().axis(), body.velocity()]
                    .map(|pair| (pair.x.into(), pair.y.into()));
            Ball { tier: fruit.tier.number(), x, y, angle: js_sys::Math::atan2(sin, cos), vx, vy }
        });
        to_js(&State {
            mode: game.rules().mode,
            score: game.score(),
            tick: game.tick(),
            over: game.ending().is_some(),
            coins: game.coins(),
            aim: aim.x(game).into(),
            hash: game.hash(),
            balls: balls.collect(),
        })
    })
}

#[derive(Serialize)]
struct TierRow {
    tier: u8,
    name: &'static str,
    label: String,
    radius: f64,
    points: u32,
    parts: Vec<[f64; 3]>,
}

fn fruits(app: App, _: [JsValue; 3]) -> Outcome {
    let (rules, outlines) =
        app.read(|Session { game, .. }| (*game.rules(), game.shapes().outlines().clone()));
    let row = |tier: Tier| TierRow {
        tier: tier.number(),
        name: rules.fruit_names[tier.index()],
        label: untrack(|| app.fruit_name(tier)),
        radius: tier.radius().into(),
        points: rules.pair_points[tier.index()],
        parts: outlines[tier.index()].iter().map(|part| part.in_radii().map(f64::from)).collect(),
    };
    to_js(&Tier::all().map(row).collect::<Vec<_>>())
}

fn reset(app: App, [options, ..]: [JsValue; 3]) -> Outcome {
    if !options.is_object() && !options.is_null_or_undefined() {
        return Err(JsError::new("reset takes an object such as { mode: \"tumble\", seed: 1 }"));
    }
    let option = |name: &str| {
        Reflect::get(&options, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
    };
    let mode = match option("mode") {
        Some(name) => text_of(&name).parse()?,
        None => app.mode(),
    };
    let seed = option("seed").map(|seed| text_of(&seed).parse()).transpose();
    app.start(
        mode,
        seed.map_err(|_| JsError::new("the seed must be a whole number from 0 to 2^64 - 1"))?,
    );
    Ok(JsValue::UNDEFINED)
}

fn drop_fruit(app: App, [x, ..]: [JsValue; 3]) -> Outcome {
    let dropped = app.act(|session| {
        if x.is_undefined() { session.drop_at_aim() } else { session.drop_at(coordinate(&x)) }
    });
    Ok(dropped.into())
}

fn place(app: App, [tier, x, y]: [JsValue; 3]) -> Outcome {
    let tier = text_of(&tier).parse().ok().and_then(Tier::new);
    let tier = tier.ok_or_else(|| JsError::new("the tier must be a whole number from 0 to 10"))?;
    Ok(app.act(|session| session.place(tier, Vec2::new(coordinate(&x), coordinate(&y)))).into())
}

fn step(app: App, [count, ..]: [JsValue; 3]) -> Outcome {
    let count =
        if count.is_undefined() { Some(1.0) } else { count.as_f64().filter(|&count| count >= 0.0) };
    let count = count.ok_or_else(|| JsError::new("the number of ticks must be 0 or more"))?;
    app.act(|session| session.skip(count as u32));
    Ok(JsValue::UNDEFINED)
}

fn render(app: App, _: [JsValue; 3]) -> Outcome {
    screens::draw_board(app);
    Ok(JsValue::UNDEFINED)
}

fn replay(app: App, _: [JsValue; 3]) -> Outcome {
    Ok(app
        .read(|session| session.game.replay())
        .map_or(JsValue::NULL, |replay| replay.to_string().into()))
}

fn verify(_: App, [text, ..]: [JsValue; 3]) -> Outcome {
    let text = text.as_string().ok_or_else(|| JsError::new("verify takes a replay as a string"))?;
    to_js(&text.parse::<Replay>()?.play()?.summary())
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

fn to_js(value: &impl Serialize) -> Outcome {
    Ok(js_sys::JSON::parse(&serde_json::to_string(value)?).expect("serde_json writes JSON"))
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).expect("the target is an object");
}
