//! The service's replies, which are only nearly JSON.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// Tags with their values. A value that is not text is left empty.
pub(super) type Page = Vec<(String, String)>;

/// Whether this is the reply to a write that was stored. Errors come with a 200 too.
pub fn is_success(reply: &str) -> bool {
    pairs(reply).is_some_and(|pairs| pairs.contains(&("status".into(), "success".into())))
}

/// What a search for `text` found, or `None` if the reply is an error or someone else's page.
pub(super) fn found(reply: &str, text: &str) -> Option<Page> {
    // An SQL search may ignore case, and take `_` for any character.
    let start = text.split('_').next().unwrap_or_default().to_ascii_lowercase();
    let is_found = |(tag, _): &(String, String)| {
        tag.contains(text) || (tag != "status" && tag.to_ascii_lowercase().contains(&start))
    };
    pairs(reply).filter(|page| page.is_empty() || page.iter().any(is_found))
}

fn pairs(reply: &str) -> Option<Page> {
    let reply = repair(reply.trim());
    // PHP writes an empty object as an empty list.
    if ["", "[]", "null"].contains(&reply.as_str()) {
        return Some(Vec::new());
    }
    let values: BTreeMap<String, &RawValue> = serde_json::from_str(&reply).ok()?;
    let text = |value: &RawValue| serde_json::from_str(value.get()).unwrap_or_default();
    Some(values.into_iter().map(|(tag, value)| (tag, text(value))).collect())
}

/// The service writes `'` as `\'` and leaves control characters as they are. Either, in anyone's
/// row, would make the whole page unreadable.
fn repair(reply: &str) -> String {
    let (mut json, mut characters) = (String::with_capacity(reply.len()), reply.chars());
    while let Some(character) = characters.next() {
        match character {
            '\\' => match characters.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            ..' ' => json.push(' '),
            plain => json.push(plain),
        }
    }
    json
}
