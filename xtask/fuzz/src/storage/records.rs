//! The records in a browser's storage, and the entries of its history.

use melonforge_api::is_secret;
use melonforge_play::Versus;
use melonforge_play::navigation::{Entry, Navigation, Screen, Step};
use melonforge_play::saves::{LOUDEST, Saves, Site, Trouble, record};
use serde_json::{Value, json};

use super::{Records, Storage, sites, use_everything, used};

/// Read when run, as the golden games are.
const RELEASED: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../crates/melonforge/tests/released/1.0.0/browser.json"
);

pub fn seeds() -> Vec<Vec<u8>> {
    let present = sites().map(|site| used(&site, "Ann", 1).records().clone());
    let whole: Vec<_> = present.into_iter().chain([released()]).collect();
    // One record by itself takes every mutation.
    let single = whole.iter().flatten().map(|(key, text)| json!({ key: text }));
    let entries = steps(&mut opened(None)).into_iter().filter_map(|step| match step {
        Step::Push(entry) | Step::Replace(entry) => Some(json!(entry)),
        Step::Back(_) => None,
    });
    let all = whole.iter().map(|records| json!(records)).chain(single).chain(entries);
    all.map(|seed| seed.to_string().into_bytes()).collect()
}

fn released() -> Records {
    let file = std::fs::read_to_string(RELEASED).expect("the fuzzer runs in a checkout");
    let stored: Value = file.parse().expect("it is JSON");
    let records: Records = serde_json::from_value(stored["local"].clone()).expect("they are text");
    records.into_iter().map(|(key, text)| (key.replacen("melonforge.", "", 1), text)).collect()
}

pub fn check(input: &[u8]) -> bool {
    if let Ok(entry) = serde_json::from_slice(input) {
        check_entry(entry);
        return true;
    }
    let Ok(records) = serde_json::from_slice::<Records>(input) else { return false };
    sites().iter().for_each(|site| check_records(&records, site));
    true
}

fn check_records(records: &Records, site: &Site) {
    let storage = Storage::holding(records.clone());
    let mut saves = Saves::open(storage.clone(), site);
    saves.inherit_game(&|_| true);
    read_everything(&mut saves);
    use_everything(&mut saves, "Bo", 2);
    for (key, text) in records {
        let stored = storage.records();
        if record::is_newer(text) {
            assert_eq!(stored.get(key), Some(text), "a later release's record is left alone");
        } else if record::data_of(text).is_err() {
            assert!(stored.values().any(|it| it == text), "a damaged record is kept somewhere");
        }
    }
    let mut reloaded = Saves::open(storage, site);
    read_everything(&mut reloaded);
    while let Some(trouble) = reloaded.take_news() {
        assert_eq!(trouble, Trouble::Newer, "what was written can be read");
    }
}

pub(super) fn read_everything(saves: &mut Saves) {
    assert!(is_secret(&saves.identity.get().secret));
    let settings = saves.settings.get();
    assert!(settings.music_volume().max(settings.effects_volume()) <= LOUDEST);
    for kept in saves.matches.get().clone() {
        assert!(Versus::open(kept.clone()).iter().all(|opened| *opened.kept() == kept));
    }
    if saves.game.load().is_some() && saves.game.can_undo() {
        saves.game.last_discarded();
        saves.game.undo();
    }
    _ = (saves.career(), saves.replays(), saves.skin(""), saves.uncounted().len());
    _ = (saves.identity.former(), saves.outbox.get(), saves.owed.get());
    _ = (saves.online_notes().get(), saves.groups.get(), saves.backdrop.get(), saves.sent_at.get());
}

/// A page that was loaded at `entry`, and has then opened two screens.
fn opened(entry: Option<Entry>) -> Navigation {
    let mut navigation = Navigation::new(entry, true);
    for (name, is_link) in [("replay", true), ("practice", false)] {
        navigation.open(Screen { name: name.into(), argument: "MF".into(), is_link });
    }
    navigation
}

/// One for each screen and one more must be enough, or the page would hang.
fn steps(navigation: &mut Navigation) -> Vec<Step> {
    let most = navigation.screens().len() + 1;
    let steps = std::iter::from_fn(|| navigation.next_step()).take(most).collect();
    assert_eq!(navigation.next_step(), None);
    steps
}

fn check_entry(entry: Entry) {
    let mut navigation = opened(Some(entry));
    if let Some(Step::Push(last) | Step::Replace(last)) = steps(&mut navigation).pop() {
        assert_eq!(Navigation::new(Some(last), true).screens(), navigation.screens());
    }
    navigation.close_all();
    assert!(!steps(&mut navigation).contains(&Step::Back(0)), "that would reload the page");
}
