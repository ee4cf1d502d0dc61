//! Stores contacts four to a bundle, so that the solver can work on four at once.
//!
//! Each bundle has a colour, and no body appears twice in one colour. So the lanes of a bundle never
//! fight over a body, and the CPU can overlap its work on neighbouring bundles of one colour.

use super::body_index::BodyIndex;
use crate::circles::{Circle, Circles};
use crate::lanes::{LANES, Lanes};

/// A body has at most this many contacts.
const COLOURS: usize = u128::BITS as usize;
const FULL: u8 = (1 << LANES) - 1;

/// A circle of one body that faces a circle of another, or a side.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contact {
    pub a: BodyIndex,
    pub b: BodyIndex,
    /// Each is measured from its body's centre of mass, upright and at full size. For a side, the
    /// centre is its normal and the radius is its offset.
    pub circle_a: Circle,
    pub circle_b: Circle,
    pub friction: f32,
    /// The last substep's impulses along its normal and its tangent. The solver works on positions, so
    /// they are in mass times distance. The next substep starts from them, so a pile carries its
    /// weight without sinking first.
    pub normal_impulse: f32,
    pub friction_impulse: f32,
    /// Whether it has been reported as touching, and has not opened since.
    pub touching: bool,
}

/// Four [`Contact`]s, field by field.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bundle {
    pub a: [BodyIndex; LANES],
    pub b: [BodyIndex; LANES],
    pub circle_a: Circles,
    pub circle_b: Circles,
    /// A mask of the lanes that face a side.
    pub is_side: Lanes,
    pub friction: Lanes,
    pub normal_impulse: Lanes,
    pub friction_impulse: Lanes,
    /// A bit for each lane.
    pub touching: u32,
}

impl Bundle {
    fn lane(&self, lane: usize) -> Contact {
        Contact {
            a: self.a[lane],
            b: self.b[lane],
            circle_a: self.circle_a.lane(lane),
            circle_b: self.circle_b.lane(lane),
            friction: self.friction.as_array()[lane],
            normal_impulse: self.normal_impulse.as_array()[lane],
            friction_impulse: self.friction_impulse.as_array()[lane],
            touching: self.touching >> lane & 1 == 1,
        }
    }

    fn set_lane(&mut self, lane: usize, contact: &Contact, bundle: usize) {
        (self.a[lane], self.b[lane]) = (contact.a, contact.b.spread(bundle));
        self.circle_a.set_lane(lane, contact.circle_a);
        self.circle_b.set_lane(lane, contact.circle_b);
        let is_side = if contact.b.is_body() { 0 } else { u32::MAX };
        self.is_side.as_mut_array()[lane] = f32::from_bits(is_side);
        self.friction.as_mut_array()[lane] = contact.friction;
        self.normal_impulse.as_mut_array()[lane] = contact.normal_impulse;
        self.friction_impulse.as_mut_array()[lane] = contact.friction_impulse;
        self.touching = self.touching & !(1 << lane) | u32::from(contact.touching) << lane;
    }

    /// Fills a lane with a contact between nothing and a side that is far away.
    fn clear_lane(&mut self, lane: usize, bundle: usize) {
        let (index, far) = (BodyIndex::nothing(bundle), Circle::new(0.0, 1.0, 1e6));
        self.set_lane(
            lane,
            &Contact { a: index, b: index, circle_b: far, ..Contact::default() },
            bundle,
        );
    }
}

/// Where a contact is stored.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot(u32);

impl Slot {
    #[inline]
    pub fn bundle(self) -> usize {
        self.0 as usize / LANES
    }

    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % LANES
    }
}

#[derive(Clone, Copy, Debug)]
struct Label {
    colour: u8,
    /// A bit for each lane that holds a contact.
    taken: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bundles {
    pub bundles: Vec<Bundle>,
    labels: Vec<Label>,
    /// For each body index, a bit for each colour that it appears in. Sides may appear
    /// any number of times.
    colours: Vec<u128>,
    /// How many contacts have come or gone since the last `repack`.
    pub changes: usize,
}

impl Bundles {
    pub fn make_room_for(&mut self, bodies: usize) {
        self.colours.resize(BodyIndex::body(bodies).solver_index(), 0);
    }

    pub fn get(&self, slot: Slot) -> Contact {
        self.bundles[slot.bundle()].lane(slot.lane())
    }

    #[inline]
    pub fn is_loaded(&self, slot: Slot) -> bool {
        self.bundles[slot.bundle()].normal_impulse.as_array()[slot.lane()] > 0.0
    }

    /// Stores a contact in the first lane that suits it, unless its bodies have no colour left.
    pub fn insert(&mut self, contact: &Contact) -> Option<Slot> {
        let used = self.colours_of(contact);
        let suits = |label: &Label| label.taken != FULL && used >> label.colour & 1 == 0;
        let bundle = match self.labels.iter().position(suits) {
            Some(bundle) => bundle,
            None => self.open(lowest_free(used)?),
        };
        self.mark(contact, self.labels[bundle].colour);
        self.changes += 1;
        Some(self.put(bundle, contact))
    }

    pub fn remove(&mut self, slot: Slot) {
        let (bundle, label) = (&mut self.bundles[slot.bundle()], &mut self.labels[slot.bundle()]);
        for index in [bundle.a[slot.lane()], bundle.b[slot.lane()]] {
            self.colours[index.solver_index()] &= !(1 << label.colour);
        }
        self.changes += 1;
        label.taken &= !(1 << slot.lane());
        bundle.clear_lane(slot.lane(), slot.bundle());
    }

    /// Stores `contacts` in place of all others, tightly and in the order of colour, and notes where
    /// each went.
    pub fn repack(&mut self, contacts: &mut [Repacked]) {
        self.bundles.clear();
        self.labels.clear();
        self.colours.fill(0);
        self.changes = 0;
        let mut counts = [0u32; COLOURS];
        for repacked in contacts.iter_mut() {
            repacked.colour = lowest_free(self.colours_of(&repacked.contact));
            if let Some(colour) = repacked.colour {
                self.mark(&repacked.contact, colour);
                counts[usize::from(colour)] += 1;
            }
        }
        let mut next = [0u32; COLOURS];
        for (colour, &count) in counts.iter().enumerate().take_while(|(_, count)| **count > 0) {
            next[colour] = (self.bundles.len() * LANES) as u32;
            (0..count.div_ceil(LANES as u32)).for_each(|_| _ = self.open(colour as u8));
        }
        for repacked in contacts {
            repacked.slot = repacked.colour.map(|colour| {
                let slot = Slot(next[usize::from(colour)]);
                next[usize::from(colour)] += 1;
                self.put(slot.bundle(), &repacked.contact)
            });
        }
    }

    fn colours_of(&self, contact: &Contact) -> u128 {
        self.colours[contact.a.solver_index()] | self.colours[contact.b.solver_index()]
    }

    fn mark(&mut self, contact: &Contact, colour: u8) {
        self.colours[contact.a.solver_index()] |= 1 << colour;
        if contact.b.is_body() {
            self.colours[contact.b.solver_index()] |= 1 << colour;
        }
    }

    fn open(&mut self, colour: u8) -> usize {
        let (index, mut bundle) = (self.bundles.len(), Bundle::default());
        (0..LANES).for_each(|lane| bundle.clear_lane(lane, index));
        self.bundles.push(bundle);
        self.labels.push(Label { colour, taken: 0 });
        index
    }

    fn put(&mut self, bundle: usize, contact: &Contact) -> Slot {
        let lane = self.labels[bundle].taken.trailing_ones() as usize % LANES;
        self.labels[bundle].taken |= 1 << lane;
        self.bundles[bundle].set_lane(lane, contact, bundle);
        Slot((bundle * LANES + lane) as u32)
    }
}

/// A contact on its way through [`Bundles::repack`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Repacked {
    contact: Contact,
    colour: Option<u8>,
    pub slot: Option<Slot>,
}

impl From<Contact> for Repacked {
    fn from(contact: Contact) -> Self {
        Self { contact, colour: None, slot: None }
    }
}

fn lowest_free(used: u128) -> Option<u8> {
    (used != u128::MAX).then(|| used.trailing_ones() as u8)
}
