//! Two boards against each other, as a match, a challenge and the viewer all show them: who plays, who
//! leads, the clock, and the stones. None of it is in the first download.

mod clock;
mod contestants;
mod flights;
mod side;
mod text;
pub mod tunes;

use std::ops::Deref;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::*;
use melonforge_game::{Contestant, Event, Format, Games, Outcome};
use melonforge_play::{Announcement, Announcer, Board, Scoreboard};
use wasm_bindgen::JsValue;

use super::console::object;
use super::{BoardView, Cue, CurrentGame, Skin};
use crate::ui::art::Mood;
use crate::ui::{Changes, Phrase, Stored, Watched, live};
pub use clock::{countdown, dial, last_seconds};
pub use contestants::{Character, Lineup, match_title, person_avatar};
pub use text::COMPUTER;

/// A handle, which lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Arena(&'static State);

pub struct State {
    pub boards: [BoardView; 2],
    pub lineup: Watched<Lineup>,
    /// Each side's wins in a series.
    pub tally: Watched<[u32; 2]>,
    scoreboard: Watched<Scoreboard>,
    /// What has just been announced, and over which board.
    news: Watched<Option<(usize, Phrase)>>,
    announcer: Stored<Announcer>,
    game: CurrentGame,
}

impl Deref for Arena {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Arena {
    /// `ids` are those of the canvases.
    pub fn new(game: CurrentGame, ids: [&'static str; 2], needs_painting: Changes) -> Self {
        game.verifier.enable_two_boards();
        Self(Box::leak(Box::new(State {
            boards: ids.map(|id| BoardView::new(game.shell, id, needs_painting)),
            lineup: Watched::default(),
            tally: Watched::default(),
            scoreboard: Watched::default(),
            news: Watched::default(),
            announcer: Stored::default(),
            game,
        })))
    }

    /// Forgets the last two games, for those that `players` play.
    pub fn begin(self, players: [Contestant; 2], games: &Games, you: Option<usize>) {
        let has_ghost = matches!(games, Games::Challenge(_));
        self.lineup.set(Lineup { players, you, has_ghost });
        self.announcer.set(Announcer::default());
        self.news.set(None);
        self.boards.iter().for_each(|board| board.toasts.clear());
    }

    /// Gives the boards `skin`, if it fits the games.
    pub fn show(self, games: &Games, skin: Option<Rc<Skin>>) {
        self.boards.iter().for_each(|board| board.show(games.game(0), skin.clone()));
    }

    /// Answers what has happened to a side. Of an opponent's board, only what matters here is heard.
    pub fn hear(self, side: usize, event: Event, is_audible: bool) {
        self.boards[side].toasts.hear(event);
        let is_near = self.lineup.read_untracked().you.is_none_or(|you| you == side);
        let own = Cue::all_of(event).filter(|cue| is_near && !matches!(cue, Cue::End));
        for cue in own.chain(tunes::of(event, is_near)).filter(|_| is_audible) {
            self.game.play_sound(cue);
        }
    }

    /// Brings the figures up to date, and announces what has changed.
    pub fn follow(self, scoreboard: Scoreboard, is_audible: bool) {
        self.scoreboard.set_if_new(scoreboard);
        let Some(announcement) = self.announcer.write().follow(scoreboard) else { return };
        let is_good = |side| self.lineup.read_untracked().you.is_none_or(|you| you == side);
        let (news, cue) = match announcement {
            Announcement::Lead(side) => {
                (Some((side, text::TAKES_LEAD)), tunes::lead(is_good(side)))
            }
            Announcement::Beaten => (Some((0, text::BEATEN)), Cue::Fanfare),
            Announcement::SecondsLeft(left) => (None, tunes::second(left)),
        };
        news.inspect(|_| self.news.set(news));
        if is_audible {
            self.game.play_sound(cue);
        }
    }

    pub fn paint(self, boards: [Board; 2], games: &Games) {
        self.boards.iter().zip(boards).for_each(|(view, board)| view.paint(board));
        flights::place(self, games, boards[0].blend);
    }

    /// What goes in a `section.play.two-boards`. `over_board` is laid over each side's board.
    pub fn view(self, labels: [Phrase; 2], over_board: &dyn Fn(usize) -> AnyView) -> AnyView {
        let side = |side: usize| side::view(self, side, labels[side], over_board(side));
        view! { {side(0)} {clock::view(self)} {side(1)} {flights::view()} }.into_any()
    }

    /// A side's picture, as it is on its panel.
    pub fn avatar(self, side: usize, mood: Mood) -> AnyView {
        self.lineup.read_untracked().avatar(side, mood)
    }

    /// One of the scoreboard's figures, for a view to follow.
    fn figure(self, pick: impl Fn(&Scoreboard) -> u32 + Send + Sync + 'static) -> Memo<u32> {
        live::steady(move || pick(&self.scoreboard.read()))
    }

    /// `__SUIKA__.match`. It is waiting while its clock stands still with no `outcome`. The first of
    /// `games` is that of the side `you`.
    pub fn describe(
        games: &Games,
        outcome: Option<Outcome>,
        is_waiting: bool,
        you: Option<usize>,
    ) -> JsValue {
        let number = |side: Option<usize>| side.map_or(JsValue::NULL, |side| (side as u32).into());
        let as_shown = |side: usize| side ^ you.unwrap_or(0);
        let side = |side| {
            let game = games.game(as_shown(side));
            object(&[
                ("score", game.score().into()),
                ("tick", game.tick().into()),
                ("hash", game.hash().into()),
                ("over", game.ending().is_some().into()),
            ])
        };
        let phase = match outcome {
            Some(_) => "over",
            None if is_waiting => "waiting",
            None => "playing",
        };
        let described = object(&[
            ("format", games.game(0).rules().format.name().into()),
            ("phase", phase.into()),
            ("you", number(you)),
            ("winner", number(outcome.and_then(Outcome::winner).map(as_shown))),
            ("sides", Array::of2(&side(0), &side(1)).into()),
        ]);
        described.into()
    }
}

/// False for an attack and for a forfeit, which the higher score may have lost.
pub fn scores_decide(games: &Games) -> bool {
    let is_attack = games.game(0).rules().format == Format::Attack;
    !matches!(games, Games::Match(played) if is_attack || played.forfeited().contains(&true))
}
