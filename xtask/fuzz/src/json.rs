//! Edits that leave JSON well-formed. Changing bytes seldom does, and so seldom gets past the syntax.

use melonforge_game::Dice;
use serde_json::{Value, json};

/// Characters that trimming, cutting and escaping treat apart.
const ODD_CHARACTERS: [char; 16] = [
    ' ', '\0', '\n', '<', '"', '\\', '\u{a0}', '\u{301}', '\u{600}', '\u{1100}', '\u{200d}',
    '\u{202e}', '\u{feff}', '猫', '🇨', '👩',
];

/// `text` with one of its values changed, if it is JSON.
pub fn edit_json(text: &[u8], seed: u32) -> Option<Vec<u8>> {
    edited(text, &mut Dice::new(seed.into(), 0)).map(String::into_bytes)
}

fn edited(text: &[u8], dice: &mut Dice) -> Option<String> {
    let mut root: Value = serde_json::from_slice(text).ok()?;
    let places = places(&root, "");
    let place = pick(&places, dice)?;
    // A value of the same field elsewhere is likely to be a valid one.
    let field = |place: &str| place.rsplit('/').next().map(str::to_owned);
    let alike: Vec<_> = places.iter().filter(|other| field(other) == field(place)).collect();
    let other = root.pointer(pick(&alike, dice)?)?.clone();
    let value = root.pointer_mut(place)?;
    if dice.roll(4) == 0 {
        *value = other;
    } else {
        change(value, dice)?;
    }
    Some(root.to_string())
}

/// The pointers to `value`, which is at `place`, and to everything in it.
fn places(value: &Value, place: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Array(list) => (0..).map(|index: u32| index.to_string()).zip(list).collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let inside = children.iter().flat_map(|(key, child)| places(child, &format!("{place}/{key}")));
    inside.chain([place.to_owned()]).collect()
}

fn change(value: &mut Value, dice: &mut Dice) -> Option<()> {
    match value {
        Value::Null => {}
        Value::Bool(truth) => *truth = !*truth,
        Value::Number(_) => *value = odd_number(dice),
        // A TinyWebDB row is JSON inside a string.
        Value::String(text) => {
            *text = edited(text.as_bytes(), dice).or_else(|| with_odd_characters(text, dice))?;
        }
        Value::Array(list) if dice.roll(2) == 0 => list.push(pick(list, dice)?.clone()),
        Value::Array(list) => _ = list.pop(),
        Value::Object(fields) => {
            let keys: Vec<_> = fields.keys().cloned().collect();
            fields.remove(pick(&keys, dice)?);
        }
    }
    Some(())
}

fn odd_number(dice: &mut Dice) -> Value {
    let edge = 1i128 << [8, 16, 31, 32, 53, 63, 64][dice.roll(7) as usize];
    let near_edge = edge - i128::from(dice.roll(3));
    match dice.roll(5) {
        0 => json!(dice.roll(33)),
        1 => json!(f64::from(dice.roll(2401)) / 1000.0 - 1.2),
        2 => json!(i64::try_from(-near_edge).unwrap_or(i64::MIN)),
        _ => json!(u64::try_from(near_edge).unwrap_or(u64::MAX)),
    }
}

fn with_odd_characters(text: &str, dice: &mut Dice) -> Option<String> {
    let (head, tail) = text.split_at_checked(dice.roll(text.len() as u32 + 1) as usize)?;
    let run = pick(&ODD_CHARACTERS, dice)?.to_string().repeat(1 + dice.roll(14) as usize);
    Some([head, &run, tail].concat())
}

fn pick<'a, T>(list: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    list.get(dice.roll(list.len() as u32) as usize)
}
