//! The podium as a picture to share.

use leptos::prelude::*;
use melonforge_api::groups::Group;
use melonforge_game::Vec2;
use melonforge_play::podium;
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

/// What stands on the step at `place`, as a URL: the picture that has its player's nickname, or else a fruit.
pub fn mascot(groups: Groups, group: &Group, place: usize) -> String {
    let own = groups.game.skin.get_untracked().and_then(|skin| {
        let names = skin.pack.tiers.iter().map(|art| art.name.as_str());
        let tier = podium::picture_of(&group.rows.get(place)?.name, names)?;
        Some(picture_url(&skin.pack.tiers[tier.index()].image))
    });
    let mood = if place == 0 { Mood::Joy } else { Mood::Calm };
    let fruit = Drawing::of(group.mode, podium_tiers(group.mode)[place]);
    own.unwrap_or_else(|| fruit.url(mood, Outline::Wide(5)))
}

pub fn screen(groups: Groups) -> AnyView {
    let picture = RwSignal::new(String::new());
    live::effect(move || {
        let Some(group) = groups.group.get() else { return };
        let words = Words::of(&group);
        spawn_local(async move {
            let pictures = decode_mascots(groups, &group).await;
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
        let (round, players) = (shared::ROUND.fill(&[&group.round]), text::players(group.players));
        Self {
            verdict,
            facts: [words::mode(group.mode).get(), &round, &players].join(" · "),
            names,
        }
    }
}

async fn decode_mascots(groups: Groups, group: &Group) -> Vec<Option<HtmlImageElement>> {
    let mut pictures = Vec::new();
    for place in 0..STEPS.len() {
        pictures.push(image::decode(&mascot(groups, group, place)).await);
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
    for (place, step) in STEPS.iter().enumerate().rev() {
        let row = group.rows.get(place);
        draw_step(pen, step, row.and(pictures[place].as_ref()));
        if let Some(row) = row {
            write_on_step(pen, step, &words.names[place], row.score);
        }
    }
    draw_crown(pen, middle(GROUND - STEPS[0].size.y - STEPS[0].picture + 30.0));
    pen.begin_path()
        .line(Vec2::new(16.0, GROUND), Vec2::new(SIZE.x - 16.0, GROUND))
        .stroke(INK, 6.0);
    pen.caption(&words.facts, middle(GROUND + 36.0), 20.0, SOFT_INK);
    pen.headline("Melonforge", middle(SIZE.y - 26.0), 36.0, BERRY, INK);
}

impl Step {
    /// From the middle of its top.
    fn at(&self, left: f32, down: f32) -> Vec2 {
        Vec2::new(self.middle - left, GROUND - self.size.y + down)
    }
}

fn draw_step(pen: &Pen, step: &Step, picture: Option<&HtmlImageElement>) {
    let side = step.picture;
    picture.inspect(|it| pen.picture(it, step.at(side / 2.0, -0.92 * side), Vec2::new(side, side)));
    pen.begin_path()
        .rectangle(step.at(step.size.x / 2.0, 0.0), step.size)
        .fill(step.colour)
        .stroke(INK, 5.0);
}

fn write_on_step(pen: &Pen, step: &Step, name: &str, score: u32) {
    let (scale, room) = (step.size.x / 150.0, step.size.x - 22.0);
    let (centre, score) = (step.size.y / 2.0, score.to_string());
    pen.caption(
        name,
        step.at(0.0, centre - 12.0 * scale),
        pen.size_to_fit(name, 24.0 * scale, room),
        INK,
    );
    pen.headline(
        &score,
        step.at(0.0, centre + 30.0 * scale),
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
