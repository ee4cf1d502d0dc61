//! A stand-in for the service, with the habits that `docs/formats.md` lists.

use std::cell::Cell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use melonforge_api::BUILT_IN_SHAPES;
use melonforge_api::tinywebdb::{Account, Client, Form, Listing, Verdict, read_leaderboard};
use melonforge_game::{Dice, Format, Game, Mode, Origin, PlayerId, Replay, Ruleset};
use serde_json::Value;

pub const NOW: i64 = 1_800_000_000_000;
pub const MINUTE: i64 = 60_000;
/// Here a replay proves any score below this, so that tests need play no games.
pub const FALSE: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub enum Order {
    #[default]
    AsWritten,
    Reversed,
    /// Anew for each request.
    Shuffled,
}

#[derive(Default)]
pub struct Service {
    pub tags: Vec<(String, String)>,
    pub order: Order,
    /// In place of every reply.
    pub answer: Option<&'static str>,
    pub requests: Cell<u64>,
}

pub fn account() -> Account {
    Account { url: String::new(), user: "u".into(), secret: "s".into(), prefix: "dnw_".into() }
}

pub fn owned(nonce: u64) -> Origin {
    Origin::Owned { player: PlayerId::from_secret("someone"), nonce }
}

pub fn replay(mode: Mode, nonce: u64) -> String {
    Game::new(mode.rules(), owned(nonce)).replay().unwrap().to_string()
}

fn field(form: &Form, name: &str) -> String {
    form.iter().find(|(field, _)| *field == name).unwrap().1.clone()
}

impl Service {
    pub fn store(&mut self, tag: &str, value: &str) {
        self.tags.push((tag.into(), value.replace('\\', "").chars().take(10_000).collect()));
    }

    /// As the page does.
    pub fn write(&mut self, name: &str, score: u32, at: i64, replay: &str) {
        for form in account().write(name, score, replay, at, self.tags.len() as u64) {
            self.store(&field(&form, "tag"), &field(&form, "value"));
        }
    }

    /// As another game does, under a tag of the usual form.
    pub fn write_json(&mut self, at: i64, value: &Value) {
        self.write("", 1, at, "");
        let (tag, _) = self.tags.pop().unwrap();
        self.store(&tag, &value.to_string());
    }

    pub fn read_at(&self, mode: Mode, now: i64) -> Option<Listing> {
        let (mut reader, account) = (Reader { service: self, shown: None }, account());
        let outcome = pin!(read_leaderboard(
            &account,
            (Ruleset::present(mode, Format::Endless), BUILT_IN_SHAPES),
            now,
            &mut reader
        ))
        .poll(&mut Context::from_waker(Waker::noop()));
        (outcome == Poll::Ready(Ok(()))).then(|| reader.shown.unwrap())
    }

    pub fn read(&self, mode: Mode) -> Listing {
        self.read_at(mode, NOW).unwrap()
    }

    pub fn names(&self, mode: Mode) -> Vec<String> {
        self.read(mode).lines.into_iter().map(|line| line.entry.name).collect()
    }

    fn search(&self, form: &Form) -> String {
        let (text, first) = (field(form, "tag"), field(form, "no").parse::<usize>().unwrap());
        let mut found: Vec<_> = self.tags.iter().filter(|(tag, _)| tag.contains(&text)).collect();
        let mut dice = Dice::new(self.requests.replace(self.requests.get() + 1), 0);
        match self.order {
            Order::AsWritten => {}
            Order::Reversed => found.reverse(),
            Order::Shuffled => found.sort_by_cached_key(|_| dice.roll(u32::MAX)),
        }
        let quote = |text: &str| format!("\"{}\"", text.replace('"', "\\\"").replace('\'', "\\'"));
        let page = found.iter().skip(first - 1).take(100);
        let pairs: Vec<_> = page.map(|(tag, value)| [quote(tag), quote(value)].join(":")).collect();
        format!("{{{}}}", pairs.join(","))
    }
}

struct Reader<'a> {
    service: &'a Service,
    shown: Option<Listing>,
}

impl Client for Reader<'_> {
    type Error = ();
    const GARBLED: () = ();

    async fn post(&mut self, form: &Form) -> Result<String, ()> {
        Ok(self.service.answer.map_or_else(|| self.service.search(form), Into::into))
    }

    async fn judge(&mut self, _: &Replay, score: u32) -> Verdict {
        if score < FALSE { Verdict::Verified } else { Verdict::False }
    }

    fn show(&mut self, listing: Listing) -> bool {
        self.shown = Some(listing);
        true
    }
}
