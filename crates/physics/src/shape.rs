//! Collision shapes and their mass.

use std::f32::consts::PI;

use crate::circles::{Circle, Circles};
use crate::lanes::LANES;
use crate::math::{Vec2, max};

/// The most circles that one body may have.
pub const MAX_CIRCLES: usize = 16;

/// The same in fours.
pub(crate) const MAX_GROUPS: usize = MAX_CIRCLES / LANES;

/// Samples from the middle of a shape to its edge when it is weighed.
const WEIGHING_STEPS: i32 = 32;

/// Why circles do not make a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// There are none, or more than [`MAX_CIRCLES`].
    #[error("a shape needs 1 to {MAX_CIRCLES} circles, not {0}")]
    CircleCount(usize),
    /// A number is not finite, or a radius is not positive.
    #[error("every circle needs a finite centre and a finite, positive radius")]
    BadCircle,
    /// The circles are specks compared with the distances between them.
    #[error("the circles are too small for how far apart they are")]
    TooSparse,
}

/// A rigid union of circles, with its mass spread evenly over it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Measured from the centre of mass.
    groups: [Circles; MAX_GROUPS],
    pub(crate) count: usize,
    area: f32,
    /// From the centre of mass to the origin that the circles were given in.
    pub(crate) origin: Vec2,
    /// From the centre of mass to the farthest rim.
    pub(crate) reach: f32,
    /// From the centre of mass to the farthest circle's centre: how far one radian moves a circle.
    pub(crate) swing: f32,
    pub(crate) inverse_mass: f32,
    pub(crate) inverse_inertia: f32,
}

impl Shape {
    /// A single circle around the origin.
    pub fn disc(radius: f32) -> Result<Self, ShapeError> {
        Self::new(&[Circle::new(0.0, 0.0, radius)])
    }

    /// The union of `circles`, which may overlap. A body's position is that of their origin.
    pub fn new(circles: &[Circle]) -> Result<Self, ShapeError> {
        if !(1..=MAX_CIRCLES).contains(&circles.len()) {
            return Err(ShapeError::CircleCount(circles.len()));
        }
        if !circles.iter().all(|c| c.radius > 0.0 && (c.centre.length() + c.radius).is_finite()) {
            return Err(ShapeError::BadCircle);
        }
        let mass = match circles {
            [circle] => Mass::of_disc(*circle),
            _ => Mass::of_union(circles).ok_or(ShapeError::TooSparse)?,
        };
        let mut groups = [Circles::NONE; MAX_GROUPS];
        for (part, circle) in circles.iter().enumerate() {
            let centred = Circle { centre: circle.centre - mass.centre, ..*circle };
            groups[part / LANES].set_lane(part % LANES, centred);
        }
        // Weight goes by width, not area. By area the largest fruit would outweigh the smallest 53
        // times, and a pass of the solver moves a body by about the ratio of its neighbour's mass to
        // its own, so a melon on cherries would rock for ever. It also lets small bodies shift large ones.
        let weight = mass.area.sqrt();
        Ok(Self {
            groups,
            count: circles.len(),
            area: mass.area,
            origin: -mass.centre,
            reach: largest(circles, |c| (c.centre - mass.centre).length() + c.radius),
            swing: largest(circles, |c| (c.centre - mass.centre).length()),
            inverse_mass: 1.0 / weight,
            inverse_inertia: 1.0 / (weight * mass.gyration_squared),
        })
    }

    /// The circles as they were given, measured from the shape's origin.
    pub fn circles(&self) -> impl Iterator<Item = Circle> + '_ {
        let centred = (0..self.count).map(|part| self.part(part));
        centred.map(|c| Circle { centre: c.centre - self.origin, ..c })
    }

    /// The area in px², counting once where circles overlap.
    pub fn area(&self) -> f32 {
        self.area
    }

    /// One circle, measured from the centre of mass.
    #[inline]
    pub(crate) fn part(&self, part: usize) -> Circle {
        self.groups[part / LANES].lane(part % LANES)
    }

    /// All of them, in fours.
    #[inline]
    pub(crate) fn groups(&self) -> &[Circles] {
        &self.groups[..self.count.div_ceil(LANES)]
    }
}

fn largest(circles: &[Circle], measure: impl Fn(&Circle) -> f32) -> f32 {
    circles.iter().map(measure).fold(0.0, max)
}

struct Mass {
    area: f32,
    centre: Vec2,
    /// The mean squared distance from `centre`, which is inertia per unit of mass.
    gyration_squared: f32,
}

impl Mass {
    fn of_disc(Circle { centre, radius }: Circle) -> Self {
        Self { area: PI * radius * radius, centre, gyration_squared: radius * radius / 2.0 }
    }

    /// Weighs a grid of samples, so that where circles overlap the area counts once. The sums are
    /// integers, which keeps a symmetric shape exactly balanced.
    fn of_union(circles: &[Circle]) -> Option<Self> {
        let cell = largest(circles, |c| c.centre.length() + c.radius) / WEIGHING_STEPS as f32;
        let (mut count, mut sum_x, mut sum_y, mut sum_squares) = (0, 0, 0, 0);
        for row in -WEIGHING_STEPS..=WEIGHING_STEPS {
            for column in -WEIGHING_STEPS..=WEIGHING_STEPS {
                let sample = Circle::new(column as f32 * cell, row as f32 * cell, 0.0);
                if circles.iter().any(|circle| circle.is_within(0.0, sample)) {
                    count += 1;
                    sum_x += column;
                    sum_y += row;
                    sum_squares += column * column + row * row;
                }
            }
        }
        if count == 0 {
            return None;
        }
        let count = count as f32;
        let mean = Vec2::new(sum_x as f32 / count, sum_y as f32 / count);
        // Each sample stands for a square cell, whose own spread about its middle is 1/6.
        let spread = sum_squares as f32 / count - mean.dot(mean) + 1.0 / 6.0;
        Some(Self {
            area: count * cell * cell,
            centre: mean * cell,
            gyration_squared: spread * cell * cell,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_circles_weigh_as_their_union() {
        let disc = Shape::disc(40.0).unwrap();
        let nested =
            Shape::new(&[Circle::new(0.0, 0.0, 40.0), Circle::new(15.0, 0.0, 20.0)]).unwrap();
        assert!((nested.inverse_mass / disc.inverse_mass - 1.0).abs() < 0.01);
        assert!((nested.inverse_inertia / disc.inverse_inertia - 1.0).abs() < 0.02);
        assert_eq!(nested.origin, Vec2::ZERO);
    }

    #[test]
    fn the_centre_of_mass_leans_to_the_heavy_end() {
        let shape =
            Shape::new(&[Circle::new(-20.0, 0.0, 20.0), Circle::new(10.0, 0.0, 10.0)]).unwrap();
        // Areas are 4 to 1, so the balance point is (4 * -20 + 10) / 5.
        assert!((shape.origin.x - 14.0).abs() < 0.2, "{:?}", shape.origin);
    }

    #[test]
    fn unusable_circles_are_refused() {
        let unit = Circle::new(0.0, 0.0, 1.0);
        assert_eq!(Shape::new(&[]), Err(ShapeError::CircleCount(0)));
        assert!(Shape::new(&[unit; 16]).is_ok());
        assert_eq!(Shape::new(&[unit; 17]), Err(ShapeError::CircleCount(17)));
        for radius in [0.0, -1.0, f32::NAN, f32::INFINITY] {
            assert_eq!(Shape::disc(radius), Err(ShapeError::BadCircle));
        }
        let specks = [Circle::new(501.0, 333.0, 0.01), Circle::new(-77.0, 9.0, 0.01)];
        assert_eq!(Shape::new(&specks), Err(ShapeError::TooSparse));
    }
}
