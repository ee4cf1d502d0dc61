//! A finished game or match to pass on, as a picture and as a link.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_api::time::daily_deadline;
use melonforge_game::{Format, Games, Recording};
use melonforge_play::{Phase, resume};
use wasm_bindgen_futures::spawn_local;

use super::link::Link;
use super::names::{SHARE, VIEWER};
use super::portrait::{self, Captions};
use super::text;
use super::viewer::ReplayViewer;
use crate::browser::time;
use crate::game::arena::Lineup;
use crate::game::{Appearance, CurrentGame, Skin, take_turns};
use crate::shell::{Shell, sheet};
use crate::ui::{Phrase, live, sharing, words};

pub fn screen(shell: Shell, current: CurrentGame, viewer: ReplayViewer) -> AnyView {
    let shared = Link::read(shell, &shell.screen_argument(SHARE).unwrap_or_default()).ok();
    let link = link(current, shared.as_ref());
    let (games, played_skin) = (RwSignal::new_local(None), RwSignal::new_local(None));
    let picture = picture_of(shared.clone(), games, played_skin, current);
    spawn_local(async move {
        let Some(found) = find_games(shared.as_ref(), current, viewer).await else {
            return shell.close_screen(SHARE);
        };
        let names = Vec::from_iter(shared.map(|shared| shared.text));
        played_skin.try_set(current.find_skin(&names, found.game(0)).await);
        games.try_set(Some(Rc::new(found)));
    });
    let file_name = move || {
        let score = games.get_untracked().map_or(0, |games: Rc<Games>| games.game(0).score());
        format!("melonforge-{score}.png")
    };
    sheet(shell, SHARE, words::SHARE, sharing::picture(picture, text::PICTURE, file_name, link))
}

/// They are played again, unless they are on the player's own board or in the viewer.
async fn find_games(
    shared: Option<&Link>,
    current: CurrentGame,
    viewer: ReplayViewer,
) -> Option<Games> {
    let text = shared.map_or("", |shared| &shared.text);
    let own = current.read(|solo| {
        let is_it = solo.game().replay().map(|it| it.to_string()).unwrap_or_default() == text;
        (matches!(solo.phase(), Phase::Over(_)) && is_it)
            .then(|| Games::Game(solo.game().clone().into()))
    });
    match own.or_else(|| viewer.final_games(text)) {
        Some(games) => Some(games),
        None => play_in_turns(&shared?.recording).await,
    }
}

async fn play_in_turns(recording: &Recording) -> Option<Games> {
    let mut games = recording.start().ok()?;
    take_turns(&mut || resume::play_recording_turn(recording, &mut games, &time::now))
        .await
        .ok()?;
    Some(games)
}

fn picture_of(
    shared: Option<Link>,
    games: RwSignal<Option<Rc<Games>>, LocalStorage>,
    played_skin: RwSignal<Option<Rc<Skin>>, LocalStorage>,
    current: CurrentGame,
) -> RwSignal<String> {
    let picture = RwSignal::new(String::new());
    live::effect(move || {
        let Some(games) = games.get() else { return };
        // It fires when one of a skin's pictures arrives.
        current.board.appearance.track();
        let appearance = Appearance::of(games.game(0), played_skin.get().or(current.skin.get()));
        let captions = captions(&games, shared.as_ref().map(|shared| &shared.recording));
        let backdrop = current.backdrop.get_untracked().picture;
        spawn_local(async move {
            let url = portrait::png(&games, &appearance, backdrop, &captions).await;
            picture.try_set(url.unwrap_or_default());
        });
    });
    picture
}

/// Reactive.
fn captions(games: &Games, recording: Option<&Recording>) -> Captions {
    let (game, has_ghost) = (games.game(0), matches!(games, Games::Challenge(_)));
    let format = Some(game.rules().format).filter(|&format| format != Format::Endless);
    let kind = [
        Some(words::mode(game.rules().mode).get().into()),
        format.map(|format| words::format(format).get().into()),
        game.origin().day().map(words::daily_of),
        has_ghost.then(|| words::CHALLENGE.get().into()),
    ];
    let players = recording.and_then(Recording::players).cloned();
    let lineup = Lineup { has_ghost, ..players.map(Lineup::of).unwrap_or_default() };
    Captions {
        kind: kind.into_iter().flatten().collect::<Vec<String>>().join(" · "),
        players: [0, 1].map(|side| (lineup.name(side), lineup.label(side).get())),
        result: text::result(&lineup, games.outcome(), games.forfeited().contains(&true)),
    }
}

/// A link to a game, or why there is none. It may go anywhere, so it never holds a group's code.
fn link_to(current: CurrentGame, shared: Option<&Link>) -> Result<String, Phrase> {
    let shared = shared.ok_or(text::NO_REPLAY)?;
    match withheld_until(shared) {
        Some(_) => Err(text::DAILY_LINK_LATER),
        None => Ok(format!("{}#{VIEWER}={}", current.address_with_skin(), shared.argument())),
    }
}

/// In ms since 1970, if it shows a daily that can still be ranked.
fn withheld_until(shared: &Link) -> Option<f64> {
    Some(daily_deadline(shared.recording.day()?) as f64).filter(|&deadline| time::now() < deadline)
}

fn link(current: CurrentGame, shared: Option<&Link>) -> AnyView {
    let has_two = shared.is_some_and(Link::has_two_boards);
    let (link, help) = match link_to(current, shared) {
        Ok(link) if link.starts_with("file:") => (link, text::LINK_IS_LOCAL),
        Ok(link) if has_two => (link, text::PAIR_LINK_HELP),
        Ok(link) => (link, text::LINK_HELP),
        Err(why_not) => (String::new(), why_not),
    };
    let until = shared.and_then(withheld_until).unwrap_or_default();
    sharing::link(link, text::LINK, live::text(move || help.fill(&[&words::moment(until)])))
}
