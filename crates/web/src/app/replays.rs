//! Watching replays, and the links that carry them. The player's own session waits meanwhile,
//! untouched and still the one that is saved.

use leptos::prelude::*;
use melonforge_api::time::daily_deadline;
use melonforge_game::{Game, Origin, Replay, ReplayError};
use melonforge_saves::KeptGame;

use super::{App, Phase, Session, Sheet};
use crate::browser::{address, page, time};
use crate::text::Phrase;

const LINK_MARKER: &str = "#replay=";

/// What the viewer was opened over.
pub(super) struct Parked {
    session: Session,
    sheet: Option<Sheet>,
}

impl App {
    pub(super) fn follow_links(self) {
        let follow = move || match address::fragment().strip_prefix(LINK_MARKER) {
            Some(replay) => self.watch(replay),
            None => self.stop_watching(),
        };
        follow();
        page::listen("hashchange", move |_: &web_sys::Event| follow());
    }

    /// Opens the viewer on a replay or a link to one, or else says what is wrong and changes nothing.
    pub fn watch(self, text: &str) {
        // A link in a sentence often takes the punctuation after it along.
        let text =
            text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
        match text.parse() {
            Ok(replay) => self.open_viewer(replay),
            Err(error) => self.refuse_replay(error),
        }
    }

    /// Opens the viewer on the game that is on the board.
    pub fn watch_again(self) {
        if let Some(replay) = self.read(|session| session.game.replay()) {
            self.open_viewer(replay);
        }
    }

    fn open_viewer(self, replay: Replay) {
        match Session::watching(replay) {
            Ok(viewer) => {
                self.act(Session::pause);
                let parked =
                    Parked { sheet: self.sheet.get_untracked(), session: self.show(viewer) };
                self.parked.write_value().get_or_insert(parked);
                self.close_sheet();
            }
            Err(error) => self.refuse_replay(error),
        }
    }

    /// Goes back to whatever the viewer was opened over.
    pub fn stop_watching(self) {
        let Some(Parked { session, sheet }) = self.parked.write_value().take() else { return };
        forget_link();
        self.show(session);
        self.sheet.set(sheet);
        self.look_at_other_tabs();
        if self.read(Session::phase) == Phase::Start {
            // The skin may have arrived in the meantime.
            self.show_start_screen(self.mode());
        }
    }

    /// Closes the viewer if its scout has found that the replay breaks the rules.
    pub(super) fn heed_verdict(self) {
        if let Some(Err(error)) = self.read(|session| session.viewer.as_ref()?.verdict) {
            self.stop_watching();
            self.refuse_replay(error);
        }
    }

    /// The last ten games, newest first.
    pub fn kept_games(self) -> Vec<KeptGame> {
        let games = self.saves.write_value().history.games().to_vec();
        self.publish();
        games
    }

    pub fn share(self) {
        self.act(Session::pause);
        self.sheet.set(Some(Sheet::Share));
    }

    /// Looks at the game that would be shared: the player's own, or the end of the one being watched.
    pub fn read_shared<T>(self, look: impl FnOnce(&Game) -> T) -> T {
        self.read(|session| {
            look(
                session.viewer.as_ref().and_then(|viewer| viewer.finale()).unwrap_or(&session.game),
            )
        })
    }

    fn refuse_replay(self, error: ReplayError) {
        forget_link();
        self.notice.set(Some(explain(error)));
    }
}

/// A link to a game, or why there is none.
pub fn link_to(game: &Game) -> Result<String, Phrase> {
    let is_secret = |day| (time::now() as i64) < daily_deadline(day);
    match game.replay() {
        Some(Replay { origin: Origin::Daily { day, .. }, .. }) if is_secret(day) => {
            Err(|text| text.daily_link_later)
        }
        Some(replay) => Ok([&address::base(), LINK_MARKER, &replay.to_string()].concat()),
        None => Err(|text| text.no_replay),
    }
}

/// Takes a replay out of the address, so that a reload does not bring it back.
fn forget_link() {
    if address::fragment().starts_with(LINK_MARKER) {
        address::clear_fragment();
    }
}

fn explain(error: ReplayError) -> Phrase {
    use ReplayError::*;
    match error {
        Empty | Truncated { .. } => |text| text.replay_cut_short,
        NotAReplay => |text| text.not_a_replay,
        ExtraText { .. } | ForeignCharacter(_) | Checksum | Malformed => |text| text.replay_garbled,
        TooLarge | TooManyDrops { .. } | TooManyTicks { .. } => |text| text.replay_too_long,
        _ if error.is_from_newer_release() => |text| text.replay_is_newer,
        _ => |text| text.replay_illegal,
    }
}
