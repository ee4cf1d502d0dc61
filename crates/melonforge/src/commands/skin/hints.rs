//! Reads the hints of `skin.toml`: a loop, strokes, a crop and a rim.

use anyhow::{Context, Result, bail, ensure};
use melonforge_skin::{Area, MAX_POINTS, Point, Rim, Stroke};
use toml::Value;

/// A finger, or a tool that records one, may go this far past the picture's edge.
const OVERSHOOT: f64 = 0.1;

pub(super) fn around(value: &Value) -> Result<Vec<Point>> {
    let points = points("around", value)?;
    let count = points.len();
    ensure!(count == 0 || count >= 3, "around needs at least 3 points to make a loop, not {count}");
    Ok(points)
}

pub(super) fn strokes(key: &str, value: &Value) -> Result<Vec<Stroke>> {
    let form = || format!("{key} must be a list of strokes, such as [[[0.4, 0.5], [0.6, 0.5]]]");
    let stroke = |value: &Value| {
        let points = match value.as_array().with_context(form)?.first() {
            Some(Value::Array(_)) => points(key, value)?,
            // A dab needs no brackets of its own.
            Some(_) => vec![point(key, value)?],
            None => bail!("{key} has a stroke with no points"),
        };
        Ok(Stroke { keeps: key == "keep", points })
    };
    value.as_array().with_context(form)?.iter().map(stroke).collect()
}

pub(super) fn crop(value: &Value) -> Result<Area> {
    let form = "crop must be [left, top, right, bottom]";
    let [left, top, right, bottom] = fractions("crop", value, form)?;
    ensure!(left < right && top < bottom, "{form}, and {value} has no width or no height");
    Ok(Area { start: [left, top], end: [right, bottom] })
}

pub(super) fn rim(value: &Value) -> Result<Rim> {
    let text = value.as_str().unwrap_or_default();
    if text.eq_ignore_ascii_case("none") {
        return Ok(Rim::None);
    }
    let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|d| d.is_ascii_hexdigit());
    let number =
        text.strip_prefix('#').filter(is_hex).and_then(|d| u32::from_str_radix(d, 16).ok());
    let [_, colour @ ..] = number
        .with_context(|| {
            format!("rim must be a colour such as \"#ff8800\", or \"none\", not {value}")
        })?
        .to_be_bytes();
    Ok(Rim::Colour(colour))
}

pub(super) fn check_count(points: usize) -> Result<()> {
    ensure!(
        points <= MAX_POINTS,
        "its loop and strokes have {points} points, over the limit of {MAX_POINTS}; a few dozen are enough"
    );
    Ok(())
}

fn points(key: &str, value: &Value) -> Result<Vec<Point>> {
    let form =
        || format!("{key} must be a list of points, such as [[0.1, 0.2], [0.9, 0.2], [0.5, 0.9]]");
    value.as_array().with_context(form)?.iter().map(|value| point(key, value)).collect()
}

fn point(key: &str, value: &Value) -> Result<Point> {
    fractions(key, value, "each point must be [x, y]")
}

fn fractions<const COUNT: usize>(key: &str, value: &Value, form: &str) -> Result<[f32; COUNT]> {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    let numbers =
        value.as_array().and_then(|list| list.iter().map(number).collect::<Option<Vec<_>>>());
    let numbers: [f64; COUNT] = numbers
        .and_then(|numbers| numbers.try_into().ok())
        .with_context(|| format!("{form}, and {key} has {:.60}", value.to_string()))?;
    ensure!(
        numbers.iter().all(|number| (-OVERSHOOT..=1.0 + OVERSHOOT).contains(number)),
        "{key} has {value}, which is outside the picture; give fractions of its width and height, from 0 to 1"
    );
    Ok(numbers.map(|number| number.clamp(0.0, 1.0) as f32))
}
