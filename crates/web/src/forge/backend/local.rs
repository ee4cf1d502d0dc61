//! A warehouse in this browser. Each change reads, decides and writes in one database transaction,
//! so two tabs take turns as two requests to a server do.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use melonforge_api::Code;
use melonforge_forge::{Action, Dice, GameTally, Loot, Outcome, SaveError, Tables, Warehouse};
use melonforge_play::saves::database_keys::FORGE_KEY;

use super::snapshot::Snapshot;
use super::trouble::Trouble;
use crate::browser::{database, random, storage, time};

type Change<T> = Box<dyn FnOnce(&mut Warehouse, &Tables, &mut Dice) -> T>;

#[derive(Clone, Default)]
pub struct Local(Rc<State>);

#[derive(Default)]
struct State {
    /// The save as this tab last saw it, which need not be parsed again if no other tab has changed it.
    known: RefCell<Option<(String, Warehouse)>>,
    /// Set for good if the database cannot be opened at first. `known` is then the only copy.
    in_memory: Cell<bool>,
    news: Cell<Option<Trouble>>,
}

impl Local {
    pub async fn fetch(&self) -> Result<Snapshot, Trouble> {
        let snapshot = |warehouse: &mut Warehouse, tables: &Tables, _: &mut Dice| {
            let now = time::now() as i64;
            warehouse.rewind_idle_clock(now);
            Snapshot { tables: tables.clone(), stock: warehouse.stock(), now: Some(now) }
        };
        self.change(Box::new(snapshot)).await
    }

    pub async fn perform(&self, action: Action) -> Result<Outcome, Trouble> {
        let now = time::now() as i64;
        let answer =
            self.change(Box::new(move |it, tables, dice| it.perform(tables, &action, now, dice)));
        answer.await?.map_err(|refusal| Code::from(refusal).into())
    }

    /// `None` if that game has been paid for already.
    pub async fn reward(&self, name: String, tally: GameTally) -> Result<Option<Loot>, Trouble> {
        self.change(Box::new(move |it, tables, dice| it.reward_once(tables, &name, tally, dice)))
            .await
    }

    pub async fn export(&self) -> Result<String, Trouble> {
        self.change(Box::new(|warehouse, _, _| warehouse.save())).await
    }

    pub async fn replace(&self, mut imported: Warehouse) -> Result<(), Trouble> {
        self.change(Box::new(move |warehouse, _, _| {
            imported.supersede(warehouse);
            *warehouse = imported;
        }))
        .await
    }

    /// Whether changes outlive the page.
    pub fn is_lasting(&self) -> bool {
        !self.0.in_memory.get()
    }

    /// What the player has not been told yet.
    pub fn take_news(&self) -> Option<Trouble> {
        self.0.news.take()
    }

    async fn change<T: 'static>(&self, change: Change<T>) -> Result<T, Trouble> {
        let (change, result) = (Rc::new(Cell::new(Some(change))), Rc::new(Cell::new(None)));
        let apply = {
            let (state, result) = (self.0.clone(), result.clone());
            move |stored| {
                let mut writes = Vec::new();
                result.set(change.take().map(|change| state.apply(stored, change, &mut writes)));
                if !writes.is_empty() {
                    storage::ask_to_persist();
                }
                writes.into_iter().map(|(key, text)| (key, Some(text.into()))).collect()
            }
        };
        if self.is_lasting() {
            let is_first = self.0.known.borrow().is_none();
            match (database::update(FORGE_KEY, apply.clone()).await, result.take()) {
                (Ok(()), Some(result)) => return result,
                (Err(_), None) if is_first => self.0.in_memory.set(true),
                (Err(_), None) if !self.is_lasting() => {}
                _ => return Err(Trouble::NotStored),
            }
            self.0.news.set(Some(Trouble::NoStorage));
        }
        let text = self.0.known.borrow().as_ref().map(|(text, _)| text.clone());
        apply(text);
        result.take().unwrap_or(Err(Trouble::NotStored))
    }
}

impl State {
    /// Runs `change` on the save that is `stored`, and adds what must be stored for it to `writes`.
    fn apply<T>(
        &self,
        stored: Option<String>,
        change: Change<T>,
        writes: &mut Vec<(String, String)>,
    ) -> Result<T, Trouble> {
        let tables = Tables::standard();
        let (mut text, mut warehouse) = self.open(&tables, stored, writes)?;
        let revision = warehouse.revision();
        let result = change(&mut warehouse, &tables, &mut Dice::new(random::nonce(), 0));
        if warehouse.revision() != revision {
            text = warehouse.save();
            writes.push((FORGE_KEY.into(), text.clone()));
        }
        self.known.replace(Some((text, warehouse)));
        Ok(result)
    }

    /// A newer release's save is left as it is. A damaged one is moved to a key of its own.
    fn open(
        &self,
        tables: &Tables,
        stored: Option<String>,
        writes: &mut Vec<(String, String)>,
    ) -> Result<(String, Warehouse), Trouble> {
        let afresh = || {
            let warehouse = Warehouse::new(tables);
            (warehouse.save(), warehouse)
        };
        let Some(text) = stored else { return Ok(afresh()) };
        if let Some(known) = self.known.take().filter(|(known, _)| *known == text) {
            return Ok(known);
        }
        match Warehouse::open(tables, &text) {
            Ok(warehouse) => Ok((text, warehouse)),
            Err(SaveError::Newer) => Err(Trouble::Unreadable(SaveError::Newer)),
            Err(_) => {
                let aside = format!("unreadable.{FORGE_KEY}.{}", time::now() as i64);
                let (save, warehouse) = afresh();
                writes.extend([(aside, text), (FORGE_KEY.into(), save.clone())]);
                self.news.set(Some(Trouble::SetAside));
                Ok((save, warehouse))
            }
        }
    }
}
