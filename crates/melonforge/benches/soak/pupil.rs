//! One honest player, who sends again whatever was not answered, as the page does.

use std::thread::sleep;
use std::time::{Duration, Instant};

use melonforge_game::{Game, Mode};
use melonforge_testbed::{Client, Player, Reply, Run, finish};
use serde_json::{Value, json};

const GAMES: u32 = 4;
const CLICK: Duration = Duration::from_secs(4);
/// Before a second try. A game may not follow another sooner.
const PAUSE: Duration = Duration::from_secs(3);
const MOST_TRIES: usize = 40;

pub struct Pupil {
    player: Player,
    runs: Vec<Run>,
}

/// What a player was told.
#[derive(Default)]
pub struct Record {
    pub receipts: Vec<Value>,
    pub actions: usize,
    pub reads: usize,
    pub cut_off: usize,
    pub unavailable: usize,
    pub refusals: Vec<String>,
}

impl Pupil {
    pub fn new(number: usize) -> Self {
        let player = Player::named(&format!("Pupil {number}"));
        let play = |nonce: u32| {
            let mode = Mode::ALL[(number + nonce as usize) % 2];
            finish(&player, Game::new(mode.rules(), player.origin(nonce.into())))
        };
        Self { runs: (0..GAMES).map(play).collect(), player }
    }

    /// Clicks in the forge throughout. The whole school ends its games at the same moments, the worst case.
    pub fn play(&self, url: &str, time: Duration) -> Record {
        let (client, started) = (Client::of(url).as_player(&self.player), Instant::now());
        let (mut record, mut clicks) = (Record::default(), 0..);
        for (run, number) in self.runs.iter().zip(1..) {
            while started.elapsed() + 2 * CLICK < time * number / GAMES {
                let keyed = client.with("idempotency-key", &clicks.next().unwrap().to_string());
                let lock = json!({ "item": 1, "locked": record.actions % 2 == 0 }).to_string();
                let done = record.insist(|| keyed.try_send("POST", "/api/warehouse/lock", &lock));
                record.actions += usize::from(done.is_some());
                sleep(CLICK);
            }
            let receipt = record.insist(|| client.try_submit(run));
            record.receipts.extend(receipt);
            let board = record.insist(|| client.try_send("GET", "/api/boards/classic", ""));
            record.reads += usize::from(board.is_some());
            sleep(PAUSE);
        }
        record
    }

    /// How many of the things that were acknowledged are missing, changed, or there twice.
    pub fn audit(&self, client: &Client, record: &Record) -> usize {
        let warehouse = client.as_player(&self.player).warehouse();
        let is_whole = |(run, receipt): &(&Run, &Value)| {
            let (again, items) = (client.submit(run), warehouse["items"].as_array().unwrap());
            let has_loot =
                receipt["loot"]["items"].as_array().unwrap().iter().all(|it| items.contains(it));
            again.status == 200
                && again.json == **receipt
                && receipt["score"] == run.score
                && has_loot
        };
        let whole = self.runs.iter().zip(&record.receipts).filter(is_whole).count();
        let changes = warehouse["revision"].as_u64().unwrap() as usize;
        self.runs.len() - whole + changes.abs_diff(record.receipts.len() + record.actions)
    }
}

impl Record {
    /// Only a lost connection or a failing database is a reason to try again. Anything else is a refusal.
    fn insist(&mut self, send: impl Fn() -> Option<Reply>) -> Option<Value> {
        for _ in 0..MOST_TRIES {
            match send() {
                None => self.cut_off += 1,
                Some(Reply { status: 200 | 201, json, .. }) => return Some(json),
                Some(reply) if reply.json["code"] == "storage_unavailable" => self.unavailable += 1,
                Some(reply) => {
                    self.refusals.push(reply.json.to_string());
                    return None;
                }
            }
            sleep(PAUSE);
        }
        self.refusals.push("no answer".into());
        None
    }
}
