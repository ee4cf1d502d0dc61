//! The cheapest way to split a grid's cells in two: a minimum cut, found as a maximum flow between
//! two search trees that are kept from path to path (Boykov and Kolmogorov).

use std::collections::VecDeque;

use crate::grid::{Grid, Mask, Place};

/// The eight neighbours, ordered so that `direction ^ 1` is the opposite one.
const STEPS: [(isize, isize); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
/// Costs are whole numbers of this fraction, so that an edge is either full or not.
const UNIT: f32 = 256.0;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Tree {
    Free,
    Source,
    Sink,
}

#[derive(Clone, Copy, PartialEq)]
enum Parent {
    Orphan,
    Terminal,
    Towards(u8),
}

#[derive(Clone)]
struct Node {
    neighbours: [u32; 8],
    /// What can still flow to each neighbour.
    capacity: [i32; 8],
    /// What can still flow from the source if positive, or to the sink if negative.
    excess: i32,
    tree: Tree,
    parent: Parent,
    is_active: bool,
    /// How far its terminal was when the path with the number `checked` was found.
    depth: u32,
    checked: u32,
}

/// A grid whose undecided cells are nodes. It keeps its flow, so a later cut with similar gains is quick.
pub(super) struct Graph {
    nodes: Vec<Node>,
    /// Each node's cell, and the gain that it had in the last cut.
    cells: Vec<(Place, i32)>,
    decided: Mask,
    active: VecDeque<u32>,
    orphans: VecDeque<u32>,
    paths: u32,
}

impl Graph {
    /// `cost` is that of parting two neighbouring cells, the same either way round.
    pub fn new(known: &Grid<Option<bool>>, cost: impl Fn(Place, Place) -> f32) -> Self {
        let cells: Vec<_> =
            known.places().filter(|&at| known[at].is_none()).map(|at| (at, 0)).collect();
        let mut numbers = known.map(|_| NO_NODE);
        cells.iter().zip(0..).for_each(|(&(at, _), number)| numbers[at] = number);
        let node = |&(at @ (x, y), _): &(Place, i32)| {
            let mut node = Node::UNLINKED;
            for (direction, (across, down)) in STEPS.into_iter().enumerate() {
                let next = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
                if next.0 >= known.width || next.1 >= known.height {
                    continue;
                }
                let cost = (cost(at, next) * UNIT) as i32;
                match known[next] {
                    Some(is_set) => node.excess += if is_set { cost } else { -cost },
                    None => {
                        (node.neighbours[direction], node.capacity[direction]) =
                            (numbers[next], cost)
                    }
                }
            }
            node
        };
        let (nodes, decided) =
            (cells.iter().map(node).collect(), known.map(|cell| cell == Some(true)));
        Self { nodes, cells, decided, active: VecDeque::new(), orphans: VecDeque::new(), paths: 0 }
    }

    /// The cells to set so that their `gain`, less the cost of the border around them, is greatest.
    pub fn cut(&mut self, gain: impl Fn(Place) -> f32) -> Mask {
        self.plant_trees(gain);
        while let Some(&at) = self.active.front() {
            match self.grow(at) {
                Some((from, direction)) => {
                    self.augment(from, direction);
                    while let Some(orphan) = self.orphans.pop_front() {
                        self.adopt(orphan);
                    }
                }
                None => {
                    self.active.pop_front();
                    self.nodes[at as usize].is_active = false;
                }
            }
        }
        let mut mask = self.decided.clone();
        for (&(at, _), node) in self.cells.iter().zip(&self.nodes) {
            mask[at] = node.tree == Tree::Source;
        }
        mask
    }

    fn plant_trees(&mut self, gain: impl Fn(Place) -> f32) {
        for ((node, (at, last_gain)), number) in self.nodes.iter_mut().zip(&mut self.cells).zip(0..)
        {
            let gain = (gain(*at) * UNIT) as i32;
            node.excess += gain - std::mem::replace(last_gain, gain);
            (node.tree, node.parent) = match node.excess.signum() {
                1 => (Tree::Source, Parent::Terminal),
                -1 => (Tree::Sink, Parent::Terminal),
                _ => (Tree::Free, Parent::Orphan),
            };
            (node.depth, node.checked, node.is_active) = (1, self.paths, node.tree != Tree::Free);
            self.active.extend(node.is_active.then_some(number));
        }
    }

    fn neighbours(&self, at: u32) -> impl Iterator<Item = (u8, u32)> + use<> {
        (0..).zip(self.nodes[at as usize].neighbours).filter(|&(_, next)| next != NO_NODE)
    }

    /// What can flow along the edge from `at` if `at` were the parent in `tree`.
    fn room(&self, tree: Tree, at: u32, direction: u8) -> i32 {
        let node = &self.nodes[at as usize];
        match tree {
            Tree::Source => node.capacity[usize::from(direction)],
            _ => {
                self.nodes[node.neighbours[usize::from(direction)] as usize].capacity
                    [usize::from(direction ^ 1)]
            }
        }
    }

    fn activate(&mut self, at: u32) {
        if !std::mem::replace(&mut self.nodes[at as usize].is_active, true) {
            self.active.push_back(at);
        }
    }

    /// Takes free neighbours into a node's tree, until an edge from the source's tree to the sink's is found.
    fn grow(&mut self, at: u32) -> Option<(u32, u8)> {
        let Node { tree, depth, checked, .. } = self.nodes[at as usize];
        for (direction, next) in self.neighbours(at).filter(|_| tree != Tree::Free) {
            if self.nodes[next as usize].tree == tree || self.room(tree, at, direction) == 0 {
                continue;
            }
            let node = &mut self.nodes[next as usize];
            match node.tree {
                Tree::Sink => return Some((at, direction)),
                Tree::Source => return Some((next, direction ^ 1)),
                Tree::Free => {
                    (node.tree, node.parent) = (tree, Parent::Towards(direction ^ 1));
                    (node.depth, node.checked) = (depth + 1, checked);
                    self.activate(next);
                }
            }
        }
        None
    }

    /// A node's parent, and the direction in which it lies.
    fn parent(&self, at: u32) -> Option<(u32, u8)> {
        let node = &self.nodes[at as usize];
        let Parent::Towards(direction) = node.parent else { return None };
        Some((node.neighbours[usize::from(direction)], direction))
    }

    fn push(&mut self, from: u32, direction: u8, flow: i32) {
        let node = &mut self.nodes[from as usize];
        node.capacity[usize::from(direction)] -= flow;
        let to = node.neighbours[usize::from(direction)];
        self.nodes[to as usize].capacity[usize::from(direction ^ 1)] += flow;
    }

    /// Fills the path through an edge between the trees. Nodes below an edge that is now full are orphans.
    fn augment(&mut self, from: u32, direction: u8) {
        self.paths += 1;
        let to = self.nodes[from as usize].neighbours[usize::from(direction)];
        let flow = self
            .room(Tree::Source, from, direction)
            .min(self.bottleneck(from))
            .min(self.bottleneck(to));
        self.push(from, direction, flow);
        for (tree, mut at) in [(Tree::Source, from), (Tree::Sink, to)] {
            while let Some((parent, up)) = self.parent(at) {
                match tree {
                    Tree::Source => self.push(parent, up ^ 1, flow),
                    _ => self.push(at, up, flow),
                }
                if self.room(tree, parent, up ^ 1) == 0 {
                    self.orphan(at);
                }
                at = parent;
            }
            let root = &mut self.nodes[at as usize];
            root.excess -= flow * root.excess.signum();
            if root.excess == 0 {
                self.orphan(at);
            }
        }
    }

    fn bottleneck(&self, mut at: u32) -> i32 {
        let (tree, mut least) = (self.nodes[at as usize].tree, i32::MAX);
        while let Some((parent, up)) = self.parent(at) {
            (least, at) = (least.min(self.room(tree, parent, up ^ 1)), parent);
        }
        least.min(self.nodes[at as usize].excess.abs())
    }

    fn orphan(&mut self, at: u32) {
        self.nodes[at as usize].parent = Parent::Orphan;
        self.orphans.push_back(at);
    }

    /// Finds an orphan the parent that is nearest to its terminal, or sets it free.
    fn adopt(&mut self, at: u32) {
        let (tree, mut best) = (self.nodes[at as usize].tree, None::<(u32, u8)>);
        for (direction, next) in self.neighbours(at) {
            if self.nodes[next as usize].tree == tree
                && self.room(tree, next, direction ^ 1) > 0
                && let Some(depth) = self.depth(next)
                && best.is_none_or(|(least, _)| depth < least)
            {
                best = Some((depth, direction));
            }
        }
        let Some((depth, direction)) = best else { return self.set_free(at) };
        let node = &mut self.nodes[at as usize];
        (node.parent, node.depth, node.checked) =
            (Parent::Towards(direction), depth + 1, self.paths);
    }

    fn set_free(&mut self, at: u32) {
        let tree = std::mem::replace(&mut self.nodes[at as usize].tree, Tree::Free);
        for (direction, next) in self.neighbours(at) {
            if self.nodes[next as usize].tree != tree {
                continue;
            }
            if self.room(tree, next, direction ^ 1) > 0 {
                self.activate(next);
            }
            if self.nodes[next as usize].parent == Parent::Towards(direction ^ 1) {
                self.orphan(next);
            }
        }
    }

    /// The steps from a node to its terminal, which are noted along the way. `None` below an orphan.
    fn depth(&mut self, start: u32) -> Option<u32> {
        let (mut at, mut steps) = (start, 0);
        let depth = loop {
            let node = &self.nodes[at as usize];
            match node.parent {
                Parent::Orphan => return None,
                Parent::Terminal => break steps + 1,
                _ if node.checked == self.paths => break steps + node.depth,
                Parent::Towards(up) => (at, steps) = (node.neighbours[usize::from(up)], steps + 1),
            }
        };
        at = start;
        for step in 0..steps {
            let node = &mut self.nodes[at as usize];
            (node.depth, node.checked) = (depth - step, self.paths);
            at = self.parent(at)?.0;
        }
        Some(depth)
    }
}

impl Node {
    const UNLINKED: Self = Self {
        neighbours: [NO_NODE; 8],
        capacity: [0; 8],
        excess: 0,
        tree: Tree::Free,
        parent: Parent::Orphan,
        is_active: false,
        depth: 0,
        checked: 0,
    };
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const WIDTH: usize = 4;
    const CELLS: usize = 12;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..ProptestConfig::default() })]

        #[test]
        fn each_cut_of_one_graph_is_the_best_that_a_full_search_finds(
            known in prop::collection::vec(prop::option::weighted(0.15, any::<bool>()), CELLS),
            stickiness in prop::collection::vec(0..4i8, CELLS),
            rounds in prop::collection::vec(prop::collection::vec(-20..20i8, CELLS), 3),
        ) {
            let number = |(x, y): Place| y * WIDTH + x;
            let cost = |a, b| f32::from(stickiness[number(a)] * stickiness[number(b)]);
            let known = Grid { width: WIDTH, height: CELLS / WIDTH, cells: known };
            let mut graph = Graph::new(&known, cost);
            for gains in rounds {
                let gain = |place| f32::from(gains[number(place)]);
                let worth = |mask: &Mask| -> f32 {
                    let border = |a| mask.around(a, 1).filter(|&b| !mask[b]).map(|b| cost(a, b)).sum::<f32>();
                    mask.places().filter(|&a| mask[a]).map(|a| gain(a) - border(a)).sum()
                };
                let masks = (0..1 << CELLS).map(|bits| {
                    Mask::from_fn(WIDTH, known.height, |x, y| known[(x, y)].unwrap_or(bits >> number((x, y)) & 1 == 1))
                });
                let best = masks.map(|mask| worth(&mask)).fold(f32::MIN, f32::max);
                prop_assert_eq!(worth(&graph.cut(gain)), best);
            }
        }
    }
}
