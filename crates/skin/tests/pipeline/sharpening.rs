//! The sharpening of a small sticker.

use melonforge_skin::{Area, Recipe, Shape, finish};

use crate::drawings::*;
use crate::photos::*;

#[test]
fn a_photo_is_sharpened_the_more_the_smaller_its_tier_is() {
    let (dark, light) = (80, 170);
    let grey = |level| [level, level, level, 255];
    let photo = scene(|x, _| grey(if x < SIZE[0] / 2 { dark } else { light }));
    let crop = Some(Area { start: [0.125, 0.0], end: [0.875, 1.0] });
    let recipe = Recipe { crop, shape: Shape::Disc, ..Recipe::default() };
    let matte = matte_of(&photo, &recipe);
    // Sharpening makes an edge darker on its dark side and lighter on its light side.
    let overshoots = [0, 4, 10].map(|number| {
        let sprite = finish(&matte, tier(number), &recipe).unwrap().sprite;
        let middle = sprite.width() / 2;
        let levels: Vec<_> = (middle - 8..middle + 8).map(|x| sprite[(x, middle)][0]).collect();
        assert_eq!([levels[0], levels[15]], [dark, light], "flat parts stay as they are");
        dark - levels.iter().min().unwrap() + (levels.iter().max().unwrap() - light)
    });
    let [small, medium, large] = overshoots;
    // The largest tier has only what resampling leaves.
    assert!(small > 2 * large && small > medium && medium > large, "{overshoots:?}");
}
