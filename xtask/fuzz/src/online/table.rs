//! One match as a server keeps it, with no database or network. Each change is checked.

use melonforge_api::matches::{
    Client, Command, Drop, MatchState, Phase, Play, Plays, Progress, Update, play_on,
};
use melonforge_game::{DELAY, Format, Match, Mode, PlayerId, Ruleset};

use super::promises;

pub const CODE: &str = "0123456789abcdef01234567";
/// Sockets for two players, a watcher, and the first player's second tab.
pub const SLOTS: usize = 4;
const INVITATION_MS: i64 = 20_000;
/// About one whole game. Costlier matches end as the server ends them.
const MOST_WORK: u64 = 5_000_000;

pub struct Table {
    state: MatchState,
    clients: [Option<Client>; SLOTS],
    sockets_opened: u64,
    drops: [Vec<Drop>; 2],
    /// As far as it has been judged.
    played: Option<Match>,
}

fn player(slot: usize) -> (PlayerId, String) {
    let name = ["Ann", "西瓜", "Cy"][slot % 3];
    (PlayerId::from_secret(name), name.into())
}

impl Table {
    pub fn new(mode: Mode, format: Format, is_reserved: bool) -> Self {
        let ruleset = Ruleset::present(mode, format);
        let state = match is_reserved {
            true => MatchState::reserved(ruleset, INVITATION_MS, [0, 1].map(player)),
            false => MatchState::open(ruleset, INVITATION_MS),
        };
        let (clients, sockets_opened, drops, played) = Default::default();
        Self { state, clients, sockets_opened, drops, played }
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn progress(&self) -> Progress {
        self.state.progress(Default::default())
    }

    /// With nothing played.
    pub fn boards(&self) -> Match {
        self.state.setup(None).start().expect("a setup can be started")
    }

    /// The side that a slot's socket plays.
    pub fn side_at(&self, slot: usize) -> Option<usize> {
        let client = self.clients[slot].as_ref()?;
        let side = self.state.side_of(client.player)?;
        (self.state.seats[side].as_ref()?.socket == Some(client.socket)).then_some(side)
    }

    /// What a slot's socket would be sent if it had had nothing yet.
    pub fn updates(&self, slot: usize) -> Vec<Update> {
        let Some(client) = &self.clients[slot] else { return Vec::new() };
        match self.state.status(CODE, &self.state.setup_text(None), client, self.state.time as i64)
        {
            Ok(status) => {
                let progress = self.state.progress(self.drops.clone());
                vec![Update::Status(status.into()), Update::Progress(progress)]
            }
            Err(why) => vec![Update::Closing(why)],
        }
    }

    pub fn connect(&mut self, slot: usize) {
        self.sockets_opened += 1;
        let (player, name) = player(slot);
        let client = Client { socket: self.sockets_opened, player, name };
        self.change(|state| state.connect(&client));
        self.clients[slot] = Some(client);
    }

    pub fn disconnect(&mut self, slot: usize) {
        if let Some(client) = self.clients[slot].take() {
            self.change(|state| state.disconnect(client.socket));
        }
    }

    /// False if it is refused, which closes the socket.
    pub fn say(&mut self, slot: usize, command: &Command) -> bool {
        let Some(client) = self.clients[slot].clone() else { return true };
        let (before, own_side) = (self.state.clone(), self.side_at(slot));
        let answer = self.state.obey(&client, command);
        match (answer, command) {
            (Ok(Some(side)), Command::Play(play)) => {
                assert_eq!(Some(side), own_side, "only its seat's socket plays a side");
                self.drops[side].extend(&play.drops);
            }
            (Ok(side), _) => assert_eq!(side, None),
            (Err(_), _) => {
                promises::only_the_socket_is_lost(before.clone(), &self.state, client.socket);
                self.clients[slot] = None;
            }
        }
        self.store(&before);
        self.updates(slot).iter().for_each(promises::can_be_sent);
        answer.is_ok()
    }

    /// If the sockets' server is not up, it is another that lets the time pass.
    pub fn wait(&mut self, ms: u64, is_up: bool) {
        let clients = self.clients.iter().flatten().filter(|_| is_up);
        let sockets: Vec<_> = clients.map(|client| client.socket).collect();
        self.change(|state| {
            state.advance_to(state.time + ms);
            sockets.iter().for_each(|&socket| state.confirm_presence(socket));
        });
    }

    /// Its sockets go without a word.
    pub fn restart(&mut self) {
        (self.clients, self.played) = Default::default();
        self.change(|state| state.disconnect_silent(8000));
    }

    /// As far as a slot may play, with a drop whenever `pause` more ticks than the cooldown have passed.
    pub fn fair_play(&self, slot: usize, pause: u32, spread: u32) -> Option<Play> {
        let side = self.side_at(slot).filter(|&side| self.state.is_playing(side))?;
        let (rules, Progress { clock, sides }) = (self.state.ruleset.rules()?, self.progress());
        let (from, other) = (sides[side].tick, &sides[1 - side]);
        let most = if other.done { rules.max_ticks } else { other.tick + DELAY };
        let tick = clock.min(most).min(rules.max_ticks).max(from);
        let (mut last, mut drops) = (self.drops[side].last().map(|drop| drop.0), Vec::new());
        for at in from..tick {
            if at >= last.unwrap_or(0) + rules.cooldown + pause && rules.allows_drop_at(at, last) {
                drops.push(Drop(at, (640 + (at + side as u32) * spread * 97 % 25_601) as u16));
                last = Some(at);
            }
        }
        Some(Play { tick, drops, done: false })
    }

    /// Unlike a server, it may look before anyone has stopped, and so tries more ways to split a match.
    pub fn judge(&mut self) {
        if self.state.phase() != Phase::Playing {
            return;
        }
        let (mut played, mut plays) =
            (self.played.take().unwrap_or_else(|| self.boards()), Plays::default());
        let sides = self.state.progress(self.drops.clone()).sides;
        (0..2).for_each(|side| plays.add(side, &sides[side]));
        let is_affordable = play_on(&mut played, &plays, MOST_WORK);
        played.forfeit(if is_affordable { self.state.forfeited } else { [true; 2] });
        promises::the_drops_were_made(&played, &self.drops);
        self.change(|state| state.finish(&played));
        let summary = played.summary();
        // A check's memory is limited, so these boards go before the replay's are made.
        self.played = Some(played).filter(|_| !summary.over);
        promises::the_result_is_proved(&self.state, &summary);
    }

    fn change(&mut self, change: impl FnOnce(&mut MatchState)) {
        let before = self.state.clone();
        change(&mut self.state);
        self.store(&before);
    }

    fn store(&mut self, before: &MatchState) {
        let seed = self.sockets_opened + self.state.time;
        self.state.start_if_ready(self.state.time as i64, || Some(seed));
        promises::can_be_stored(&self.state, &self.drops);
        promises::nothing_is_taken_back(before, &self.state);
    }
}
