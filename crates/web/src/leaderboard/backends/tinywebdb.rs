//! A TinyWebDB account. What its rows mean is in `melonforge_api::tinywebdb`.

use melonforge_api::tinywebdb::{self, Account, Client, Entry, Form, Verdict};
use melonforge_game::Replay;
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::{Patience, Request, exchange};
use melonforge_play::saves::Player;

use super::replay_checker;
use crate::browser::http::{self, Fetch};
use crate::browser::worker::Worker;
use crate::browser::{page, random, time};
use crate::game::LeaderboardChoice;
use crate::leaderboard::listing::{Line, Listing, Owner, Proof, Source};

/// The pause between a leaderboard's searches, in ms. The service answers 503 when it is asked too often.
const SEARCH_PAUSE: i32 = 300;
/// After a 503 that pause is doubled, up to this.
const LONGEST_SEARCH_PAUSE: i32 = 5000;

pub async fn write(account: &Account, name: &str, score: u32, replay: &str) -> Result<(), Failure> {
    let forms = account.write(name, score, replay, time::now() as i64, random::nonce());
    for (number, form) in forms.iter().enumerate() {
        if number > 0 {
            page::sleep(Patience::FOR_A_GAME.pause).await;
        }
        // The service's own errors come with a 200, and so does a hotel's sign-in page.
        if !tinywebdb::is_success(&post(account, form, Patience::FOR_A_GAME.pause).await?) {
            return Err(Failure::Garbled);
        }
    }
    Ok(())
}

/// Reads a leaderboard and checks its rows. `show` is given each state of it, and says whether more are wanted.
pub async fn read(
    account: &Account,
    choice: &LeaderboardChoice,
    player: &Player,
    show: &dyn Fn(Listing) -> bool,
) -> Result<(), Failure> {
    let mut reader = Reader { account, player, show, pause: 0, worker: None };
    let which = (choice.ruleset(), choice.shapes.as_str());
    tinywebdb::read_leaderboard(account, which, time::now() as i64, &mut reader).await
}

struct Reader<'a> {
    account: &'a Account,
    player: &'a Player,
    show: &'a dyn Fn(Listing) -> bool,
    /// Before the next search.
    pause: i32,
    worker: Option<Worker>,
}

impl Client for Reader<'_> {
    type Error = Failure;
    const GARBLED: Failure = Failure::Garbled;

    async fn post(&mut self, form: &Form) -> Result<String, Failure> {
        loop {
            page::sleep(self.pause).await;
            self.pause = self.pause.max(SEARCH_PAUSE);
            match post(self.account, form, Patience::QUICK.pause).await {
                Err(Failure::Status(503)) if self.pause < LONGEST_SEARCH_PAUSE => self.pause *= 2,
                reply => return reply,
            }
        }
    }

    async fn judge(&mut self, replay: &Replay, score: u32) -> Verdict {
        replay_checker::verdict(&mut self.worker, replay, score).await
    }

    fn show(&mut self, found: tinywebdb::Listing) -> bool {
        let own = own_places(&found.lines, self.player);
        let line = |(place, tinywebdb::Line { rank, entry })| {
            let Entry { name, score, at, replay, verdict } = entry;
            let game = replay.map_or(Source::Nowhere, |replay| Source::Here(replay.to_string()));
            let proof = verdict.map_or(Proof::Checking, Proof::Checked);
            let owner = Owner::of(own.contains(&place), own.last() == Some(&place));
            Line { rank, name, score, at, owner, game, proof }
        };
        let lines = found.lines.into_iter().enumerate().map(line).collect();
        (self.show)(Listing { lines, is_partial: found.is_partial, ..Listing::default() })
    }
}

/// A line for each of the player's games, with the latest last. Anyone can copy a game, so of its
/// lines the one with their own name is preferred.
fn own_places(lines: &[tinywebdb::Line], player: &Player) -> Vec<usize> {
    let (id, name) = (player.id(), melonforge_api::nickname::tidy(&player.name));
    let own_run = |place: usize| {
        let Entry { replay, verdict, .. } = &lines[place].entry;
        let run = replay.as_ref().and_then(|replay| replay.origin.run());
        run.filter(|(owner, _)| *owner == id && *verdict == Some(Verdict::Verified))
    };
    let preference = |place: usize| (lines[place].entry.name == name, lines[place].entry.at, place);
    let own = || (0..lines.len()).filter(|&place| own_run(place).is_some());
    let has_better = |place| {
        own().any(|other| own_run(other) == own_run(place) && preference(other) > preference(place))
    };
    let latest = own().max_by_key(|&place| preference(place));
    own().filter(|&place| Some(place) != latest && !has_better(place)).chain(latest).collect()
}

/// A form with no other header is a request that needs no CORS preflight.
async fn post(account: &Account, form: &Form, pause: i32) -> Result<String, Failure> {
    let body = Some(("application/x-www-form-urlencoded", &*http::form(form)));
    let (url, patience) = (&account.url, Patience { pause, ..Patience::QUICK });
    exchange(&Fetch, &Request { method: "POST", url, secret: None, key: None, body, patience })
        .await
}
