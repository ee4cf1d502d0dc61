//! The backup file: as bytes, as the JSON behind a valid first line, and restored.

use std::sync::{Arc, LazyLock};

use melonforge_game::{Format, Mode};
use melonforge_play::saves::backup::{Contents, Flaw, HEAD_BYTES, Part, locate};
use melonforge_play::saves::{Saves, Site};

use super::records::read_everything;
use super::{Records, Storage, sites, used};
use crate::career::check_holds;

const MARK: &str = "melonforge-backup ";
const PHOTO: &[u8] = b"\xff\n\0";

/// What each site has before a backup is restored on it.
static OURS: LazyLock<[(Site, Records); 3]> =
    LazyLock::new(|| sites().map(|site| (site.clone(), used(&site, "Bo", 2).records().clone())));

pub fn seeds() -> Vec<Vec<u8>> {
    let forms = |site: Site| {
        let file = file_of(&mut Saves::open(used(&site, "Ann", 1), &site));
        let place = locate(&file, file.len() as u64).expect("the page wrote it");
        [file[place.start as usize..place.end as usize].to_vec(), file]
    };
    sites().into_iter().flat_map(forms).collect()
}

fn file_of(saves: &mut Saves) -> Vec<u8> {
    let photo = Part { key: "file/a".into(), bytes: PHOTO.len() as u64, text: false };
    [saves.backup(7, vec![photo]).as_bytes(), PHOTO].concat()
}

/// As the page does it.
fn read(file: &[u8]) -> Result<Contents, Flaw> {
    let size = file.len() as u64;
    let place = locate(&file[..file.len().min(HEAD_BYTES)], size)?;
    Contents::parse(&file[place.start as usize..place.end as usize], size - place.end)
}

pub fn check(input: &[u8]) -> bool {
    let first_line = format!("{MARK}1 {}\n", input.len());
    check_file(input) | check_file(&[first_line.as_bytes(), input, PHOTO].concat())
}

fn check_file(file: &[u8]) -> bool {
    let Ok(backup) = read(file) else { return false };
    for length in [MARK.len(), file.len() / 2, file.len() - 1] {
        assert_eq!(read(&file[..length]), Err(Flaw::CutShort));
    }
    assert_eq!(read(&[file, b" "].concat()), Err(Flaw::Damaged));
    for (site, records) in &*OURS {
        check_restoring(&backup, site, records);
        check_restoring(&backup, site, &Records::new());
    }
    true
}

fn check_restoring(backup: &Contents, site: &Site, records: &Records) {
    let [before, storage] = [(); 2].map(|()| Storage::holding(records.clone()));
    let mut saves = Saves::open(storage.clone(), site);
    saves.restore(backup);
    if !records.is_empty() {
        check_nothing_is_lost(
            &mut Saves::open(before, site),
            &mut Saves::open(storage.clone(), site),
        );
        let once = settled(&storage, site);
        saves.restore(backup);
        assert_eq!(settled(&storage, site), once, "restoring again adds nothing");
    }
    let next = read(&file_of(&mut saves)).expect("what was written is a backup");
    assert_eq!(next.player().map(|it| it.secret).as_ref(), Some(&saves.identity.get().secret));
}

/// The records once a page has read them, and has set aside those that came damaged.
fn settled(storage: &Arc<Storage>, site: &Site) -> Records {
    read_everything(&mut Saves::open(storage.clone(), site));
    storage.records().clone()
}

fn check_nothing_is_lost(before: &mut Saves, after: &mut Saves) {
    let player = before.identity.get().clone();
    for known in before.identity.former().iter().chain([&player]) {
        assert_eq!(after.identity.find(known.id()).map(|it| it.name).as_ref(), Some(&known.name));
    }
    for (format, mode) in Format::ALL.into_iter().flat_map(|it| Mode::ALL.map(|mode| (it, mode))) {
        assert!(after.best(format).of(mode) >= before.best(format).of(mode));
    }
    check_holds(&after.career_of(&player), &before.career());
    assert_eq!(after.game.load(), before.game.load());
    assert!(after.matches.get().starts_with(before.matches.get()));
    assert!(after.outbox.get().games.starts_with(&before.outbox.get().games));
    assert!(before.owed.get().iter().all(|game| after.owed.get().contains(game)));
    assert!(before.replays().iter().all(|replay| after.replays().contains(replay)));
    assert_eq!(after.groups.get(), before.groups.get());
}
