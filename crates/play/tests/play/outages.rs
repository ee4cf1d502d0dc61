//! The queue of unsent games, against a server that is down, slow or wrong.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::task::{Context, Poll, Waker};

use melonforge_api::{Code, Window};
use melonforge_play::PlayedFor;
use melonforge_play::online::exchange::{Network, Patience, Reply, Request, exchange};
use melonforge_play::online::{Backoff, Failure, Next, Queue, Standing};
use melonforge_play::saves::{Saves, Unsent};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::browser::{Profile, exported};

const RANKED: Standing = Standing::Ranked(1, Window::Recent);
const START: i64 = 1_800_000_000_000;

/// A server that answers as it is told to, and after that takes every game.
#[derive(Default)]
struct Scripted {
    answers: RefCell<VecDeque<Result<Reply, Failure>>>,
    /// In ms since `START`.
    now: Cell<i64>,
    /// When each request came, and its body.
    heard: RefCell<Vec<(i64, String)>>,
    taken: RefCell<Vec<String>>,
}

impl Network for Scripted {
    async fn send(&self, request: &Request<'_>) -> Result<Reply, Failure> {
        let body = request.body.unwrap().1.to_owned();
        self.heard.borrow_mut().push((self.now.get(), body.clone()));
        self.answers.borrow_mut().pop_front().unwrap_or_else(|| {
            self.taken.borrow_mut().push(body);
            reply(201, "{}")
        })
    }

    async fn sleep(&self, milliseconds: i32) {
        self.now.set(self.now.get() + i64::from(milliseconds));
    }
}

impl Scripted {
    fn will_answer(&self, answers: impl IntoIterator<Item = Result<Reply, Failure>>) {
        self.answers.borrow_mut().extend(answers);
    }

    fn times(&self) -> Vec<i64> {
        self.heard.borrow().iter().map(|(at, _)| *at).collect()
    }
}

pub fn reply(status: u16, text: &str) -> Result<Reply, Failure> {
    Ok(Reply { status, retry_after: None, text: text.into() })
}

pub fn problem(code: Code) -> Result<Reply, Failure> {
    let problem =
        serde_json::json!({ "title": "", "status": code.status(), "code": code, "detail": "" });
    reply(code.status(), &problem.to_string())
}

pub fn finish<T>(future: impl Future<Output = T>) -> T {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => unreachable!("the scripted server never keeps anyone waiting"),
    }
}

struct Sender {
    saves: Saves,
    queue: Queue,
}

impl Sender {
    fn open(browser: &Profile) -> Self {
        Self { saves: browser.tab(), queue: Queue::default() }
    }

    fn finish_game(&mut self, name: &str) {
        let game = Unsent {
            replay: name.into(),
            score: 1,
            secret: "s".into(),
            refusal: None,
            played_for: PlayedFor::Shapes,
        };
        self.queue.add(&mut self.saves, game);
    }

    /// One round, as the page runs it.
    fn send(&mut self, server: &Scripted) {
        assert!(self.queue.begin_round(&mut self.saves));
        loop {
            match self.queue.next(&mut self.saves, START + server.now.get()) {
                Next::Send(game) => {
                    let (body, patience) = (Some(("", &*game.replay)), Patience::FOR_A_GAME);
                    let request = Request {
                        method: "POST",
                        url: "",
                        secret: None,
                        key: None,
                        body,
                        patience,
                    };
                    let outcome = finish(exchange(server, &request)).map(|_| RANKED);
                    self.queue.answer(&mut self.saves, START + server.now.get(), &game, outcome);
                }
                Next::Wait(milliseconds) => finish(server.sleep(milliseconds)),
                Next::Done => return,
            }
        }
    }

    fn queued(&mut self) -> Vec<String> {
        self.saves.outbox.get().games.iter().map(|game| game.replay.clone()).collect()
    }
}

#[test]
fn games_played_with_no_network_wait_through_a_reload_and_then_go_three_seconds_apart() {
    let (browser, server) = (Profile::default(), Scripted::default());
    let mut tab = Sender::open(&browser);
    for name in ["a", "b", "c"] {
        tab.finish_game(name);
        server.will_answer([Err(Failure::Unreachable)]);
        tab.send(&server);
        assert_eq!(tab.queue.standing(), Some(Standing::Failed(Failure::Unreachable)));
    }
    assert!(
        server.heard.borrow().iter().all(|(_, game)| game == "a"),
        "one failure stands for all"
    );
    let mut reloaded = Sender::open(&browser);
    reloaded.send(&server);
    assert_eq!(*server.taken.borrow(), ["a", "b", "c"]);
    assert_eq!(server.times(), [0, 3000, 6000, 9000, 12_000, 15_000]);
    assert!(reloaded.queued().is_empty() && reloaded.queue.failure().is_none());
}

#[test]
fn a_gateway_error_is_retried_once_by_itself() {
    let (mut tab, server) = (Sender::open(&Profile::default()), Scripted::default());
    server.will_answer([reply(504, "<h1>Timeout"), reply(502, "<h1>Bad Gateway")]);
    tab.finish_game("a");
    tab.send(&server);
    assert_eq!(tab.queue.standing(), Some(Standing::Failed(Failure::Status(502))));
    assert_eq!((server.times(), tab.queued()), (vec![0, 3000], vec!["a".into()]));
    tab.send(&server);
    assert_eq!((tab.queue.standing(), tab.queued()), (Some(RANKED), vec![]));
}

#[test]
fn retry_after_is_obeyed_unless_the_player_would_wait_too_long() {
    for (seconds, times) in [(8, vec![0, 8000]), (11, vec![0])] {
        let (mut tab, server) = (Sender::open(&Profile::default()), Scripted::default());
        server.will_answer([
            problem(Code::Busy).map(|it| Reply { retry_after: Some(seconds), ..it })
        ]);
        tab.finish_game("a");
        tab.send(&server);
        assert_eq!(server.times(), times);
    }
}

#[test]
fn a_game_that_is_refused_for_good_is_set_aside_and_holds_no_other_up() {
    let (browser, server) = (Profile::default(), Scripted::default());
    let mut tab = Sender::open(&browser);
    ["refused", "too new", "fresh"].iter().for_each(|name| tab.finish_game(name));
    server.will_answer([problem(Code::WrongPlayer), problem(Code::NewerReplay)]);
    tab.send(&server);
    assert_eq!(
        (tab.queue.standing(), tab.queued()),
        (Some(RANKED), vec!["refused".into(), "too new".into()])
    );

    // A server that is behind the page may catch up. A refusal stands until it is dismissed.
    let mut reloaded = Sender::open(&browser);
    reloaded.send(&server);
    let refused = reloaded.saves.outbox.get().games[0].clone();
    assert_eq!(
        (&*server.taken.borrow(), refused.refusal),
        (&vec!["fresh".into(), "too new".into()], Some(Code::WrongPlayer))
    );
    reloaded.queue.dismiss(&mut reloaded.saves, &refused);
    assert!(reloaded.queued().is_empty());
}

#[test]
fn a_card_gets_its_answer_although_another_tab_has_sent_its_game() {
    let (browser, server) = (Profile::default(), Scripted::default());
    let mut tab = Sender::open(&browser);
    tab.finish_game("a");
    assert!(!tab.queue.requeue_latest(&mut tab.saves));
    Sender::open(&browser).send(&server);
    assert!(tab.queue.requeue_latest(&mut tab.saves));
    tab.send(&server);
    assert!(tab.queue.standing() == Some(RANKED) && !tab.queue.requeue_latest(&mut tab.saves));
    assert_eq!(server.times(), [0, 3000]);
}

#[test]
fn a_clock_that_stands_still_or_goes_back_holds_nothing_up() {
    for later in [0, -86_400_000] {
        let Sender { mut saves, mut queue } = {
            let mut tab = Sender::open(&Profile::default());
            tab.finish_game("a");
            tab
        };
        saves.sent_at.change(&mut |at| *at = START);
        assert!(queue.begin_round(&mut saves) && !queue.begin_round(&mut saves));
        let steps = [(); 2].map(|()| queue.next(&mut saves, START + later));
        assert!(steps.iter().any(|step| matches!(step, Next::Send(_))), "{steps:?}");
    }
}

#[test]
fn games_go_to_the_devices_own_leaderboards_with_no_pause() {
    let saves = Profile::default().open(&exported(""));
    let (mut tab, device) = (Sender { saves, queue: Queue::default() }, Scripted::default());
    ["a", "b"].iter().for_each(|name| tab.finish_game(name));
    tab.send(&device);
    assert_eq!(device.times(), [0, 0]);
}

#[test]
fn tries_come_less_and_less_often_but_at_least_every_two_minutes() {
    let mut backoff = Backoff::default();
    assert_eq!([(); 6].map(|()| backoff.next_wait(10_000) / 1000), [10, 20, 40, 80, 120, 120]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_fails_in_two_tabs_every_game_arrives_in_the_end(
        acts in prop::collection::vec((0..2usize, 0..8u8), 0..40),
    ) {
        let (browser, server, mut played) = (Profile::default(), Scripted::default(), Vec::new());
        let mut tabs = [(); 2].map(|()| Sender::open(&browser));
        for (tab, act) in acts {
            match act {
                0 | 1 => {
                    played.push(format!("game {:02}", played.len()));
                    tabs[tab].finish_game(played.last().unwrap());
                }
                2 => tabs[tab] = Sender::open(&browser),
                3 => server.will_answer([Err(Failure::TooSlow)]),
                4 => server.will_answer([reply(500, ""), reply(422, "<html>")]),
                5 => server.will_answer([problem(Code::StorageUnavailable), problem(Code::TooSoon)]),
                _ => tabs[tab].send(&server),
            }
        }
        server.answers.borrow_mut().clear();
        tabs[0].send(&server);
        server.taken.borrow_mut().sort();
        prop_assert_eq!(&*server.taken.borrow(), &played);
        prop_assert!(server.times().is_sorted_by(|earlier, later| later - earlier >= 3000));
    }
}
