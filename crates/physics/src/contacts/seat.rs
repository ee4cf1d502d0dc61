//! One numbering for bodies and sides, so that the solver treats both alike.

use crate::container::Side;
use crate::reports::Other;

/// An index into the solver's tables. The first [`Seat::FIXED`] never move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat(u32);

impl Seat {
    /// Each side has eight seats, as has "nothing". If all contacts with the floor shared one, the
    /// CPU would see each as depending on the last, and could not overlap their work.
    pub const FIXED: usize = 32;

    /// A seat for a lane that holds no contact.
    pub fn nothing(turn: usize) -> Self {
        Self(3).spread(turn)
    }

    #[inline]
    pub fn body(index: usize) -> Self {
        Self((Self::FIXED + index) as u32)
    }

    pub fn side(side: Side) -> Self {
        Self(side as u32)
    }

    /// The same thing, in one of its seats if it has several.
    pub fn spread(self, turn: usize) -> Self {
        if self.is_body() { self } else { Self(self.0 % 4 + turn as u32 % 8 * 4) }
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn is_body(self) -> bool {
        self.index() >= Self::FIXED
    }

    /// The index of the body in a seat that is known to hold one.
    #[inline]
    pub fn body_index(self) -> usize {
        self.index() - Self::FIXED
    }

    #[inline]
    pub fn holder(self) -> Other {
        if self.is_body() {
            Other::Body(self.body_index())
        } else {
            Other::Side(Side::ALL[self.index() % 4])
        }
    }

    /// Follows its holder down when an earlier body is removed.
    pub fn close_up(&mut self, removed: Self) {
        self.0 -= u32::from(self.0 > removed.0);
    }
}
