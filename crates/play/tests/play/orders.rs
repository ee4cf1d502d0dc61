//! A forge action over a network that loses requests and replies.

use std::cell::{Cell, RefCell};

use melonforge_api::Code;
use melonforge_forge::action::{Enhance, Salvage};
use melonforge_forge::{Action, Dice, Tables, Warehouse};
use melonforge_play::online::exchange::{Network, Reply, Request};
use melonforge_play::online::{Failure, Order, Verdict};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::outages::{finish, problem, reply};

/// What becomes of one request.
#[derive(Clone, Copy, Debug)]
enum Fate {
    Answered,
    /// It arrives after all the others.
    Late,
    ReplyLost,
    /// It is carried out, and a proxy then answers 502.
    BadGateway,
    RateLimited,
}

/// A warehouse behind one `Idempotency-Key`, as the manual of the API describes it.
struct Server {
    warehouse: RefCell<Warehouse>,
    first: RefCell<Option<(String, Result<String, Code>)>>,
    fates: RefCell<Vec<Fate>>,
    late: Cell<Vec<String>>,
}

impl Server {
    fn with(fates: &[Fate]) -> Self {
        let warehouse = RefCell::new(Warehouse::new(&Tables::standard()));
        let fates = RefCell::new(fates.iter().rev().copied().collect());
        Self { warehouse, first: RefCell::default(), fates, late: Cell::default() }
    }

    fn answer(&self, body: &str) -> Result<Reply, Failure> {
        let mut first = self.first.borrow_mut();
        match first.get_or_insert_with(|| (body.into(), self.perform(body))) {
            (first, _) if first != body => problem(Code::KeyReused),
            (_, Ok(outcome)) => reply(200, outcome),
            (_, Err(code)) => problem(*code),
        }
    }

    fn perform(&self, body: &str) -> Result<String, Code> {
        let salvage = |_| serde_json::from_str::<Salvage>(body).map(Action::Salvage);
        let action = serde_json::from_str(body).map(Action::Enhance).or_else(salvage).unwrap();
        let (tables, mut warehouse) = (Tables::standard(), self.warehouse.borrow_mut());
        let outcome = warehouse.perform(&tables, &action, 0, &mut Dice::new(0, 0))?;
        Ok(serde_json::to_string(&outcome).unwrap())
    }

    /// How often it has acted, once every request has arrived.
    fn changes(&self) -> u64 {
        self.late.take().iter().for_each(|body| _ = self.answer(body));
        self.warehouse.borrow().revision()
    }
}

impl Network for Server {
    async fn send(&self, request: &Request<'_>) -> Result<Reply, Failure> {
        assert_eq!(request.key, Some("key"));
        let (body, fate) = (request.body.unwrap().1, self.fates.borrow_mut().pop());
        match fate.unwrap_or(Fate::Answered) {
            Fate::Answered => self.answer(body),
            Fate::Late => {
                self.late.set([self.late.take(), vec![body.into()]].concat());
                Err(Failure::TooSlow)
            }
            Fate::ReplyLost => self.answer(body).and(Err(Failure::Unreachable)),
            Fate::BadGateway => self.answer(body).and(reply(502, "<html>")),
            Fate::RateLimited => problem(Code::RateLimited),
        }
    }

    async fn sleep(&self, _: i32) {}
}

/// Tries until there is a verdict, and cancels before the try with that number.
fn settle(server: &Server, item: u32, cancel_at: usize) -> Verdict {
    let order = Order::new("/", "", "key".into(), Action::Enhance(Enhance { item, to: None }));
    let try_once = |number| {
        if number == cancel_at {
            order.cancel();
        }
        finish(order.try_to_settle(server)).ok()
    };
    (0..20).find_map(try_once).unwrap()
}

#[test]
fn only_an_answer_under_the_key_settles_an_action_that_may_have_arrived() {
    use Fate::*;
    let refused = |code: Code| Verdict::Refused(Failure::Problem(code.status(), code));
    assert_eq!(settle(&Server::with(&[RateLimited]), 1, 9), refused(Code::RateLimited));
    assert_eq!(settle(&Server::with(&[ReplyLost]), 999, 9), refused(Code::NoSuchItem));
    assert!(matches!(settle(&Server::with(&[ReplyLost, RateLimited]), 1, 9), Verdict::Done(_)));
    assert!(matches!(settle(&Server::with(&[BadGateway]), 1, 1), Verdict::Done(_)));
    assert_eq!(settle(&Server::with(&[Late]), 1, 1), Verdict::Cancelled);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_verdict_is_true_whatever_the_network_does(
        fates in prop::collection::vec(
            prop::sample::select(&[Fate::Answered, Fate::Late, Fate::ReplyLost, Fate::BadGateway, Fate::RateLimited][..]),
            0..8,
        ),
        cancel_at in 1..6usize,
    ) {
        let server = Server::with(&fates);
        let is_done = matches!(settle(&server, 1, cancel_at), Verdict::Done(_));
        prop_assert_eq!(server.changes(), u64::from(is_done));
    }
}
