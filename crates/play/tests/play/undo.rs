//! Undo and redo, on a list that something else changes too.

use melonforge_play::Direction::{self, Redo, Undo};
use melonforge_play::UndoHistory;
use melonforge_play::saves::merge;

#[derive(Default)]
struct Editor(Vec<u32>, UndoHistory<Vec<u32>>);

impl Editor {
    fn add(&mut self, item: u32, group: Option<&str>) {
        let before = self.0.clone();
        self.0.push(item);
        self.1.record(before, self.0.clone(), group.map(String::from));
    }

    fn go(&mut self, direction: Direction) -> &[u32] {
        let now = self.0.clone();
        self.0 = self
            .1
            .go(direction, &now, |before, after| merge::list(after, before, &now))
            .unwrap_or(now);
        &self.0
    }
}

#[test]
fn a_group_is_one_step_and_a_new_change_ends_redo() {
    let mut editor = Editor::default();
    for (item, group) in [(1, None), (2, None), (3, Some("a")), (4, Some("a")), (5, Some("b"))] {
        editor.add(item, group);
    }
    assert_eq!(editor.go(Undo), [1, 2, 3, 4]);
    assert_eq!(editor.go(Undo), [1, 2]);
    assert_eq!(editor.go(Redo), [1, 2, 3, 4]);
    editor.add(6, Some("b"));
    assert!(!editor.1.can_go(Redo));
    assert_eq!(editor.go(Undo), [1, 2, 3, 4]);
}

#[test]
fn what_others_have_changed_stays_and_a_step_that_they_emptied_is_passed_over() {
    let mut editor = Editor::default();
    (1..=3).for_each(|item| editor.add(item, None));
    editor.0 = vec![1, 2, 9];
    assert_eq!(editor.go(Undo), [1, 9]);
    assert_eq!(editor.go(Redo), [1, 2, 9]);
}

#[test]
fn the_latest_200_steps_are_kept() {
    let mut editor = Editor::default();
    (0..203).for_each(|item| editor.add(item, None));
    while editor.1.can_go(Undo) {
        editor.go(Undo);
    }
    assert_eq!(editor.0, [0, 1, 2]);
}
