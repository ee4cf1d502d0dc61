//! The podium as a picture to share.

use leptos::prelude::*;
use melonforge_api::Row;
use melonforge_api::groups::Group;
use melonforge_game::{Mode, Tier, Vec2};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlImageElement;

use super::text;
use crate::browser::canvas::Pen;
use crate::browser::image;
use crate::game::picture_url;
use crate::groups::names::PODIUM;
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::shell::sheet;
use crate::ui::art::{BERRY, Drawing, INK, Mood, Outline, SOFT_INK, SUN, podium_tiers};
use crate::ui::sharing::{self, paint_sunbeams};
use crate::ui::{live, words};

const SIZE: Vec2 = Vec2::new(540.0, 720.0);
const DENSITY: f32 = 2.0;
const GROUND: f32 = 610.0;

/// One place on the podium, with the side of the picture that stands on it.
struct Step {
    middle: f32,
    size: Vec2,
    colour: &'static str,
    picture: f32,
}

const STEPS: [Step; 3] = [
    Step { middle: 270.0, size: Vec2::new(184.0, 180.0), colour: SUN, picture: 200.0 },
    Step { middle: 103.0, size: Vec2::new(150.0, 138.0), colour: "#dbe3ec", picture: 140.0 },
    Step { middle: 437.0, size: Vec2::new(150.0, 108.0), colour: "#eebb7c", picture: 128.0 },
];

/// The tiers that stand on the steps: the skin's largest, or three of the fruit.
pub fn mascots(groups: Groups, mode: Mode) -> [Tier; 3] {
    let count = groups.game.skin.get_untracked().map(|skin| skin.pack.tiers.len());
    count.map_or(podium_tiers(mode), |count| {
        [0, 1, 2].map(|place| Tier::ALL[count - 1 - place % count])
    })
}

pub fn screen(groups: Groups) -> AnyView {
    let picture = RwSignal::new(String::new());
    live::effect(move || {
        let Some(group) = groups.group.get() else { return };
        let words = Words::of(&group);
        spawn_local(async move {
            let pictures = decode_mascots(groups, group.mode).await;
            let url = Pen::png(SIZE, DENSITY, |pen| draw(pen, &group, &words, &pictures));
            picture.try_set(url.unwrap_or_default());
        });
    });
    let body =
        sharing::picture(picture, text::PODIUM, || "melonforge-podium.png".into(), ().into_any());
    sheet(groups.shell, PODIUM, text::PODIUM, body)
}

/// What the picture says in the reader's language.
struct Words {
    verdict: String,
    facts: String,
    names: Vec<String>,
}

impl Words {
    /// Reactive.
    fn of(group: &Group) -> Self {
        let names: Vec<String> =
            group.rows.iter().map(|row| words::shown_name(&row.name).into()).collect();
        let verdict = names.first().map(|name| text::WINS.fill(&[name])).unwrap_or_default();
        let [round, players] = [(shared::ROUND, group.round), (text::PLAYERS, group.players)]
            .map(|(words, count)| words.fill(&[&count]));
        Self {
            verdict,
            facts: [words::mode(group.mode).get(), &round, &players].join(" · "),
            names,
        }
    }
}

async fn decode_mascots(groups: Groups, mode: Mode) -> Vec<Option<HtmlImageElement>> {
    let (skin, mut pictures) = (groups.game.skin.get_untracked(), Vec::new());
    for tier in mascots(groups, mode) {
        let url = match &skin {
            Some(skin) => picture_url(&skin.pack.tiers[tier.index()].image),
            None => Drawing::of(mode, tier).url(Mood::Joy, Outline::Wide(5)),
        };
        pictures.push(image::decode(&url).await);
    }
    pictures
}

fn draw(pen: &Pen, group: &Group, words: &Words, pictures: &[Option<HtmlImageElement>]) {
    let middle = |y| Vec2::new(SIZE.x / 2.0, y);
    let fitted = |text, size| pen.size_to_fit(text, size, SIZE.x - 50.0);
    paint_sunbeams(pen, SIZE, middle(340.0));
    pen.caption(&group.title, middle(66.0), fitted(&group.title, 30.0), INK);
    pen.headline(&words.verdict, middle(146.0), fitted(&words.verdict, 66.0), SUN, INK);
    // The winner's step is drawn last, over its neighbours' edges.
    for (place, row) in group.rows.iter().enumerate().take(STEPS.len()).rev() {
        draw_step(pen, &STEPS[place], row, &words.names[place], pictures[place].as_ref());
    }
    draw_crown(pen, middle(GROUND - STEPS[0].size.y - STEPS[0].picture + 30.0));
    pen.begin_path()
        .line(Vec2::new(16.0, GROUND), Vec2::new(SIZE.x - 16.0, GROUND))
        .stroke(INK, 6.0);
    pen.caption(&words.facts, middle(GROUND + 36.0), 20.0, SOFT_INK);
    pen.headline("Melonforge", middle(SIZE.y - 26.0), 36.0, BERRY, INK);
}

fn draw_step(pen: &Pen, step: &Step, row: &Row, name: &str, picture: Option<&HtmlImageElement>) {
    let at = |left: f32, down: f32| Vec2::new(step.middle - left, GROUND - step.size.y + down);
    let side = step.picture;
    picture.inspect(|it| pen.picture(it, at(side / 2.0, -0.92 * side), Vec2::new(side, side)));
    pen.begin_path()
        .rectangle(at(step.size.x / 2.0, 0.0), step.size)
        .fill(step.colour)
        .stroke(INK, 5.0);
    let (scale, room) = (step.size.x / 150.0, step.size.x - 22.0);
    let (centre, score) = (step.size.y / 2.0, row.score.to_string());
    pen.caption(
        name,
        at(0.0, centre - 12.0 * scale),
        pen.size_to_fit(name, 24.0 * scale, room),
        INK,
    );
    pen.headline(
        &score,
        at(0.0, centre + 30.0 * scale),
        pen.size_to_fit(&score, 38.0 * scale, room),
        "#fff",
        INK,
    );
}

/// `foot` is the middle of its lower edge.
fn draw_crown(pen: &Pen, foot: Vec2) {
    const CORNERS: [[f32; 2]; 9] = [
        [0., 0.],
        [-36., 0.],
        [-47., -52.],
        [-19., -32.],
        [0., -66.],
        [19., -32.],
        [47., -52.],
        [36., 0.],
        [0., 0.],
    ];
    let corners = CORNERS.into_iter().map(|[x, y]| foot + Vec2::new(x, y));
    pen.begin_path().lines(corners).fill(SUN).stroke(INK, 5.0);
}
