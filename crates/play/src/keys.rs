//! Which key does what, and changing that.

use serde::{Deserialize, Serialize};

use crate::aim::Way;

/// What a key asks of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Steer(Way),
    Drop,
    Pause,
    Restart,
    Undo,
    Hint,
    Speed,
}

/// Those whose keys can be changed. Their slots are their places here.
pub const COMMANDS: [Command; 7] = [
    Command::Steer(Way::Left),
    Command::Steer(Way::Right),
    Command::Drop,
    Command::Pause,
    Command::Restart,
    Command::Undo,
    Command::Hint,
];
/// For each of two at one keyboard, the slots of left, right and drop.
pub const PAIR_SLOTS: [[usize; 3]; 2] = [[7, 8, 9], [10, 11, 12]];

/// One player's keys go by what is printed on them. Those of two go by their places, as
/// `KeyboardEvent.code` names them, so that the left player's are at the left in every layout.
const USUAL: &str = "ArrowLeft,ArrowRight, ,p,r,u,h,KeyA,KeyD,KeyS,ArrowLeft,ArrowRight,ArrowDown";
const SLOTS: usize = 13;
/// Pause works for two at one keyboard as well.
const PAUSE_SLOT: usize = 3;

/// A key that has been pressed, as a `KeyboardEvent` has it.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub key: &'a str,
    pub code: &'a str,
}

/// The key of each slot, or nothing while none has been changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys(Vec<String>);

impl Key<'_> {
    /// A layout with no Latin letters has R and P only as places on the keyboard.
    fn name(self) -> String {
        let place = self.code.strip_prefix("Key").unwrap_or(self.code);
        let name = if self.key.is_ascii() { self.key } else { place };
        if name.len() == 1 { name.to_ascii_lowercase() } else { name.into() }
    }

    /// Escape leaves, Tab moves the focus, and the rest are held with other keys or are the browser's.
    pub fn can_be_chosen(self) -> bool {
        let kept = "Escape Tab Shift Control Alt AltGraph Meta CapsLock Dead Process Unidentified F5 F11 F12";
        !self.key.is_empty() && !self.code.is_empty() && kept.split(' ').all(|it| it != self.key)
    }
}

impl Keys {
    pub fn are_usual(&self) -> bool {
        self.0.is_empty()
    }

    /// Enter, Escape and S have a meaning too, unless they have been given another.
    pub fn command(&self, key: Key) -> Option<Command> {
        let name = key.name();
        let chosen = (0..COMMANDS.len()).find(|&slot| self.get(slot) == name);
        chosen.map(|slot| COMMANDS[slot]).or(match name.as_str() {
            "Enter" => Some(Command::Drop),
            "Escape" => Some(Command::Pause),
            "s" => Some(Command::Speed),
            _ => None,
        })
    }

    /// For two at one keyboard: whose key it is, and the way that it aims, or else none for a drop.
    pub fn of_pair(&self, key: Key) -> Option<(usize, Option<Way>)> {
        if self.command(key) == Some(Command::Pause) {
            return None;
        }
        let chosen = PAIR_SLOTS.as_flattened().iter().position(|&it| self.get(it) == key.code);
        let ways = [Some(Way::Left), Some(Way::Right), None];
        chosen.map(|place| (place / 3, ways[place % 3])).or(match key.code {
            "KeyW" | "Space" => Some((0, None)),
            "ArrowUp" | "Enter" | "NumpadEnter" => Some((1, None)),
            _ => None,
        })
    }

    /// Gives a slot `key`. One that had it gets this slot's in exchange, so nothing is left without a key.
    ///
    /// It gives false and changes nothing if Pause could then have the key of one of two players: no other slot takes
    /// Pause's key, and Pause takes none of theirs.
    pub fn choose(&mut self, slot: usize, key: Key) -> bool {
        let clashes = match slot {
            PAUSE_SLOT => PAIR_SLOTS.as_flattened().iter().any(|&it| self.get(it) == key.code),
            _ => self.get(PAUSE_SLOT) == key.name(),
        };
        if clashes {
            return false;
        }
        let is_own = slot < COMMANDS.len();
        let name = if is_own { key.name() } else { key.code.into() };
        let mut names: Vec<String> = (0..SLOTS).map(|slot| self.get(slot).into()).collect();
        let mut together = if is_own { 0..COMMANDS.len() } else { COMMANDS.len()..SLOTS };
        match together.find(|&other| names[other] == name) {
            Some(other) => names.swap(slot, other),
            None => names[slot] = name,
        }
        self.0 = if names.iter().eq(USUAL.split(',')) { Vec::new() } else { names };
        true
    }

    /// As it is printed on the key. That of the space bar is a space.
    pub fn label(&self, slot: usize) -> String {
        let name = self.get(slot);
        match name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name) {
            "ArrowLeft" => "←".into(),
            "ArrowRight" => "→".into(),
            "ArrowUp" => "↑".into(),
            "ArrowDown" => "↓".into(),
            "Space" => " ".into(),
            letter if letter.len() == 1 => letter.to_ascii_uppercase(),
            word => word.replace("Numpad", "Num "),
        }
    }

    fn get(&self, slot: usize) -> &str {
        self.0.get(slot).map(String::as_str).or(USUAL.split(',').nth(slot)).unwrap_or_default()
    }
}
