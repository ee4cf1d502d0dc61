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
use crate::browser::{address, files, in_app, sharing, time};
use crate::game::{Appearance, CurrentGame, Skin, play_in_turns};
use crate::shell::{Shell, sheet};
use crate::ui::{Phrase, live, words};

pub fn screen(shell: Shell, current: CurrentGame, viewer: ReplayViewer) -> AnyView {
    let replay = shell.screen_argument(SHARE).unwrap_or_default();
    let link = link(replay.parse().ok());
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
    let ready = move || {
        let name = format!("melonforge-{}.png", shared.read_untracked().as_ref()?.score());
        Some((name, picture.get_untracked())).filter(|(_, url)| !url.is_empty())
    };
    let send = move |_| _ = ready().map(|(name, url)| sharing::send_picture(&name, &url));
    let save = move |_| _ = ready().map(|(name, url)| files::save(&name, &url));
    let (can_send, can_save) = (sharing::can_send_pictures(), !in_app::is_in_app());
    let body = view! {
        <div class="portrait"><img alt=text::PICTURE.live() src=live::text(move || picture.get()) /></div>
        <div class="ways">
            <button type="button" class="primary" hidden=!can_send on:click=send>{text::SEND_PICTURE.live()}</button>
            <button type="button" class=if can_send { "" } else { "primary" } hidden=!can_save on:click=save>{text::SAVE_PICTURE.live()}</button>
            <p class="hold" hidden=can_save>{text::HOLD_PICTURE.live()}</p>
            {link}
        </div>
    };
    sheet(shell, SHARE, text::SHARE, body.into_any())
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

/// A `data:` URL, which is the only kind that WeChat lets a long press save. It is empty until it is drawn.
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

/// A link to a game, or why there is none.
fn link_to(replay: Option<Replay>) -> Result<String, Phrase> {
    let is_secret = |day| (time::now() as i64) < daily_deadline(day);
    match replay.ok_or(text::NO_REPLAY)? {
        Replay { origin: Origin::Daily { day, .. }, .. } if is_secret(day) => {
            Err(text::DAILY_LINK_LATER)
        }
        replay => Ok(format!("{}#{VIEWER}={replay}", address::base())),
    }
}

fn link(replay: Option<Replay>) -> AnyView {
    let (link, first_word) = match link_to(replay) {
        Ok(link) if link.starts_with("file:") => (link, text::LINK_IS_LOCAL),
        Ok(link) => (link, text::LINK_HELP),
        Err(why_not) => (String::new(), why_not),
    };
    let (outcome, missing) = (RwSignal::new(None::<Phrase>), link.is_empty());
    let copy = move |_| {
        let copied = sharing::copy_from(".link input");
        outcome.set(Some(if copied { text::COPIED } else { text::COPY_BY_HAND }));
    };
    view! {
        <div class="link" hidden=missing>
            <input type="text" readonly aria-label=text::LINK.live() value=link />
            <button type="button" on:click=copy>{text::COPY_LINK.live()}</button>
        </div>
        <p class="help" role="status">{live::text(move || outcome.get().unwrap_or(first_word).get())}</p>
    }
    .into_any()
}
