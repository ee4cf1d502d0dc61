//! One game: its state, its inputs and its tick.

mod aiming;
mod collisions;
mod danger;
mod merging;
mod practice;
mod stones;
mod summary;

use melonforge_physics::{Body, Vec2, World, clamp};

use crate::board::{DROP_Y, HEIGHT, INSIDE, WIDTH};
use crate::event::{Ending, Event};
use crate::fruit::{Fruit, FruitId};
use crate::input::{Action, Input};
use crate::origin::Origin;
use crate::rules::Rules;
use crate::shapes::Shapes;
use crate::spawner::Spawner;
use crate::tier::Tier;
pub use aiming::Landing;
pub use stones::StoneCount;
use stones::Stones;
pub use summary::Summary;

/// Why the rules do not allow an input. A refused input changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The last drop was too recent.
    #[error("the drop cooldown is still running")]
    Cooldown,
    /// A coordinate is NaN or infinite.
    #[error("the position is not a finite number")]
    BadPosition,
    /// There is no loss to undo.
    #[error("the game has not been lost")]
    NotLost,
    /// There is no coin to pay with.
    #[error("there is no revive coin to spend")]
    NoCoin,
}

/// A game in either mode. Each method that changes it returns the events of that call.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    origin: Origin,
    shapes: Shapes,
    world: World,
    /// In the order of the world's bodies.
    fruits: Vec<Fruit>,
    fruits_made: u32,
    /// How many of each tier merging has made.
    merged: [u32; Tier::COUNT],
    spawner: Spawner,
    tick: u32,
    score: u32,
    coins: u32,
    drops: u32,
    /// The first tick that allows another drop.
    ready_at: u32,
    /// The tick and the x of the last drop.
    last_drop: (u32, f32),
    /// The tick of the last drop, revive, merge or stone's fall.
    active_at: u32,
    ending: Option<Ending>,
    /// Pairs of like fruit that merge in the next tick, unless one of them merges first.
    touching: Vec<[FruitId; 2]>,
    stones: Stones,
    inputs: Vec<Input>,
    is_legal: bool,
    events: Vec<Event>,
}

impl Game {
    /// An empty board with the built-in shapes.
    pub fn new(rules: Rules, origin: Origin) -> Self {
        Self::with_shapes(rules, origin, Shapes::built_in(rules.mode))
    }

    /// An empty board on which fruit collides by `shapes`.
    pub fn with_shapes(rules: Rules, origin: Origin, shapes: Shapes) -> Self {
        Self {
            rules,
            origin,
            shapes,
            world: World::new(rules.physics, INSIDE),
            fruits: Vec::new(),
            fruits_made: 0,
            merged: [0; Tier::COUNT],
            spawner: Spawner::new(origin.seed(), rules.spawn_weights),
            tick: 0,
            score: 0,
            coins: 0,
            drops: 0,
            ready_at: 0,
            last_drop: (0, WIDTH / 2.0),
            active_at: 0,
            ending: None,
            touching: Vec::new(),
            stones: Stones::new(origin.seed()),
            inputs: Vec::new(),
            is_legal: !rules.are_edited(),
            events: Vec::new(),
        }
    }

    /// Releases the held fruit at [`aim`](Self::aim)`(x)`.
    pub fn drop_at(&mut self, x: f32) -> Result<&[Event], Refusal> {
        self.check_open(x.is_finite())?;
        if self.cooldown() > 0 {
            return Err(Refusal::Cooldown);
        }
        self.accept(Action::drop_at(self.aim(x)));
        self.release(x);
        Ok(&self.events)
    }

    /// Spends a coin to go on after losing.
    pub fn revive(&mut self) -> Result<&[Event], Refusal> {
        self.check_revive()?;
        self.accept(Action::Revive);
        self.coins -= 1;
        self.ending = None;
        self.clear_danger();
        self.events.push(Event::Revived);
        Ok(&self.events)
    }

    /// Adds a fruit at rest, as near to `position` as the box allows. This is not play: from here
    /// on the game has no replay.
    pub fn place(&mut self, tier: Tier, position: Vec2) -> Result<FruitId, Refusal> {
        self.check_open(position.x.is_finite() && position.y.is_finite())?;
        let (low, high) = self.room_for(tier);
        let position =
            Vec2::new(clamp(position.x, low.x, high.x), clamp(position.y, -HEIGHT, high.y));
        self.is_legal = false;
        self.active_at = self.tick;
        Ok(self.add_fruit(tier, position, Vec2::ZERO).id)
    }

    /// Runs one tick, unless the game [is waiting](Self::is_waiting).
    pub fn step(&mut self) -> &[Event] {
        self.step_receiving(0)
    }

    /// The same for a tick in which stones arrive.
    pub(crate) fn step_receiving(&mut self, stones: u32) -> &[Event] {
        self.events.clear();
        if !self.is_waiting() {
            self.tick += 1;
            self.world.step();
            self.report_impacts();
            self.land_fruit();
            self.merge_touching_fruit();
            if let Some(rules) = self.rules.stones {
                self.run_stones(rules, stones);
            }
            let lost = self.run_danger_timers();
            if self.tick >= self.rules.max_ticks {
                self.end(Ending::TimeLimit);
            } else if lost {
                self.end(Ending::Lost);
            } else if self.hold_left() == Some(0) {
                self.release(self.last_drop.1);
            }
        }
        &self.events
    }

    /// Whether only an input can move the game on, because it is over or has been left alone.
    pub fn is_waiting(&self) -> bool {
        let idle = self.tick - self.active_at >= self.rules.idle_after && self.danger() == 0.0;
        idle && self.next_stone_in().is_none() || self.ending.is_some()
    }

    /// Whether [`revive`](Self::revive) would succeed.
    pub fn can_revive(&self) -> bool {
        self.check_revive().is_ok()
    }

    /// Every drop and revive that the player has made.
    pub(crate) fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub(crate) fn last_events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the game came about by legal play alone, under rules that have not been edited.
    pub fn is_legal(&self) -> bool {
        self.is_legal
    }

    /// A copy that holds nothing from which later fruit or stones could be told.
    pub(crate) fn without_its_future(&self) -> Self {
        Self {
            rules: Rules { longest_hold: None, max_ticks: u32::MAX, ..self.rules },
            origin: Origin::Free { seed: 0 },
            spawner: self.spawner.without_its_future(),
            stones: Stones::new(0),
            // Or each copy of the copy would cost more, the longer the game.
            inputs: Vec::new(),
            is_legal: false,
            ..self.clone()
        }
    }

    /// Where the seed came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The fruit and stones on the board with their bodies, oldest first.
    pub fn fruits(&self) -> impl ExactSizeIterator<Item = (&Fruit, &Body)> {
        self.fruits.iter().zip(self.world.bodies())
    }

    /// The largest fruit on the board, or the held one if there is none.
    pub fn largest(&self) -> Tier {
        self.fruits.iter().filter_map(Fruit::kind).max().unwrap_or(self.held())
    }

    /// The rules being played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shapes that fruit collides by.
    pub fn shapes(&self) -> &Shapes {
        &self.shapes
    }

    /// The fruit that the next drop releases. It touches nothing until then.
    pub fn held(&self) -> Tier {
        self.spawner.held
    }

    /// The fruit after that.
    pub fn next(&self) -> Tier {
        self.spawner.next
    }

    /// How many ticks remain until a drop is allowed.
    pub fn cooldown(&self) -> u32 {
        self.ready_at.saturating_sub(self.tick)
    }

    /// In how many ticks the held fruit drops by itself, if the format has it do so.
    pub fn hold_left(&self) -> Option<u32> {
        self.rules.longest_hold.map(|longest| longest.saturating_sub(self.tick - self.last_drop.0))
    }

    /// How many ticks have run.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The effort that simulating has taken, in the units of [`World::work`].
    pub fn work(&self) -> u64 {
        self.world.work()
    }

    /// How many fruit have been dropped.
    pub fn drops(&self) -> u32 {
        self.drops
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many fruit of each tier merging has made.
    pub fn merged(&self) -> [u32; Tier::COUNT] {
        self.merged
    }

    /// The revive coins in hand.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn check_open(&self, finite_position: bool) -> Result<(), Refusal> {
        match self.ending {
            Some(_) => Err(Refusal::Over),
            None if !finite_position => Err(Refusal::BadPosition),
            None => Ok(()),
        }
    }

    fn check_revive(&self) -> Result<(), Refusal> {
        match self.ending {
            None => Err(Refusal::NotLost),
            Some(Ending::Lost) if self.coins == 0 => Err(Refusal::NoCoin),
            Some(Ending::Lost) => Ok(()),
            Some(_) => Err(Refusal::Over),
        }
    }

    /// Records a legal input and starts its list of events.
    fn accept(&mut self, action: Action) {
        self.events.clear();
        self.active_at = self.tick;
        self.inputs.push(Input { tick: self.tick, action });
    }

    fn release(&mut self, x: f32) {
        let position = Vec2::new(self.aim(x), DROP_Y);
        let (tier, tick) = (self.spawner.take(), self.tick);
        let fruit = self.add_fruit(tier, position, Vec2::ZERO);
        fruit.dropped_at = Some(tick);
        let fruit = fruit.id;
        self.events.push(Event::Dropped { fruit, tier });
        (self.ready_at, self.last_drop) = (tick + self.rules.cooldown, (tick, position.x));
        self.drops += 1;
        if self.drops >= self.rules.max_drops {
            self.end(Ending::DropLimit);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.events.push(Event::Ended(ending));
    }

    fn add_fruit(&mut self, tier: Tier, position: Vec2, velocity: Vec2) -> &mut Fruit {
        let id = FruitId(self.fruits_made);
        self.fruits_made += 1;
        self.note_likes_touching(id, tier, position);
        let index = self.world.add(self.shapes.of(tier), position, velocity);
        self.fruits.push(Fruit::new(id, tier));
        &mut self.fruits[index]
    }

    fn remove_fruit(&mut self, index: usize) {
        self.fruits.remove(index);
        self.world.remove(index);
    }

    fn index_of(&self, id: FruitId) -> Option<usize> {
        self.fruits.binary_search_by_key(&id, |fruit| fruit.id).ok()
    }
}
