//! The servers of a test of matches.

use melonforge_api::matches::MatchResult;
use melonforge_game::{Format, MatchSummary};
use melonforge_testbed::{Client, Contender, Engine, Player, Reply, match_replay, next_turn};

use crate::group_site::taking_skins;
use crate::site::Site;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relay {
    Sqlite,
    Postgres,
    TwoServers,
}

pub struct Venue {
    pub site: Site,
    /// Ann's and Bo's, which may be one.
    pub servers: [Client; 2],
}

impl Venue {
    pub fn new(relay: Relay) -> Self {
        let engine = if relay == Relay::Sqlite { Engine::Sqlite } else { Engine::Postgres };
        let site = Site::with(engine, taking_skins);
        let first = site.client.clone();
        let second =
            if relay == Relay::TwoServers { site.add_server(taking_skins) } else { first.clone() };
        Self { site, servers: [first, second] }
    }

    /// A new match between Ann and Bo, in its countdown, with its code.
    #[track_caller]
    pub fn start(&self, format: Format) -> (String, [Contender; 2]) {
        let code = self.servers[0].invite(format);
        let pair = Contender::pair(self.servers.each_ref(), &code);
        (code, pair)
    }

    /// A sprint that is over, in which both have scored.
    #[track_caller]
    pub fn finished(&self) -> (String, [Contender; 2]) {
        let (code, mut pair) = self.start(Format::Sprint);
        self.play(&mut pair, 6);
        pair.iter_mut().for_each(Contender::let_go);
        pair.iter().for_each(|it| _ = it.socket.result());
        (code, pair)
    }

    #[track_caller]
    pub fn view(&self, code: &str) -> Reply {
        self.servers[1].get(&format!("/api/matches/{code}"))
    }

    /// The clock goes in steps so long that they count against nobody, in any match.
    #[track_caller]
    pub fn play(&self, pair: &mut [Contender; 2], most_turns: usize) {
        for _ in 0..most_turns {
            self.site.wait(3000);
            if !next_turn(pair) {
                return;
            }
        }
    }
}

pub fn ann() -> Player {
    Player::named("Ann")
}

pub fn bo() -> Player {
    Player::named("Bo")
}

pub fn cy() -> Player {
    Player::named("Cy")
}

/// What playing the result's replay gives, which must be that result.
#[track_caller]
pub fn proved(result: &MatchResult) -> MatchSummary {
    let summary = match_replay(&result.replay).play().unwrap().summary();
    assert_eq!(
        (summary.over, summary.winner, summary.scores),
        (true, result.winner, result.scores)
    );
    summary
}
