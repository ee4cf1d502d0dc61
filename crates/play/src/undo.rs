//! Undo and redo, for something that other tabs and background work change too. A step holds how
//! the thing was before and after, so that only the difference between the two is taken back.

/// Older steps are forgotten.
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

struct Step<T> {
    before: T,
    after: T,
}

pub struct UndoHistory<T> {
    /// For each [`Direction`], the latest last.
    steps: [Vec<Step<T>>; 2],
    /// What the latest step was part of, if more may join it.
    group: Option<String>,
}

impl<T> Default for UndoHistory<T> {
    fn default() -> Self {
        Self { steps: Default::default(), group: None }
    }
}

impl<T: Clone + PartialEq> UndoHistory<T> {
    /// Changes in a row with the same `group`, such as the letters of a name, are one step.
    pub fn record(&mut self, before: T, after: T, group: Option<String>) {
        if before == after {
            return;
        }
        let [done, undone] = &mut self.steps;
        undone.clear();
        match done.last_mut().filter(|_| group.is_some() && group == self.group) {
            Some(latest) => latest.after = after,
            None => done.push(Step { before, after }),
        }
        done.drain(..done.len().saturating_sub(MOST_STEPS));
        self.group = group;
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        !self.steps[direction as usize].is_empty()
    }

    /// What `now` becomes. `revert` is given a step's before and after, and takes their difference
    /// out of `now`. A step of which nothing is left to take back is passed over.
    pub fn go(&mut self, direction: Direction, now: &T, revert: impl Fn(&T, &T) -> T) -> Option<T> {
        self.group = None;
        let steps = std::iter::from_fn(|| self.steps[direction as usize].pop());
        let result = steps.map(|step| revert(&step.before, &step.after)).find(|it| it != now)?;
        let back = Step { before: now.clone(), after: result.clone() };
        self.steps[1 - direction as usize].push(back);
        Some(result)
    }

    /// Every state that a step could bring back.
    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.steps.iter().flatten().map(|step| &step.before)
    }
}
