//! Which bodies are near each other, found by sweeping down the box.

use crate::body::Body;
use crate::math::Vec2;

const WORD: usize = u64::BITS as usize;

/// The square that a body can reach.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    centre: Vec2,
    reach: f32,
    body: usize,
}

impl Span {
    fn top(&self) -> f32 {
        self.centre.y - self.reach
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Neighbours {
    /// From the top down. The order is kept between sweeps, so it is nearly right already.
    spans: Vec<Span>,
    /// A row for each body, with a bit for each later one. Reading bits gives them in order.
    bits: Vec<u64>,
    row_words: usize,
}

impl Neighbours {
    /// Notes each pair of bodies that might meet if each strayed by `margin(index)` px.
    pub fn find(&mut self, bodies: &[Body], margin: impl Fn(usize) -> f32) {
        self.spans.retain(|span| span.body < bodies.len());
        self.spans
            .extend((self.spans.len()..bodies.len()).map(|body| Span { body, ..Span::default() }));
        for span in &mut self.spans {
            let bounds = bodies[span.body].bounds();
            (span.centre, span.reach) = (bounds.centre, bounds.radius + margin(span.body));
        }
        self.sort();
        self.row_words = bodies.len().div_ceil(WORD);
        self.bits.clear();
        self.bits.resize(bodies.len() * self.row_words, 0);
        for (rank, upper) in self.spans.iter().enumerate() {
            let level = self.spans[rank + 1..]
                .iter()
                .take_while(|lower| lower.top() <= upper.centre.y + upper.reach);
            for lower in level.filter(|lower| {
                (lower.centre.x - upper.centre.x).abs() <= lower.reach + upper.reach
            }) {
                let (first, second) = (upper.body.min(lower.body), upper.body.max(lower.body));
                self.bits[first * self.row_words + second / WORD] |= 1 << (second % WORD);
            }
        }
    }

    /// The neighbours of a body that have a higher index, in rising order.
    pub fn after(&self, body: usize) -> impl Iterator<Item = usize> + '_ {
        let row = &self.bits[body * self.row_words..][..self.row_words];
        row.iter().enumerate().flat_map(|(word, &bits)| {
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rests
                .take_while(|&bits| bits != 0)
                .map(move |bits| word * WORD + bits.trailing_zeros() as usize)
        })
    }

    /// By insertion, which is quick on a nearly sorted list. The library's sort would also add
    /// kilobytes to the page.
    fn sort(&mut self) {
        for mut at in 1..self.spans.len() {
            while at > 0 && self.spans[at].top() < self.spans[at - 1].top() {
                self.spans.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}
