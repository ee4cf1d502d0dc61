//! What a player is called on a leaderboard.

use unicode_segmentation::UnicodeSegmentation;

/// The name of a player who has chosen none. Pages show it in the reader's language.
pub const DEFAULT: &str = "Player";
/// The most user-perceived characters in a name.
pub const MAX_CHARACTERS: usize = 12;
/// One such character is cut to this many code points. The longest emoji has ten; more are only
/// piles of accents, which would spill over other rows.
const MAX_CODE_POINTS: usize = 12;

/// Whether a player picked `name`. A page keeps none as empty, and a server as the default.
pub fn is_chosen(name: &str) -> bool {
    !name.is_empty() && name != DEFAULT
}

/// `text` as a name: without control and direction characters, trimmed, and cut to length.
pub fn tidy(text: &str) -> String {
    tidy_to(text, MAX_CHARACTERS).unwrap_or_else(|| DEFAULT.into())
}

/// The same for any line that one player writes and others read. `None` if it shows nothing.
pub fn tidy_to(text: &str, most_characters: usize) -> Option<String> {
    // A character that was cut can join the next, and the two can then be too long in their turn.
    let line = tidy_once(text, most_characters)?;
    if line == text { Some(line) } else { tidy_to(&line, most_characters) }
}

fn tidy_once(text: &str, most_characters: usize) -> Option<String> {
    let plain: String = text.chars().filter(|&c| !is_control_or_direction(c)).collect();
    let characters = plain.trim().graphemes(true).take(most_characters);
    let line: String =
        characters.flat_map(|character| character.chars().take(MAX_CODE_POINTS)).collect();
    (!line.chars().all(is_blank)).then(|| line.trim().into())
}

fn is_control_or_direction(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2066}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// Whether `c` shows nothing by itself. Joiners and selectors still belong inside emoji and some scripts.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{2800}')
        || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{ffa0}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn names_are_cleaned_and_cut_by_what_a_reader_sees() {
        const FAMILY: &str = "👨‍👩‍👧‍👦";
        const KISS: &str = "👩🏽‍❤️‍💋‍👨🏿";
        for (typed, shown) in [
            ("  Ann ", "Ann"),
            ("<b>'; --", "<b>'; --"),
            ("a\0b\r\nc\u{85}", "abc"),
            ("\u{202e}evil\u{202c}\u{2067}\u{200f}\u{61c}", "evil"),
            ("一二三四五六七八九十百千万", "一二三四五六七八九十百千"),
            ("elevenchars x", "elevenchars"),
            (&FAMILY.repeat(13), &FAMILY.repeat(12)),
            (&KISS.repeat(13), &KISS.repeat(12)),
            (&"🇨🇳".repeat(13), &"🇨🇳".repeat(12)),
            (&"e\u{301}".repeat(13), &"e\u{301}".repeat(12)),
            (&["a", &"\u{301}".repeat(5000)].concat(), &["a", &"\u{301}".repeat(11)].concat()),
            ("می\u{200c}خواهم", "می\u{200c}خواهم"),
            ("", DEFAULT),
            (" \t\u{202e}", DEFAULT),
            ("\u{200b}\u{3164} \u{200d}", DEFAULT),
        ] {
            assert_eq!(tidy(typed), shown);
        }
    }

    #[test]
    fn a_character_that_joins_the_next_once_it_is_cut_is_cut_again() {
        // This Arabic sign is part of whichever character follows it.
        let signs = "\u{600}".repeat(MAX_CODE_POINTS);
        assert_eq!(tidy(&[&signs, "ab"].concat()), signs);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2048, ..ProptestConfig::default() })]

        #[test]
        fn any_text_gives_a_short_plain_name_that_tidying_again_leaves_alone(
            text in "(\\PC|[ \\x00-\\x1f\u{200b}-\u{200f}\u{202a}-\u{202e}\u{301}🇨👩]){0,40}",
        ) {
            let name = tidy(&text);
            prop_assert!((1..=MAX_CHARACTERS).contains(&name.graphemes(true).count()));
            prop_assert!(!name.contains(is_control_or_direction));
            prop_assert_eq!(tidy(&name), name);
        }
    }
}
