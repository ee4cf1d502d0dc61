//! What bursts from a merge: a glow, juice and confetti.

use melonforge_game::board::WIDTH;
use melonforge_game::{Tier, Vec2};
use melonforge_play::{Effect, EffectKind, Effects};

use super::curves::{ease_out, heading, noise, vanish, wave};
use crate::browser::canvas::{Pen, upright};
use crate::game::skins::Appearance;
use crate::ui::art::{INK, STONE};

const GOLD: &str = "#ffe066";
const CONFETTI_COLOURS: [&str; 5] = ["#ff5470", "#ffc526", "#35c26b", "#3fa9f5", "#b06cf0"];
const CONFETTI_OF_EACH_COLOUR: u32 = 4;

/// A glow that swells behind each new fruit, and opens into a ring.
pub fn draw_glows(pen: &Pen, effects: &Effects, appearance: &Appearance) {
    for effect in effects.showing() {
        let EffectKind::Splash { tier, position } = effect.kind else { continue };
        let swell = ease_out(effect.progress * 1.1);
        let reach = tier.radius() * 0.8 + (tier.radius() * 0.4 + 24.0) * swell;
        let width = reach * (1.0 - swell);
        let colour = appearance.colours(tier)[0];
        pen.faded(0.6 * (1.0 - effect.progress), || {
            pen.begin_path().circle(position, reach - width / 2.0).stroke(colour, width)
        });
    }
}

pub fn draw(pen: &Pen, effects: &Effects, appearance: &Appearance) {
    for effect in effects.showing() {
        match effect.kind {
            EffectKind::Splash { tier, position } => {
                splash(pen, effect, appearance.colours(tier), tier, position)
            }
            EffectKind::Rubble { position } => {
                splash(pen, effect, STONE.colours, Tier::ALL[3], position)
            }
            EffectKind::Confetti { number } => confetti(pen, effect, number),
            _ => {}
        }
    }
}

fn splash(pen: &Pen, effect: &Effect, colours: [&str; 2], tier: Tier, centre: Vec2) {
    let Effect { progress, seed, .. } = *effect;
    let radius = tier.radius();
    let count = 9 + 2 * u32::from(tier.number());
    let droplet = |index| {
        let way = heading((index as f32 + noise(seed, index)) / count as f32);
        let flight = (34.0 + radius * 0.45) * (0.45 + noise(seed, index + 100));
        let fall = Vec2::new(0.0, 46.0 * progress * progress);
        let size = (3.6 + radius * 0.05) * (0.7 + 0.7 * noise(seed, index + 200));
        (
            centre + way * (radius * 0.85 + flight * ease_out(progress)) + fall,
            size * (1.0 - progress * progress),
        )
    };
    // Of every three, two are juice and one is a sparkle.
    let every_third = |first| (first..count).step_by(3).map(droplet);
    let line = 1.8 * (1.0 - progress * progress);
    for (first, colour) in (0..).zip(colours) {
        pen.begin_path();
        every_third(first).for_each(|(position, size)| _ = pen.circle(position, size));
        pen.fill(colour).stroke(INK, line);
    }
    pen.begin_path();
    every_third(2).for_each(|(position, size)| pen.sparkle(position, size * 2.0));
    pen.fill(GOLD).stroke(INK, line);
}

fn confetti(pen: &Pen, effect: &Effect, number: u32) {
    let Effect { progress, seed, .. } = *effect;
    // Each of twelve bursts has its own cell in a grid over the board, so that they fill it.
    let cell = number * 5 % 12;
    let (column, row) =
        ((cell % 3) as f32 + noise(seed, 900), (cell / 3) as f32 + noise(seed, 901));
    let centre = Vec2::new(30.0 + column * (WIDTH - 60.0) / 3.0, 50.0 + row * 115.0);
    let (spread, fall) = (ease_out(progress * 1.7), Vec2::new(0.0, 150.0 * progress * progress));
    let size = vanish(progress);
    pen.placed(centre, upright(1.0), || {
        for (set, colour) in (0..).zip(CONFETTI_COLOURS) {
            pen.begin_path();
            for piece in set * CONFETTI_OF_EACH_COLOUR..(set + 1) * CONFETTI_OF_EACH_COLOUR {
                let [way, reach, spin] = [0, 100, 200].map(|row| noise(seed, piece + row));
                let position = heading(way) * ((35.0 + 85.0 * reach) * spread) + fall;
                let flutter = 5.0 * size * wave(reach + progress * 3.0);
                let half = heading(way + (spin - 0.5) * 4.0 * progress) * flutter;
                pen.line(position - half, position + half);
            }
            pen.stroke(colour, 6.5 * size);
        }
    });
}
