//! Why a backup could not be saved or restored.

use melonforge_play::saves::backup::Flaw;

use super::text;
use crate::ui::Phrase;

#[derive(Clone, Copy)]
pub enum BackupFailure {
    Flawed(Flaw),
    /// The browser would not read or make the file.
    File,
    /// The file was saved, but without what is in the database.
    NoDatabase,
    NotStored,
}

pub fn explain(failure: BackupFailure) -> Phrase {
    match failure {
        BackupFailure::Flawed(Flaw::NotABackup) => text::NOT_A_BACKUP,
        BackupFailure::Flawed(Flaw::Newer) => text::NEWER,
        BackupFailure::Flawed(Flaw::CutShort) => text::CUT_SHORT,
        BackupFailure::Flawed(Flaw::Damaged) => text::DAMAGED,
        BackupFailure::File => text::FILE_FAILED,
        BackupFailure::NoDatabase => text::NO_DATABASE,
        BackupFailure::NotStored => text::NOT_STORED,
    }
}
