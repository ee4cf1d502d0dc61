//! One frame, from back to front.

use melonforge_game::board::{DANGER_Y, DROP_Y, INSIDE};
use melonforge_game::{Vec2, clamp};
use melonforge_play::{Board, Pose};

use super::curves::{pop, wave};
use super::points::Points;
use super::sprites::Sprites;
use super::{bursts, fruit};
use crate::browser::canvas::{Pen, upright};
use crate::browser::page;
use crate::game::skins::Appearance;
use crate::ui::art::{INK, Mood};

const DANGER_RED: &str = "#ff3b3b";
/// What takes the place of that red, and of ink, on a night sky.
const NIGHT_RED: &str = "#ff7a85";
const MOONLIGHT: &str = "#fff3d0";
/// Pulses a second. Well under three, the rate from which flashing can harm.
const DANGER_PULSE: f32 = 2.0;

pub fn draw(
    pen: &Pen,
    sprites: &mut Sprites,
    points: &mut Points,
    board: &Board,
    appearance: &Appearance,
) {
    pen.clear();
    let lively = !page::prefers_reduced_motion();
    danger(pen, board, lively);
    if board.game.ending().is_none() {
        held_fruit(pen, sprites, board, lively);
    }
    if lively {
        bursts::draw_glows(pen, board.effects, appearance);
    }
    for (fruit, pose) in board.poses() {
        let fruit::Expression { mood, pose } = fruit::expression(board, fruit, pose, lively);
        sprites.draw_piece(pen, fruit, mood, pose);
    }
    if lively {
        bursts::draw(pen, board.effects, appearance);
    }
    points.draw(pen, board.effects, lively);
}

fn held_fruit(pen: &Pen, sprites: &mut Sprites, board: &Board, lively: bool) {
    let Board { game, aim, effects, .. } = board;
    let (tier, x) = (game.held(), aim.x(game));
    let (top, foot) = (Vec2::new(x, DROP_Y), Vec2::new(x, game.landing(x).y + tier.radius()));
    let since_drop = 1.0 - game.cooldown() as f32 / game.rules().cooldown as f32;
    let size = if lively { pop(since_drop * 1.5, 0.2) } else { 1.0 };
    let mood = if !game.is_waiting() && fruit::blinks(effects.time(), 2) {
        Mood::Shut
    } else {
        Mood::Calm
    };
    let (guide, strength) = if page::is_night() { (MOONLIGHT, 0.7) } else { (INK, 0.32) };
    pen.faded(if game.cooldown() > 0 { 0.4 } else { 1.0 }, || {
        pen.faded(strength, || {
            pen.dashed(5.0, 10.0, || pen.begin_path().line(top, foot).stroke(guide, 3.0))
        });
        sprites.draw(pen, tier, mood, Pose { position: top, axes: upright(tier.radius() * size) });
    });
}

fn danger(pen: &Pen, Board { game, effects, .. }: &Board, lively: bool) {
    let (left, right) = (Vec2::new(INSIDE.left, DANGER_Y), Vec2::new(INSIDE.right, DANGER_Y));
    if game.danger() > 0.0 {
        let beating = lively && game.ending().is_none();
        let pulse = if beating { 0.7 + 0.3 * wave(effects.time() * DANGER_PULSE) } else { 0.7 };
        // It fades in, so that a fruit which only brushes the line does not make it flicker.
        let strength = clamp(game.danger() * 6.0, 0.0, 1.0) * (0.45 + 0.25 * game.danger());
        let area = Vec2::new(right.x - left.x, DANGER_Y);
        pen.faded(strength * pulse, || {
            _ = pen.begin_path().rectangle(Vec2::new(left.x, 0.0), area).fill(DANGER_RED)
        });
    }
    let (inset, red) = (Vec2::new(9.0, 0.0), if page::is_night() { NIGHT_RED } else { DANGER_RED });
    pen.dashed(10.0, 10.65, || pen.begin_path().line(left + inset, right - inset).stroke(red, 3.0));
}
