//! A finished game to pass on, as a picture and as a link.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_api::time::daily_deadline;
use melonforge_game::{Game, Origin, Replay};
use melonforge_play::Phase;
use wasm_bindgen_futures::spawn_local;

use super::names::{SHARE, VIEWER};
use super::viewer::ReplayViewer;
use super::{portrait, text};
use crate::browser::time;
use crate::game::{Appearance, CurrentGame, Skin, play_in_turns};
use crate::shell::{Shell, sheet};
use crate::ui::{Phrase, live, sharing, words};

pub fn screen(shell: Shell, current: CurrentGame, viewer: ReplayViewer) -> AnyView {
    let replay = shell.screen_argument(SHARE).unwrap_or_default();
    let link = link(current, replay.parse().ok());
    let shared = RwSignal::new(None::<Game>);
    let played_skin = RwSignal::new_local(None);
    spawn_local(async move {
        played_skin.try_set(current.played_skin(&replay).await);
        match find_game(&replay, current, viewer).await {
            Some(game) => _ = shared.try_set(Some(game)),
            None => shell.close_screen(SHARE),
        }
    });
    let picture = picture_of(shared, played_skin, current);
    let file_name = move || {
        format!("melonforge-{}.png", shared.read_untracked().as_ref().map_or(0, Game::score))
    };
    sheet(shell, SHARE, text::SHARE, sharing::picture(picture, text::PICTURE, file_name, link))
}

/// The game is on the board or in the viewer, unless a reload or Forward has opened this screen.
async fn find_game(replay: &str, current: CurrentGame, viewer: ReplayViewer) -> Option<Game> {
    let own = current.read(|solo| {
        let text = solo.game().replay().map(|it| it.to_string()).unwrap_or_default();
        (matches!(solo.phase(), Phase::Over(_)) && text == replay).then(|| solo.game().clone())
    });
    match own.or_else(|| viewer.final_game(replay)) {
        Some(game) => Some(game),
        None => play_in_turns(&replay.parse().ok()?).await.ok(),
    }
}

fn picture_of(
    shared: RwSignal<Option<Game>>,
    played_skin: RwSignal<Option<Rc<Skin>>, LocalStorage>,
    current: CurrentGame,
) -> RwSignal<String> {
    let picture = RwSignal::new(String::new());
    live::effect(move || {
        let Some(game) = shared.get() else { return };
        // It fires when one of a skin's pictures arrives.
        current.board.appearance.track();
        let skin = played_skin.get().or(current.skin.get());
        let (appearance, caption) = (Appearance::of(&game, skin), caption(&game));
        let backdrop = current.backdrop.get_untracked().picture;
        spawn_local(async move {
            let url = portrait::png(&game, &appearance, backdrop, &caption).await;
            picture.try_set(url.unwrap_or_default());
        });
    });
    picture
}

/// Reactive.
fn caption(game: &Game) -> String {
    let mode = words::mode(game.rules().mode).get();
    game.origin().day().map_or(mode.into(), |day| [mode, &words::daily_of(day)].join(" · "))
}

/// A link to a game, or why there is none. It may go anywhere, so it never holds a group's code.
fn link_to(current: CurrentGame, replay: Option<Replay>) -> Result<String, Phrase> {
    let is_secret = |day| (time::now() as i64) < daily_deadline(day);
    match replay.ok_or(text::NO_REPLAY)? {
        Replay { origin: Origin::Daily { day, .. }, .. } if is_secret(day) => {
            Err(text::DAILY_LINK_LATER)
        }
        replay => Ok(format!("{}#{VIEWER}={replay}", current.address_with_skin())),
    }
}

fn link(current: CurrentGame, replay: Option<Replay>) -> AnyView {
    let (link, help) = match link_to(current, replay) {
        Ok(link) if link.starts_with("file:") => (link, text::LINK_IS_LOCAL),
        Ok(link) => (link, text::LINK_HELP),
        Err(why_not) => (String::new(), why_not),
    };
    sharing::link(link, text::LINK, help)
}
