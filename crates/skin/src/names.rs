//! The names of skins and tiers, and the order of the files that they come from.

use std::cmp::Ordering;

/// Names are cut to this many characters.
pub const MAX_NAME_CHARS: usize = 40;

/// A name on one line and of a sensible length. It is otherwise any text.
pub fn tidy_name(name: &str) -> String {
    let printable = name.chars().map(|c| if c.is_control() { ' ' } else { c });
    let cut: String = printable.skip_while(|c| c.is_whitespace()).take(MAX_NAME_CHARS).collect();
    // Last, since both steps above can leave a space at the end.
    cut.trim_end().into()
}

/// The order of file names in which pictures fill the tiers: `2` before `10`, whatever the letter
/// case, and `cat.png` before `cat 2.png`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    let key = |name| stem(name).to_lowercase();
    alphanumeric_sort::compare_str(key(a), key(b)).then_with(|| a.cmp(b))
}

fn stem(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// A tier's name from its picture's file name: `03 - Mimi.png` is Mimi.
pub fn name_from_file(file_name: &str) -> String {
    let stem = stem(file_name);
    let after_number = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    let words = after_number.trim_start_matches([' ', '-', '_', '.', '、']);
    // With nothing between them, as in "3D glasses", the number is part of the name.
    let numbered = words.len() < after_number.len() || !words.starts_with(|c: char| c.is_ascii());
    tidy_name(if numbered && !words.is_empty() { words } else { stem })
}
