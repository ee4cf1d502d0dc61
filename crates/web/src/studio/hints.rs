//! What a gesture does to a picture's recipe. A loop and a circle each replace the other.

use std::f32::consts::TAU;

use melonforge_play::photo::Edit;
use melonforge_skin::{Area, Recipe, Shape, Stroke};

const CIRCLE_POINTS: u8 = 24;

pub fn apply(recipe: &mut Recipe, edit: Edit) {
    match edit {
        Edit::Loop(around) => *recipe = Recipe { around, ..without_hints(recipe) },
        Edit::Circle([start, end]) => {
            let crop = Some(Area { start, end });
            *recipe = Recipe { shape: Shape::Disc, crop, ..without_hints(recipe) };
        }
        Edit::Stroke { keeps, points } => {
            // A disc has nothing to correct, so its circle stands for a loop.
            if let Some(square) = recipe.crop.take() {
                let angles =
                    (0..CIRCLE_POINTS).map(|at| TAU * f32::from(at) / f32::from(CIRCLE_POINTS));
                let on_circle =
                    |angle: f32| [angle.cos(), angle.sin()].map(|unit| 0.5 + unit / 2.0);
                recipe.around = angles.map(|angle| square.point_at(on_circle(angle))).collect();
            }
            recipe.shape = Shape::Outline;
            recipe.strokes.push(Stroke { keeps, points });
        }
    }
}

/// As for a picture that has only been turned.
pub fn without_hints(recipe: &Recipe) -> Recipe {
    Recipe { turns: recipe.turns, ..Recipe::default() }
}
