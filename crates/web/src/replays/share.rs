//! A finished game or match to pass on, as a picture and as a link.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_api::time::daily_deadline;
use melonforge_game::{Format, Games, Mode, Recording};
use melonforge_play::{Phase, daily, resume};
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
use crate::ui::language::sentences;
use crate::ui::{Phrase, live, sharing, words};

pub fn screen(shell: Shell, current: CurrentGame, viewer: ReplayViewer) -> AnyView {
    let shared = Link::read(shell, &shell.screen_argument(SHARE).unwrap_or_default()).ok();
    let link = link(shell, current, shared.as_ref());
    let (games, played_skin) = (RwSignal::new_local(None), RwSignal::new_local(None));
    let picture = picture_of(shell, shared.clone(), games, played_skin, current);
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
    shell: Shell,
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
        let recording = shared.as_ref().map(|shared| &shared.recording);
        let captions = captions(&games, recording, group_title(shell, &appearance));
        let backdrop = current.backdrop.get_untracked().picture;
        spawn_local(async move {
            let url = portrait::png(&games, &appearance, backdrop, &captions).await;
            picture.try_set(url.unwrap_or_default());
        });
    });
    picture
}

/// That of the group whose page this is, or whose pictures these are. A group's skin goes by its code.
fn group_title(shell: Shell, appearance: &Appearance) -> Option<String> {
    let skin = appearance.skin();
    let code = shell.group().or(skin.as_ref().map(|skin| skin.id.as_str()))?;
    shell.saves().groups.get().iter().find(|it| it.code == code).map(|it| it.title.clone())
}

/// Reactive.
fn captions(games: &Games, recording: Option<&Recording>, group: Option<String>) -> Captions {
    let (game, has_ghost) = (games.game(0), matches!(games, Games::Challenge(_)));
    let format = Some(game.rules().format).filter(|&format| format != Format::Endless);
    let kind = [
        group,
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

/// In ms since 1970, if it shows a daily that can still be ranked.
fn withheld_until(shared: &Link) -> Option<f64> {
    Some(daily_deadline(shared.recording.day()?) as f64).filter(|&deadline| time::now() < deadline)
}

/// A link may go anywhere, so it never holds a group's code.
fn link(shell: Shell, current: CurrentGame, shared: Option<&Link>) -> AnyView {
    let Some(shared) = shared else {
        return sharing::link(String::new(), text::LINK, text::NO_REPLAY.live());
    };
    if let Some(until) = withheld_until(shared) {
        return link_to_daily(shell, current, shared.recording.ruleset().mode, until);
    }
    let link = format!("{}#{VIEWER}={}", current.address_with_skin(), shared.argument());
    let help = match shared.has_two_boards() {
        _ if link.starts_with("file:") => text::LINK_IS_LOCAL,
        true => text::PAIR_LINK_HELP,
        false => text::LINK_HELP,
    };
    sharing::link(link, text::LINK, help.live())
}

/// It stands in for a replay's `until` that can be shown. Nobody else can open a file on this disk.
fn link_to_daily(shell: Shell, current: CurrentGame, mode: Mode, until: f64) -> AnyView {
    let site = &shell.site;
    let address = current.address_with_skin().replacen(&site.page, site.page_for_others(), 1);
    let (link, what) = match address.starts_with("file:") {
        true => (String::new(), Phrase::NONE),
        false => (format!("{address}#{}={mode}", daily::LINK_NAME), text::DAILY_LINK_HELP),
    };
    let help =
        move || sentences(&[what.get(), &text::DAILY_LINK_LATER.fill(&[&words::moment(until)])]);
    sharing::link(link, text::DAILY_LINK, live::text(help))
}
