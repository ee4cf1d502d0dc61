//! What follows each change in an online match: the socket, the boards, the views, and what is done once.

use std::rc::Rc;

use melonforge_api::groups;
use melonforge_api::matches::{Closing, Phase, SOCKET_ROUTE, Status, group_tag};
use melonforge_play::Scoreboard;
use melonforge_play::online_match::{KnownMatch, OnlineMatch, Stage};

use super::{Message, Online, Purpose, Showing, emotes, seats, text};
use crate::browser::socket::Socket;
use crate::browser::{address, page, storage, time};
use crate::game::arena::Lineup;
use crate::shell::Event;
use crate::versus::names::{ONLINE, online_address};
use crate::versus::result;

/// What has been done for the present match.
#[derive(Default)]
pub struct Announced {
    is_catching_up: bool,
    has_sounded: bool,
    is_kept: bool,
    has_loot: bool,
}

impl Online {
    pub(super) fn follow_up(self) {
        let mut guard = self.open.write();
        let Some(open) = guard.as_mut() else { return };
        self.use_socket(open);
        open.take_emotes().into_iter().for_each(|(side, emote)| emotes::show(self, side, emote));
        open.known.iter_mut().for_each(|known| self.follow_boards(known));
        self.update_views(open);
        let change = self.update_status(open);
        if std::mem::take(&mut open.is_refused) {
            self.shell.notify(text::TOO_MANY);
        }
        let ending = open.connection.ending();
        drop(guard);

        // These may open another screen, whose listeners look at the match.
        match (ending, change) {
            (Some(Closing::UnknownMatch), _) => self.give_up_on_match(),
            (_, Some((before, status))) => self.follow_status(&status, before),
            _ => {}
        }
        self.tab_title.update(self.read(KnownMatch::needs_player) == Some(true));
    }

    pub(super) fn forget_match(self) {
        self.status.set(None);
        self.tab_title.update(false);
        self.stage.set(None);
        self.is_leaving.set(false);
        self.bubbles.iter().for_each(|bubble| bubble.set(None));
        if std::mem::take(&mut *self.announced.write()).has_loot {
            self.shell.announce(Event::MatchLoot(None));
        }
    }

    fn use_socket(self, open: &mut OnlineMatch) {
        open.wishes.is_hidden = !self.is_on_show();
        if open.connection.is_due(time::now(), open.wishes.is_hidden) {
            let player = self.shell.saves().identity.put_to_use().clone();
            let url = [self.shell.site.server().unwrap_or_default(), "api/", SOCKET_ROUTE].concat();
            let hear = move |message: Option<String>| match message {
                Some(message) => self.act(|open| open.hear(&message, time::now())),
                None => self.act(|open| open.lose_socket(time::now())),
            };
            self.socket.set(Socket::open(
                &url,
                open.hello(&player.secret, &player.name),
                Rc::new(hear),
            ));
        }
        self.socket.write().take_if(|_| !open.connection.wants_socket());
        if let Some(socket) = &*self.socket.read() {
            open.take_messages().iter().for_each(|message| socket.send(message));
        }
    }

    /// With the skin that is on.
    pub(super) fn show_boards(self, known: &KnownMatch) {
        self.arena.show(known.games(), self.game.skin.get_untracked());
    }

    fn follow_boards(self, known: &mut KnownMatch) {
        let (stage, before) = (known.stage(), self.stage.get_untracked());
        if before != Some(stage) && matches!(stage, Stage::Lobby | Stage::Loading) {
            let Lineup { players, you, .. } = seats::lineup(known.status());
            self.arena.begin(players, known.games(), you);
            self.show_boards(known);
        }
        let is_audible = self.is_on_show();
        known
            .take_events()
            .into_iter()
            .for_each(|(side, it)| self.arena.hear(side, it, is_audible));
        if matches!(stage, Stage::Playing | Stage::Over(_)) {
            self.arena
                .follow(Scoreboard::of(known.games(), None), is_audible && stage == Stage::Playing);
        }
        self.arena.tally.set_if_new(known.tally());
        self.count.set_if_new(known.count());
        if before != Some(stage) {
            self.changed.notify();
        }
        self.catch_up_soon(known);
        self.finish(known);
    }

    /// It goes in turns, between which the page answers.
    fn catch_up_soon(self, known: &KnownMatch) {
        if known.can_catch_up()
            && !std::mem::replace(&mut self.announced.write().is_catching_up, true)
        {
            page::after(0, move || {
                self.announced.write().is_catching_up = false;
                self.play(|known| known.catch_up(&time::now));
            });
        }
    }

    fn finish(self, known: &KnownMatch) {
        let (Stage::Over(outcome), mut done) = (known.stage(), self.announced.write()) else {
            return;
        };
        if !std::mem::replace(&mut done.has_sounded, true) && self.is_on_show() {
            self.game.play_sound(result::sound(self.arena, outcome));
        }
        if !done.is_kept && known.keep(&mut self.shell.saves(), time::now() as i64) {
            done.is_kept = true;
            self.game.keep_played_skin(known.replay().unwrap_or_default(), self.arena.boards[0]);
            self.forget_unfinished(&known.status().code);
            storage::ask_to_persist();
            self.shell.announce(Event::MatchKept);
        }
    }

    fn update_views(self, open: &OnlineMatch) {
        let (now, known) = (time::now(), open.known.as_ref());
        let stage = known.map(KnownMatch::stage);
        self.showing.set_if_new(match (open.connection.ending(), stage) {
            (None | Some(Closing::Idle | Closing::Replaced), Some(Stage::Over(_))) => {
                Showing::Boards
            }
            (Some(why), _) => Showing::Message(Message::Closed(why)),
            (_, None) if open.connection.keeps_failing() => Showing::Message(Message::Unreachable),
            (_, None) => Showing::Message(Message::Connecting),
            (_, Some(Stage::Lobby)) => Showing::Lobby,
            (_, Some(_)) => Showing::Boards,
        });
        self.stage.set_if_new(stage);
        self.stop.set_if_new(open.stop(now));
        self.is_live.set_if_new(!open.connection.keeps_failing());
        self.is_out.set_if_new(known.is_some_and(KnownMatch::is_played_on_alone));
        if !known.is_some_and(KnownMatch::is_in_play) {
            self.is_leaving.set_if_new(false);
        }
        self.wants_rematch.set_if_new(open.wishes.rematch);
    }

    /// Gives the status before and the new one, if there is a new one. In most frames nothing is copied.
    fn update_status(self, open: &OnlineMatch) -> Option<(Option<Status>, Status)> {
        let latest = open.known.as_ref().map(KnownMatch::status);
        if self.status.read_untracked().as_ref() == latest {
            return None;
        }
        let before = std::mem::replace(&mut *self.status.write(), latest.cloned());
        Some((before, latest?.clone()))
    }

    fn follow_status(self, status: &Status, before: Option<Status>) {
        let own = status.you.and_then(|side| status.seats[side].as_ref());
        let has_scored =
            status.result.as_ref().zip(status.you).is_some_and(|(it, side)| it.scores[side] > 0);
        if let Some(loot) = own.and_then(|seat| seat.loot.as_deref()).filter(|_| has_scored)
            && !std::mem::replace(&mut self.announced.write().has_loot, true)
        {
            self.shell.announce(Event::MatchLoot(Some(loot)));
        }
        if status.phase == Phase::Playing
            && before.as_ref().is_none_or(|it| it.phase != Phase::Playing)
        {
            self.origin.set(None);
            let unfinished = own.map(|_| status.code.clone());
            self.shell
                .saves()
                .online_notes()
                .change(&mut |it| it.unfinished = unfinished.clone().or(it.unfinished.take()));
        }
        match (before, &status.rematch) {
            (None, _) => self.move_to_own_address(status),
            (Some(Status { rematch: None, .. }), Some(next)) => {
                self.go_to(Purpose::Play(status.code.clone()), next.clone())
            }
            _ => {}
        }
    }

    /// A group's pictures are on its own page, where only someone who has its code can go.
    fn move_to_own_address(self, status: &Status) {
        let (site, mut saves) = (&self.shell.site, self.shell.saves());
        let mut codes = site.group.iter().chain(saves.groups.get().iter().map(|group| &group.code));
        let group = codes.find(|code| status.group_tag == Some(group_tag(code))).cloned();
        drop(saves);
        match group.filter(|code| site.group.as_ref() != Some(code)) {
            Some(code) => {
                address::move_to(&online_address(&groups::link(&site.page, &code), &status.code))
            }
            None if self.shell.screen_argument(ONLINE).as_ref() == Some(&status.code) => {}
            None => Purpose::Play(status.code.clone()).open(self.shell),
        }
    }

    /// A stranger who never came is no reason to stop looking.
    fn give_up_on_match(self) {
        let code = self.open.write().take().map(|open| open.code().to_owned());
        self.forget_unfinished(&code.unwrap_or_default());
        self.forget_match();
        if let Some(search @ Purpose::Search(..)) = self.origin.get() {
            search.open(self.shell);
        }
    }

    fn forget_unfinished(self, code: &str) {
        self.shell
            .saves()
            .online_notes()
            .change(&mut |it| _ = it.unfinished.take_if(|it| it == code));
    }
}
