//! The screen of an online match, from an invitation or a search to the result. Here are its state, and what
//! opening and closing it does.

mod cards;
mod code_form;
mod emotes;
mod following;
mod lobby;
mod messages;
mod playing;
mod purpose;
mod requests;
mod screen;
mod search;
mod seats;
mod tab_title;
mod text;

use std::ops::Deref;

use leptos::prelude::*;
use melonforge_api::matches::{Closing, Emote, Status};
use melonforge_play::online::Failure;
use melonforge_play::online_match::{KnownMatch, OnlineMatch, Stage, Stop};
use wasm_bindgen_futures::spawn_local;

use crate::browser::page;
use crate::browser::socket::Socket;
use crate::game::CurrentGame;
use crate::game::arena::Arena;
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
use crate::versus::controls::Controls;
use crate::versus::names::{ONLINE, SETUP};
use following::Announced;
pub use purpose::Purpose;
pub use screen::view as screen;
use tab_title::TabTitle;

/// How often, in ms, the connection is looked at when nothing else brings that about.
const CHECK_INTERVAL: i32 = 125;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    CodeForm,
    Search,
    Lobby,
    Boards,
    Message(Message),
}

#[derive(Clone, Copy, PartialEq)]
enum Message {
    Connecting,
    /// It is still being tried.
    Unreachable,
    NoServer,
    NotInvited(Option<Failure>),
    Closed(Closing),
}

/// A handle, which lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Online(&'static State);

pub struct State {
    pub shell: Shell,
    pub game: CurrentGame,
    pub arena: Arena,
    /// Fires whenever the boards must be redrawn.
    pub changed: Changes,
    showing: Watched<Showing>,
    status: Watched<Option<Status>>,
    stage: Watched<Option<Stage>>,
    stop: Watched<Option<Stop>>,
    /// Of the countdown, or 0.
    count: Watched<u32>,
    /// Whether the server, or the one that a search asks, answers.
    is_live: Watched<bool>,
    /// Whether the player is being asked if they mean to give up.
    is_leaving: Watched<bool>,
    /// Whether the player has overflowed, and waits for the other to finish.
    is_out: Watched<bool>,
    wants_rematch: Watched<bool>,
    bubbles: [Watched<Option<Emote>>; 2],
    mutes_emotes: Watched<bool>,
    seconds_searched: Watched<u32>,
    /// The invitation, the search or the earlier match that has led to the match.
    origin: Stored<Option<Purpose>>,
    /// The code of the last match that a search has led to, by way of any rematches.
    quick_match: Stored<String>,
    announced: Stored<Announced>,
    tab_title: TabTitle,
    open: Stored<Option<OnlineMatch>>,
    socket: Stored<Option<Socket>>,
    /// The screen's, while it is open.
    argument: Stored<Option<String>>,
    /// Counts changes of that, so that what was begun for one is not finished for the next.
    visit: Stored<u32>,
}

impl Deref for Online {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Online {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let changed = Changes::new();
        let mutes_emotes = shell.saves().online_notes().get().mutes_emotes;
        let online = Self(Box::leak(Box::new(State {
            shell,
            game,
            arena: Arena::new(game, ["own-board", "other-board"], changed),
            changed,
            showing: Watched::new(Showing::Message(Message::Connecting)),
            status: Watched::default(),
            stage: Watched::default(),
            stop: Watched::default(),
            count: Watched::default(),
            is_live: Watched::default(),
            is_leaving: Watched::default(),
            is_out: Watched::default(),
            wants_rematch: Watched::default(),
            bubbles: Default::default(),
            mutes_emotes: Watched::new(mutes_emotes),
            seconds_searched: Watched::default(),
            origin: Stored::default(),
            quick_match: Stored::default(),
            announced: Stored::default(),
            tab_title: TabTitle::default(),
            open: Stored::default(),
            socket: Stored::default(),
            argument: Stored::default(),
            visit: Stored::default(),
        })));
        let target: &'static Self = Box::leak(Box::new(online));
        game.add_console_target(ONLINE, target);
        Controls { shell, screen: ONLINE, arena: online.arena, target }.attach();
        emotes::attach_keys(online);
        shell.listen(move |event| online.hear(event));
        untrack(|| online.follow_screens());
        online
    }

    pub fn read<T>(self, look: impl FnOnce(&KnownMatch) -> T) -> Option<T> {
        self.open.read().as_ref()?.known.as_ref().map(look)
    }

    /// Changes the match, then sends what is due and brings the screen up to date.
    pub fn act<T: Default>(self, change: impl FnOnce(&mut OnlineMatch) -> T) -> T {
        let outcome = self.open.write().as_mut().map(change);
        untrack(|| self.follow_up());
        outcome.unwrap_or_default()
    }

    /// The same for its boards.
    pub fn play<T: Default>(self, change: impl FnOnce(&mut KnownMatch) -> T) -> T {
        self.changed.notify();
        self.act(|open| open.known.as_mut().map(change).unwrap_or_default())
    }

    /// Opens the match that `origin` has led to.
    pub fn go_to(self, origin: Purpose, code: String) {
        if matches!(origin, Purpose::Search(..)) || origin == Purpose::Play(self.quick_match.get())
        {
            self.quick_match.set(code.clone());
        }
        self.origin.set(Some(origin));
        Purpose::Play(code).open(self.shell);
    }

    pub fn close(self) {
        self.shell.close_screen(ONLINE);
    }

    pub fn is_on_show(self) -> bool {
        untrack(|| self.shell.is_on_top(ONLINE)) && !page::is_hidden()
    }

    /// Has the server hear who the player is now, unless they have begun the match as someone else.
    pub fn greet_again(self) {
        if self.read(|known| known.stage() == Stage::Lobby) == Some(true) {
            self.act(OnlineMatch::reconnect);
        }
    }

    /// Tries again what the screen was opened for.
    pub fn reopen(self) {
        self.argument.set(None);
        self.follow_screens();
    }

    fn hear(self, event: &Event) {
        match event {
            Event::ScreensChanged => self.follow_screens(),
            Event::SkinChanged => _ = self.read(|known| self.show_boards(known)),
            Event::PlayerChanged => self.greet_again(),
            Event::Hidden | Event::MayBeOnline => self.act(|_| {}),
            _ => {}
        }
    }

    fn follow_screens(self) {
        let argument = self.shell.screen_argument(ONLINE);
        let is_same_match =
            self.open.read().as_ref().is_some_and(|it| argument.as_deref() == Some(it.code()));
        if argument != self.argument.get() && !is_same_match {
            self.leave();
            argument
                .as_deref()
                .map(Purpose::of)
                .into_iter()
                .for_each(|purpose| self.begin(purpose));
        }
        self.origin.write().take_if(|_| argument.is_none());
        self.argument.set(argument);
        self.changed.notify();
        self.act(|_| {});
    }

    fn leave(self) {
        *self.visit.write() += 1;
        let is_resigned = self.open.read().as_ref().is_some_and(|it| it.wishes.resigns);
        if self.read(KnownMatch::is_in_play) == Some(true) && !is_resigned {
            let sees_way_back = untrack(|| self.shell.is_on_top(SETUP));
            self.shell.notify(if sees_way_back { text::STILL_RUNNING } else { text::WAY_BACK });
        }
        let (left, socket) = (self.open.write().take(), self.socket.write().take());
        if let Some((farewell, socket)) = left.and_then(|it| it.farewell()).zip(socket) {
            socket.send(&farewell);
        }
        self.forget_match();
    }

    fn begin(self, purpose: Option<Purpose>) {
        let origin = self.origin.write().take();
        let (visit, connecting) = (self.visit.get(), Showing::Message(Message::Connecting));
        self.showing.set_if_new(match purpose {
            _ if self.shell.site.server().is_none() => Showing::Message(Message::NoServer),
            None => Showing::Message(Message::Closed(Closing::UnknownMatch)),
            Some(Purpose::Join) => Showing::CodeForm,
            Some(Purpose::Invite(format, mode)) => {
                spawn_local(requests::invite(self, visit, format, mode));
                connecting
            }
            Some(Purpose::Search(format, mode)) => {
                spawn_local(requests::keep_searching(self, visit, format, mode));
                Showing::Search
            }
            Some(Purpose::Play(code)) => {
                let mut open = OnlineMatch::new(code);
                // One who invites is about to leave for a chat, and has said that they want to play.
                open.wishes.seat = matches!(origin, Some(Purpose::Invite(..)));
                self.open.set(Some(open));
                self.origin.set(origin);
                self.keep_checking(visit);
                connecting
            }
        });
    }

    fn keep_checking(self, visit: u32) {
        page::after(CHECK_INTERVAL, move || {
            if self.visit.get() == visit {
                self.act(|_| {});
                self.keep_checking(visit);
            }
        });
    }
}
