//! A finished game as a picture to share: the name, the score, and the box as it was left.

use std::rc::Rc;

use melonforge_game::board::{HEIGHT, WALL, WIDTH};
use melonforge_game::{Game, Mode, Vec2};
use melonforge_play::Pose;
use web_sys::HtmlImageElement;

use crate::browser::canvas::Pen;
use crate::browser::{image, page};
use crate::game::{Appearance, Sprites};
use crate::ui::art::{self, INK, Mood};
use crate::ui::sharing::paint_sunbeams;

/// The shape of a phone's screen, in the board's units, and the pixels for each.
const SIZE: Vec2 = Vec2::new(540.0, 960.0);
const DENSITY: f32 = 2.0;
/// The board's top left corner.
const CORNER: Vec2 = Vec2::new((SIZE.x - WIDTH) / 2.0, 228.0);
const SUN: &str = "#ffd23f";
/// It waits this long, this many times, for drawings that have not loaded.
const DRAWING_WAIT_MS: i32 = 25;
const DRAWING_WAITS: u32 = 120;

/// As a `data:` URL. With an empty `backdrop`, the box has the mode's own scenery.
pub async fn png(
    game: &Game,
    appearance: &Appearance,
    backdrop: String,
    caption: &str,
) -> Option<String> {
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
    Pen::png(SIZE, DENSITY, |pen| draw(pen, &mut sprites, game, scenery.as_ref(), caption))
}

fn draw(
    pen: &Pen,
    sprites: &mut Sprites,
    game: &Game,
    scenery: Option<&HtmlImageElement>,
    caption: &str,
) {
    paint_sunbeams(pen, SIZE, Vec2::new(SIZE.x / 2.0, 130.0));
    let sky = if game.rules().mode == Mode::Classic { "#e6f6fb" } else { "#fff5dc" };
    pen.begin_path().rectangle(CORNER, Vec2::new(WIDTH, HEIGHT)).fill(sky);
    scenery.inspect(|scenery| pen.picture(scenery, CORNER, Vec2::new(WIDTH, HEIGHT)));
    planks(pen);
    for (fruit, body) in game.fruits() {
        let pose = Pose::of(fruit, body);
        sprites.draw(
            pen,
            fruit.tier,
            Mood::Calm,
            Pose { position: pose.position + CORNER, ..pose },
        );
    }
    let middle = |y| Vec2::new(SIZE.x / 2.0, y);
    pen.headline("Melonforge", middle(66.0), 44.0, "#ff6b7a", INK);
    pen.headline(&game.score().to_string(), middle(166.0), 96.0, SUN, INK);
    pen.caption(caption, middle(208.0), 22.0, "#7d5c45");
}

fn planks(pen: &Pen) {
    let [left, right] = [WALL / 2.0 - 2.0, WIDTH - WALL / 2.0 + 2.0];
    let (top, bottom) = (WALL / 2.0, HEIGHT - WALL / 2.0 + 2.0);
    for [x0, y0, x1, y1] in
        [[left, top, left, bottom], [right, top, right, bottom], [left, bottom, right, bottom]]
    {
        pen.begin_path().line(CORNER + Vec2::new(x0, y0), CORNER + Vec2::new(x1, y1));
        pen.stroke(INK, WALL + 4.0);
        pen.stroke("#eebb7c", WALL - 2.0);
    }
}
