//! What a sprite looks like.

use melonforge_game::Tier;
use melonforge_skin::{Recipe, RgbaImage, make, preview, sprite_side, working_size};

use crate::drawings::*;

#[test]
fn a_sprite_is_its_tiers_size_on_a_2x_screen() {
    assert_eq!(Tier::ALL.map(sprite_side), [74, 100, 135, 170, 209, 252, 300, 352, 409, 470, 539]);
}

#[test]
fn the_subject_is_centred_and_92_percent_of_the_side_wherever_it_was() {
    let mut cornered = drawn(|x, y| egg(3.0 * x - 1.9, 3.0 * y + 2.0), ORANGE, CLEAR);
    cornered[(0, SIDE - 1)] = ORANGE.into();
    for picture in [drawn(egg, ORANGE, WHITE), cornered] {
        let sprite = made(picture).sprite;
        assert_eq!(sprite.dimensions(), (300, 300));
        let solid = || sprite.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 127);
        let ends = |at: fn((u32, u32, &_)) -> u32| {
            [solid().map(at).min().unwrap(), 299 - solid().map(at).max().unwrap()]
        };
        let ([left, right], [top, bottom]) = (ends(|pixel| pixel.0), ends(|pixel| pixel.1));
        assert!(left.abs_diff(12) <= 1 && right.abs_diff(12) <= 1, "{left} {right}");
        assert!(top.abs_diff(bottom) <= 3 && top > 50, "{top} {bottom}");
    }
}

#[test]
fn a_soft_dark_rim_under_half_alpha_lies_around_the_subject() {
    let sprite = made(drawn(ball, WHITE, CLEAR)).sprite;
    let rim: Vec<_> = (0..11).map(|x| sprite[(x, 150)]).collect();
    assert!(rim.is_sorted_by_key(|pixel| pixel[3]));
    assert!(rim[0][3] == 0 && (60..128).contains(&rim[10][3]) && rim[10][0] < 80, "{rim:?}");
    assert_eq!(sprite[(16, 150)].0, WHITE);
}

#[test]
fn the_colours_are_the_means_of_the_lighter_and_the_darker_half() {
    let two_tone = picture(|x, y| {
        if !ball(x, y) {
            CLEAR
        } else if y < 0.0 {
            ORANGE
        } else {
            NAVY
        }
    });
    for (found, wanted) in made(two_tone).colours.iter().zip([ORANGE, NAVY]) {
        let [_, found @ ..] = u32::from_str_radix(&found[1..], 16).unwrap().to_be_bytes();
        assert!(found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 4), "{found:?}");
    }
}

#[test]
fn the_placeholder_is_the_sprite_in_a_few_pixels() {
    let placeholder = made_of(ball).placeholder;
    assert_eq!(
        (placeholder.width(), placeholder[(6, 6)].0, placeholder[(0, 0)][3]),
        (12, ORANGE, 0)
    );
}

#[test]
fn the_preview_shows_outline_in_red_circles_in_green_and_both_in_yellow() {
    let mut made = made_of(egg);
    made.parts = vec![melonforge_game::Part::rounded([0.0, 0.0, 0.8])];
    let sheet = preview([&made].into_iter());
    let colours = [(25, 160), (160, 52), (160, 160), (2, 2)].map(|place| sheet[place].0);
    assert_eq!(colours, [[255, 0, 0, 255], [0, 255, 0, 255], [255, 255, 0, 255], [0, 0, 0, 255]]);
}

#[test]
fn pictures_of_any_proportions_are_made_or_refused_without_a_panic() {
    assert_eq!([working_size(4000, 3000), working_size(90_000, 2)], [(1200, 900), (1200, 1)]);
    let mut roll = dice();
    for (width, height) in [(1, 1), (1, 300), (5000, 1), (2, 2), (16, 16), (17, 3000)] {
        for alphas in [[255, 255], [0, 255]] {
            let paint = |_, _| [roll(2) as u8 * 255, 0, 0, alphas[roll(2) as usize]].into();
            if let Ok(made) =
                make(RgbaImage::from_fn(width, height, paint), tier(0), &Recipe::default())
            {
                assert_eq!(melonforge_game::Shapes::check(tier(0), &made.parts), Ok(()));
            }
        }
    }
}
