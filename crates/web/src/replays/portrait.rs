//! A finished game or match as a picture to share: the scores, and the boxes as they were left.

use std::rc::Rc;

use melonforge_game::board::{HEIGHT, WALL, WIDTH};
use melonforge_game::{Game, Games, Mode, Outcome, Vec2};
use melonforge_play::Pose;
use web_sys::HtmlImageElement;

use crate::browser::canvas::{Pen, upright};
use crate::browser::{image, page};
use crate::game::arena::scores_decide;
use crate::game::{Appearance, Sprites};
use crate::ui::art::{self, BERRY, INK, Mood, SOFT_INK, SUN};
use crate::ui::sharing::paint_sunbeams;

/// The shape of a phone's screen, in the board's units, and the pixels for each.
const SIZE: Vec2 = Vec2::new(540.0, 960.0);
const DENSITY: f32 = 2.0;
/// The board's top left corner.
const CORNER: Vec2 = Vec2::new((SIZE.x - WIDTH) / 2.0, 228.0);
/// Two boards are this much smaller, and their top left corners are here.
const PAIR_SCALE: f32 = 0.585;
const PAIR_CORNERS: [Vec2; 2] = [Vec2::new(14.0, 486.0), Vec2::new(280.0, 486.0)];
/// It waits this long, this many times, for drawings that have not loaded.
const DRAWING_WAIT_MS: i32 = 25;
const DRAWING_WAITS: u32 = 120;

pub struct Captions {
    /// The mode, and what else sets it apart, such as its group's title.
    pub kind: String,
    /// For two boards: each side's name and label, and who has won.
    pub players: [(String, &'static str); 2],
    pub result: String,
}

/// As a `data:` URL. With an empty `backdrop`, the box has the mode's own scenery.
pub async fn png(
    games: &Games,
    appearance: &Appearance,
    backdrop: String,
    captions: &Captions,
) -> Option<String> {
    let game = games.game(0);
    let mut sprites = Sprites::new(Rc::new(|| {}));
    sprites.follow(game, appearance);
    let scenery = if backdrop.is_empty() { art::scenery_url(game.rules().mode) } else { backdrop };
    let scenery = image::decode(&scenery).await;
    // A frame that has to use stand-ins is soon replaced, but this picture would keep them.
    for _ in 0..DRAWING_WAITS {
        if !sprites.awaits_a_drawing() {
            break;
        }
        page::sleep(DRAWING_WAIT_MS).await;
    }
    Pen::png(SIZE, DENSITY, |pen| {
        paint_sunbeams(pen, SIZE, middle(130.0));
        pen.headline("Melonforge", middle(66.0), 44.0, BERRY, INK);
        let mut draw_box = |side, corner, scale| {
            draw_box(pen, &mut sprites, games.game(side), scenery.as_ref(), (corner, scale));
        };
        if games.sides() == 1 {
            draw_box(0, CORNER, 1.0);
            pen.headline(&game.score().to_string(), middle(166.0), 96.0, SUN, INK);
            write_kind(pen, &captions.kind, 208.0, 22.0);
        } else {
            (0..2).for_each(|side| draw_box(side, PAIR_CORNERS[side], PAIR_SCALE));
            write_result(pen, games, captions);
        }
    })
}

fn middle(y: f32) -> Vec2 {
    Vec2::new(SIZE.x / 2.0, y)
}

fn write_kind(pen: &Pen, kind: &str, y: f32, size: f32) {
    pen.caption(kind, middle(y), pen.size_to_fit(kind, size, SIZE.x - 60.0), SOFT_INK);
}

fn write_result(pen: &Pen, games: &Games, Captions { kind, players, result }: &Captions) {
    pen.headline(result, middle(196.0), pen.size_to_fit(result, 72.0, SIZE.x - 60.0), SUN, INK);
    write_kind(pen, kind, 246.0, 24.0);
    for (side, (name, label)) in players.iter().enumerate() {
        let width = WIDTH * PAIR_SCALE;
        let at = |y| Vec2::new(PAIR_CORNERS[side].x + width / 2.0, y);
        let has_won =
            scores_decide(games) && games.outcome().and_then(Outcome::winner) == Some(side);
        pen.caption(label, at(340.0), 20.0, SOFT_INK);
        pen.caption(name, at(378.0), pen.size_to_fit(name, 32.0, width - 20.0), INK);
        let score = games.game(side).score().to_string();
        pen.headline(&score, at(456.0), 68.0, if has_won { SUN } else { "#fff" }, INK);
    }
}

fn draw_box(
    pen: &Pen,
    sprites: &mut Sprites,
    game: &Game,
    scenery: Option<&HtmlImageElement>,
    (corner, scale): (Vec2, f32),
) {
    pen.placed(corner, upright(scale), || {
        let sky = if game.rules().mode == Mode::Classic { "#e6f6fb" } else { "#fff5dc" };
        pen.begin_path().rectangle(Vec2::ZERO, Vec2::new(WIDTH, HEIGHT)).fill(sky);
        scenery.inspect(|scenery| pen.picture(scenery, Vec2::ZERO, Vec2::new(WIDTH, HEIGHT)));
        planks(pen);
    });
    for (fruit, body) in game.fruits() {
        let Pose { position, axes } = Pose::of(fruit, body);
        let pose =
            Pose { position: corner + position * scale, axes: axes.map(|axis| axis * scale) };
        sprites.draw_piece(pen, fruit, Mood::Calm, pose);
    }
}

fn planks(pen: &Pen) {
    let [left, right] = [WALL / 2.0 - 2.0, WIDTH - WALL / 2.0 + 2.0];
    let (top, bottom) = (WALL / 2.0, HEIGHT - WALL / 2.0 + 2.0);
    for [x0, y0, x1, y1] in
        [[left, top, left, bottom], [right, top, right, bottom], [left, bottom, right, bottom]]
    {
        pen.begin_path().line(Vec2::new(x0, y0), Vec2::new(x1, y1));
        pen.stroke(INK, WALL + 4.0);
        pen.stroke("#eebb7c", WALL - 2.0);
    }
}
