//! Everything that the studio says. It is apart from the game's catalogue so that it loads with the studio.

mod chinese;
mod english;

use super::Language;

/// Picks one entry from whichever catalogue is in use.
pub type Words = fn(&'static StudioText) -> &'static str;

/// `{}` in an entry stands for a name or a number.
pub struct StudioText {
    pub title: &'static str,
    pub pitch: &'static str,
    pub choose_pictures: &'static str,
    pub drop_hint: &'static str,
    pub privacy: &'static str,
    pub import: &'static str,
    pub skins: &'static str,
    pub built_in: &'static str,
    pub in_use: &'static str,
    pub play: &'static str,
    pub edit: &'static str,

    pub back: &'static str,
    pub new_skin: &'static str,
    pub skin_name: &'static str,
    pub pictures: &'static str,
    pub add_pictures: &'static str,
    pub order_hint: &'static str,
    pub shortfall_hint: &'static str,
    pub show_circles: &'static str,
    pub working: &'static str,
    pub download_game: &'static str,
    pub downloaded: &'static str,
    pub export: &'static str,
    pub delete: &'static str,
    pub delete_question: &'static str,
    pub keep: &'static str,

    pub picture_name: &'static str,
    pub shape: &'static str,
    pub outline: &'static str,
    pub disc: &'static str,
    pub tolerance: &'static str,
    pub automatic: &'static str,
    pub smaller: &'static str,
    pub larger: &'static str,
    pub remove: &'static str,
    pub removed: &'static str,
    pub undo: &'static str,
    pub one_circle: &'static str,
    pub circles: &'static str,
    pub matched: &'static str,
    pub own_transparency: &'static str,
    pub background_removed: &'static str,
    pub busy: &'static str,
    pub rolls: &'static str,
    pub thickened: &'static str,
    pub put_on_a_disc: &'static str,
    pub imported: &'static str,

    pub dismiss: &'static str,
    pub damaged: &'static str,
    pub unsupported: &'static str,
    pub blank: &'static str,
    pub too_large: &'static str,
    pub too_many: &'static str,
    pub no_pictures: &'static str,
    pub bad_pack: &'static str,
    pub pack_lacks_pictures: &'static str,
    pub worker_failed: &'static str,
    pub download_failed: &'static str,
    pub cannot_save: &'static str,
    pub unreadable_skin: &'static str,
}

impl StudioText {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &english::TEXT,
            Language::Chinese => &chinese::TEXT,
        }
    }
}
