//! Putting names and numbers into what the page says.

/// Marks that keep a right-to-left name from reordering the words around it. They are not seen.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// `phrase` with each value in the place of the next `{}`.
///
/// Chinese has a space beside a Latin word or a number, and none between its own characters. A name may be in
/// either script, so that is settled here and not by the phrase.
pub fn fill(phrase: &str, values: &mut dyn Iterator<Item = String>) -> String {
    let mut pieces = phrase.split('{');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        append(&mut text, &values.next().unwrap_or_default());
        append(&mut text, piece.strip_prefix('}').unwrap_or(piece));
    }
    text
}

fn append(text: &mut String, next: &str) {
    let is_seen = |it: &char| *it != ' ' && !ISOLATES.contains(it);
    let meeting = text.chars().rev().find(is_seen).zip(next.chars().find(is_seen));
    let is_han = |it: char| ('\u{4e00}'..='\u{9fff}').contains(&it);
    let is_spaced = text.ends_with(' ') || next.starts_with(' ');
    match meeting {
        Some((last, first)) if is_han(last) && is_han(first) => {
            if text.ends_with(' ') {
                text.pop();
            }
            return text.push_str(next.strip_prefix(' ').unwrap_or(next));
        }
        Some((last, first)) if !is_spaced => {
            let needs_space = |han, latin: char| is_han(han) && latin.is_ascii_alphanumeric();
            if needs_space(last, first) || needs_space(first, last) {
                text.push(' ');
            }
        }
        _ => {}
    }
    text.push_str(next);
}
