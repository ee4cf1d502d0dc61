//! Plots, as SVG paths in a square of 1,000 units that is stretched to fit.

use leptos::prelude::*;

use crate::ui::live::Live;

const SIDE: u32 = 1000;
/// A long game has more drops than a plot has pixels.
const MOST_POINTS: usize = 240;

/// Each layer is a class and a path.
pub fn plot(label: Live<String>, layers: Vec<(&'static str, String)>) -> AnyView {
    let layer =
        |(class, path): (&'static str, String)| view! { <path class=class d=path /> }.into_any();
    view! {
        <svg class="plot" role="img" aria-label=label viewBox="0 0 1000 1000" preserveAspectRatio="none">
            {layers.into_iter().map(layer).collect_view()}
        </svg>
    }
    .into_any()
}

fn y(value: u32, top: u32) -> u32 {
    SIDE - (u64::from(value.min(top)) * u64::from(SIDE) / u64::from(top.max(1))) as u32
}

/// From edge to edge, with `top` at the top.
pub fn line(values: &[u32], top: u32) -> String {
    let (last, count) = (values.len().saturating_sub(1), values.len().min(MOST_POINTS));
    let point = |point: usize| {
        let place = point * last / (count - 1).max(1);
        let command = if point == 0 { 'M' } else { 'L' };
        format!("{command}{} {}", place * SIDE as usize / last.max(1), y(values[place], top))
    };
    (0..count).map(point).collect()
}

/// The same, filled down to the foot.
pub fn area(values: &[u32], top: u32) -> String {
    line(values, top) + "V1000H0z"
}

/// A bar for each value that is there, in so many `columns` from the left.
pub fn bars(values: &[Option<u32>], top: u32, columns: usize) -> String {
    let width = SIDE as usize / columns;
    let bar = |(place, value): (usize, &Option<u32>)| {
        let left = place * SIDE as usize / columns + width / 10;
        Some(format!("M{left} 1000V{}h{}V1000z", y((*value)?, top).min(SIDE - 8), width * 4 / 5))
    };
    values.iter().enumerate().filter_map(bar).collect()
}

/// A line through the middles of such bars.
pub fn line_over_bars(values: &[u32], top: u32, columns: usize) -> String {
    let point = |(place, &value): (usize, &u32)| {
        let command = if place == 0 { 'M' } else { 'L' };
        format!("{command}{} {}", (2 * place + 1) * SIDE as usize / (2 * columns), y(value, top))
    };
    values.iter().enumerate().map(point).collect()
}

/// A level line.
pub fn level(value: u32, top: u32) -> String {
    format!("M0 {}H1000", y(value, top))
}
