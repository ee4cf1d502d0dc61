//! One file with everything that a browser keeps.
//!
//! Its first line is `melonforge-backup VERSION LENGTH`. Then come `LENGTH` bytes of JSON, the
//! [`Contents`], and then the database's values one after another, as they are. Photos therefore
//! need no encoding, and never pass through the page's memory together.

mod restore;

use serde::{Deserialize, Serialize};

use crate::saves::{Player, Saves, Site, record};

const MARK: &str = "melonforge-backup ";
const VERSION: u64 = 1;
/// How much of a file [`locate`] needs.
pub const HEAD_BYTES: usize = 64;
/// More than `localStorage` can hold, with every character escaped.
const LARGEST_CONTENTS: u64 = 64_000_000;
/// Far more than a browser has: a page keeps some twenty, and each of its groups three.
const MOST_RECORDS: usize = 10_000;

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotABackup,
    Newer,
    CutShort,
    Damaged,
}

/// What a backup holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    /// The page that saved it.
    pub site: Site,
    /// In ms since 1970.
    pub at: i64,
    /// Each key of `localStorage` with its text.
    pub local: Vec<(String, String)>,
    /// The values that follow, in order.
    pub database: Vec<Part>,
}

/// One value of the database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub key: String,
    pub bytes: u64,
    /// False if it is a file.
    pub text: bool,
}

impl Saves {
    /// What a backup begins with. The values of `database` go after it.
    pub fn backup(&mut self, at: i64, database: Vec<Part>) -> String {
        // Stores the player again if storage was emptied under this page.
        self.identity.get();
        let browser = &self.skin.browser;
        let read = |key: String| browser.get(&key).ok().flatten().map(|text| (key, text));
        let mut local: Vec<_> = browser.keys().into_iter().filter_map(read).collect();
        // Where storage is blocked or full, a backup is the only way to keep these.
        for (key, text) in self.unsaved() {
            local.retain(|(other, _)| *other != key);
            local.push((key, text));
        }
        let contents = Contents { site: self.site.clone(), at, local, database };
        let json = serde_json::to_string(&contents).expect("a backup is plain data");
        format!("{MARK}{VERSION} {}\n{json}", json.len())
    }

    fn unsaved(&mut self) -> Vec<(String, String)> {
        self.slots()
            .into_iter()
            .filter_map(|slot| Some((slot.key.clone(), slot.unsaved.clone()?)))
            .collect()
    }
}

/// Where the contents are in a file of `size` bytes that begins with `head`.
pub fn locate(head: &[u8], size: u64) -> Result<std::ops::Range<u64>, Flaw> {
    let rest = head.strip_prefix(MARK.as_bytes()).ok_or(Flaw::NotABackup)?;
    let end = rest.iter().position(|&byte| byte == b'\n');
    let line = &rest
        [..end.ok_or(if size < HEAD_BYTES as u64 { Flaw::CutShort } else { Flaw::Damaged })?];
    let mut numbers =
        str::from_utf8(line).unwrap_or_default().split_whitespace().map(str::parse::<u64>);
    let start = (MARK.len() + line.len() + 1) as u64;
    match (numbers.next(), numbers.next()) {
        (Some(Ok(version)), _) if version > VERSION => Err(Flaw::Newer),
        (Some(Ok(VERSION)), Some(Ok(length @ ..=LARGEST_CONTENTS))) => {
            if start + length <= size {
                Ok(start..start + length)
            } else {
                Err(Flaw::CutShort)
            }
        }
        _ => Err(Flaw::Damaged),
    }
}

impl Contents {
    /// Reads them, and checks that the `rest` bytes of the file after them hold all that they list.
    pub fn parse(json: &[u8], rest: u64) -> Result<Self, Flaw> {
        let json = str::from_utf8(json).map_err(|_| Flaw::Damaged)?;
        let contents: Self = serde_json::from_str(json).map_err(|_| Flaw::Damaged)?;
        if contents.local.len() > MOST_RECORDS {
            return Err(Flaw::Damaged);
        }
        let listed =
            contents.database.iter().fold(0u64, |sum, part| sum.saturating_add(part.bytes));
        match listed.cmp(&rest) {
            std::cmp::Ordering::Equal => Ok(contents),
            std::cmp::Ordering::Greater => Err(Flaw::CutShort),
            std::cmp::Ordering::Less => Err(Flaw::Damaged),
        }
    }

    /// The player of the page that saved it.
    pub fn player(&self) -> Option<Player> {
        self.record(&self.site.player_key("player")).and_then(Player::restored)
    }

    pub fn best(&self) -> melonforge_api::PerMode {
        self.record("best").unwrap_or_default()
    }

    fn record<T: serde::de::DeserializeOwned>(&self, key: &str) -> Option<T> {
        record::parse(&self.local.iter().find(|(other, _)| other == key)?.1).ok()
    }
}
