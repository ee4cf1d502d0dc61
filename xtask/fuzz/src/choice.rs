//! Lets small parsers share a target. An input's first byte says which of them gets the rest.

/// One of those parsers: its seeds, and a check that gives whether it took an input.
pub type Parser = (fn() -> Vec<Vec<u8>>, fn(&[u8]) -> bool);

pub fn seeds(parsers: &[Parser]) -> Vec<Vec<u8>> {
    let numbered = |(number, (seeds, _)): (u8, &Parser)| {
        seeds().into_iter().map(move |seed| [&[number], &seed[..]].concat())
    };
    (0..).zip(parsers).flat_map(numbered).collect()
}

pub fn check(parsers: &[Parser], input: &[u8]) -> bool {
    let Some((&number, rest)) = input.split_first() else { return false };
    parsers.get(usize::from(number)).is_some_and(|(_, check)| check(rest))
}

/// Seeds that are text.
pub fn texts(seeds: &[&str]) -> Vec<Vec<u8>> {
    seeds.iter().map(|seed| seed.as_bytes().into()).collect()
}
