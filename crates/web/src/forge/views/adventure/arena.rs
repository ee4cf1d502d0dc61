//! One stage's fight. The backend has decided it already, and its blows are played back here.

use leptos::prelude::*;
use melonforge_forge::action::Challenge;
use melonforge_forge::tables::Stage;
use melonforge_forge::{Action, Blow, Fight, Loot, Materials, Stats, Stock, Tables};

use crate::browser::page;
use crate::forge::state::Forge;
use crate::forge::text::{self, number};
use crate::forge::views::hero;
use crate::forge::views::parts::{button, capsules, picture, span};
use crate::forge::views::tiles::loot;
use crate::game::Cue;
use crate::ui::live;

/// A fight's blows share this many ms, within the limits for one blow.
const FIGHT_MS: i32 = 4000;
const BLOW_MS: (i32, i32) = (150, 420);

#[derive(Clone)]
struct Bout {
    stage: u32,
    fight: Fight,
    gained: Loot,
    /// How many blows have been shown. One more than there are means that it is over.
    shown: usize,
}

impl Bout {
    fn is_over(&self) -> bool {
        self.shown > self.fight.blows.len()
    }

    fn blow(&self) -> Option<Blow> {
        self.fight.blows.get(self.shown.checked_sub(1)?).copied()
    }

    fn damage_to(&self, hero: bool) -> u32 {
        let blows = self.fight.blows.iter().take(self.shown).filter(|blow| blow.by_hero != hero);
        blows.fold(0, |sum, blow| sum.saturating_add(blow.damage))
    }
}

#[derive(Clone, Copy)]
pub struct Arena {
    forge: Forge,
    /// `None` is the first that has not been cleared.
    chosen: RwSignal<Option<u32>>,
    bout: RwSignal<Option<Bout>>,
}

impl Arena {
    pub fn new(forge: Forge) -> Self {
        Self { forge, chosen: RwSignal::default(), bout: RwSignal::default() }
    }

    /// The stage on show. Reactive.
    pub fn stage(self, tables: &Tables, stock: &Stock) -> u32 {
        self.chosen.get().unwrap_or(stock.cleared + 1).min(tables.stages.len() as u32)
    }

    pub fn choose(self, stage: Option<u32>) {
        if !self.forge.busy.get_untracked() {
            self.bout.set(None);
            self.chosen.set(stage);
        }
    }

    /// The warehouse takes the result in only afterwards, so that nothing gives it away.
    fn fight(self, stage: u32) {
        let forge = self.forge;
        forge.exclusively(async move || {
            let Some(outcome) = forge.send(Action::Fight(Challenge { stage })).await else {
                return;
            };
            if let Some(fight) = outcome.fight.clone() {
                self.chosen.try_set(Some(stage));
                self.play(Bout { stage, fight, gained: outcome.gained.clone(), shown: 0 }).await;
            }
            forge.accept(&outcome).await;
        });
    }

    /// It stops early if it is skipped, or if the screen is left.
    async fn play(self, bout: Bout) {
        let pause = (FIGHT_MS / bout.fight.blows.len().max(1) as i32).clamp(BLOW_MS.0, BLOW_MS.1);
        let ending = if bout.fight.won { Cue::NewTier } else { Cue::End };
        self.bout.try_set(Some(bout));
        let advance = |bout: &mut Option<Bout>| {
            bout.as_mut().is_some_and(|bout| {
                bout.shown += 1;
                !bout.is_over()
            })
        };
        while self.bout.try_update(advance) == Some(true) {
            self.forge.play(Cue::Tap { speed: f32::MAX });
            page::sleep(pause).await;
        }
        if !self.bout.is_disposed() {
            self.forge.play(ending);
        }
    }

    fn skip(self) {
        self.bout
            .write()
            .iter_mut()
            .for_each(|bout| bout.shown = bout.shown.max(bout.fight.blows.len()));
    }

    pub fn view(self) -> impl IntoView {
        let forge = self.forge;
        let scene = move |tables: &Tables, stock: &Stock| {
            let number = self.stage(tables, stock);
            tables.stage(number).map(|stage| self.scene(tables, stock, number, stage)).into_any()
        };
        let verdict = move || {
            self.bout.read().as_ref().filter(|bout| bout.is_over()).map(|bout| verdict(forge, bout))
        };
        view! {
            <div class="panel duel">
                {forge.view(scene)}
                <div class="verdict" role="status">{live::view(verdict)}</div>
                {forge.view(move |tables, stock| self.controls(tables, stock))}
            </div>
        }
    }

    fn scene(self, tables: &Tables, stock: &Stock, number: u32, stage: &Stage) -> AnyView {
        let bout = self.bout.read();
        let bout = bout.as_ref();
        let (hero, monster) = bout.map_or_else(
            || (stock.hero(tables), stage.stats),
            |it| (it.fight.hero, it.fight.monster),
        );
        view! {
            <div class="arena">
                {picture("scenery", "scenes/", &stage.region)}
                <h2><small>{text::STAGE_NUMBER.fill(&[&number])}</small> " " {text::stage(number)}</h2>
                {fighter(true, text::HERO_NAME.get(), hero, hero::figure(tables, stock), bout)}
                {fighter(false, text::name(&stage.monster), monster, picture("figure", "monsters/", &stage.monster), bout)}
            </div>
        }
        .into_any()
    }

    fn controls(self, tables: &Tables, stock: &Stock) -> AnyView {
        let (number, is_open) = (self.stage(tables, stock), !self.forge.is_read_only());
        let Some(stage) = tables.stage(number) else { return ().into_any() };
        let is_new = number > stock.cleared;
        let playing = self.bout.read().as_ref().map(|bout| !bout.is_over());
        let has_next = stock.cleared < tables.stages.len() as u32;
        let press = match playing {
            Some(true) => button("", text::SKIP.get(), true, move || self.skip()),
            Some(false) if !is_new && has_next => {
                button("primary", text::NEXT_STAGE.get(), true, move || self.choose(None))
            }
            _ => button(
                "primary",
                if is_new { text::FIGHT.get() } else { text::FIGHT_AGAIN.get() },
                is_open,
                move || self.fight(number),
            ),
        };
        let bounty = is_new.then(|| view! { {span("", text::FIRST_WIN.get())} {capsules(stage.bounty, Materials::default())} });
        let outlook = view! { {odds(stock.hero(tables), stage.stats)} <span class="capsules small">{bounty}</span> };
        view! { <div class="duel-controls"><div>{outlook}</div> {press}</div> }.into_any()
    }
}

/// To the nearest 5%, which is all that a hundred trials can tell.
fn odds(hero: Stats, monster: Stats) -> Option<AnyView> {
    let odds = Fight::odds(hero, monster);
    let percent = match (odds + 2) / 5 * 5 {
        0 => "<5".into(),
        100 => ">95".into(),
        percent => percent.to_string(),
    };
    span(if odds >= 50 { "odds gain" } else { "odds loss" }, text::ODDS.fill(&[&percent]))
}

fn fighter(
    is_hero: bool,
    name: &str,
    stats: Stats,
    figure: AnyView,
    bout: Option<&Bout>,
) -> AnyView {
    let health = stats.health.saturating_sub(bout.map_or(0, |bout| bout.damage_to(is_hero)));
    let blow = bout.and_then(Bout::blow);
    let doing = match (blow, bout) {
        (Some(blow), _) if blow.by_hero == is_hero => " striking",
        (Some(_), _) => " struck",
        (None, Some(bout)) if bout.fight.won == is_hero => " winner",
        (None, Some(_)) => " loser",
        (None, None) => "",
    };
    // Only a change of name plays an animation again.
    let beat = if bout.is_some_and(|bout| bout.shown % 2 == 1) { " odd" } else { "" };
    let damage = blow.filter(|blow| blow.by_hero != is_hero).and_then(|blow| match blow.critical {
        true => {
            span("damage critical", format!("{} -{}", text::CRITICAL.get(), number(blow.damage)))
        }
        false => span("damage", format!("-{}", number(blow.damage))),
    });
    view! {
        <div class=[if is_hero { "fighter ours" } else { "fighter theirs" }, doing, beat].concat()>
            <div class="banner">
                <b>{name.to_owned()}</b>
                <progress aria-label=text::stat(melonforge_forge::Stat::Health) max=stats.health.to_string() value=health.to_string() />
                <span>{text::POWER.get()} " " {number(stats.power())}</span>
            </div>
            <div class="body">{figure}</div>
            {damage}
        </div>
    }
    .into_any()
}

fn verdict(forge: Forge, bout: &Bout) -> AnyView {
    let tables = forge.tables.read();
    if !bout.fight.won {
        return view! { <strong class="loss">{text::DEFEAT.get()}</strong> <p class="aside">{text::ADVICE.get()}</p> }.into_any();
    }
    let boss =
        tables.stage(bout.stage).filter(|stage| stage.boss && bout.gained != Loot::default());
    view! {
        <strong class="gain">{text::VICTORY.get()}</strong>
        {loot(forge, &bout.gained)}
        {boss.and_then(|stage| span("unlocked", text::NEW_BACKDROP.fill(&[&text::name(&stage.region)])))}
    }
    .into_any()
}
