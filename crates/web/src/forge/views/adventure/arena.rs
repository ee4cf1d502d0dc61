//! The stage on show, and its fight.

use leptos::prelude::*;
use melonforge_forge::tables::Stage;
use melonforge_forge::{Fight, Loot, Materials, Stats, Stock, Tables};

use crate::forge::state::{Bout, Forge};
use crate::forge::text::{self, number};
use crate::forge::views::hero;
use crate::forge::views::parts::{button, capsules, picture, span};
use crate::forge::views::tiles::loot;
use crate::ui::live;

#[derive(Clone, Copy)]
pub struct Arena {
    forge: Forge,
    /// `None` is the first that has not been cleared.
    chosen: RwSignal<Option<u32>>,
}

impl Arena {
    pub fn new(forge: Forge) -> Self {
        live::effect(move || {
            forge.bout.write().iter_mut().for_each(|it| it.was_seen = it.is_over())
        });
        Self { forge, chosen: RwSignal::default() }
    }

    /// The stage on show. Reactive.
    pub fn stage(self, tables: &Tables, stock: &Stock) -> u32 {
        let fought = self.forge.bout.read().as_ref().map(|bout| bout.stage);
        fought.or(self.chosen.get()).unwrap_or(stock.cleared + 1).min(tables.stages.len() as u32)
    }

    pub fn choose(self, stage: Option<u32>) {
        if self.forge.bout.read_untracked().as_ref().is_none_or(Bout::is_over) {
            self.forge.bout.set(None);
            self.chosen.set(stage);
        }
    }

    pub fn view(self) -> impl IntoView {
        let forge = self.forge;
        let scene = move |tables: &Tables, stock: &Stock| {
            let number = self.stage(tables, stock);
            tables.stage(number).map(|stage| self.scene(tables, stock, number, stage)).into_any()
        };
        let verdict = move || {
            self.forge
                .bout
                .read()
                .as_ref()
                .filter(|bout| bout.is_over())
                .map(|bout| verdict(forge, bout))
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
        let bout = self.forge.bout.read();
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
        let (forge, bout) = (self.forge, self.forge.bout.read());
        let playing = bout.as_ref().map(|bout| !bout.is_over());
        // A fight may end by itself just as a finger comes down on Skip.
        let is_unasked = bout.as_ref().is_some_and(|bout| !bout.was_skipped);
        let primary = if is_unasked { "primary sudden" } else { "primary" };
        let has_next = stock.cleared < tables.stages.len() as u32;
        let press = match playing {
            Some(true) => button("", text::SKIP.get(), true, move || forge.skip_fight()),
            Some(false) if !is_new && has_next => {
                button(primary, text::NEXT_STAGE.get(), true, move || self.choose(None))
            }
            _ => button(
                primary,
                if is_new { text::FIGHT.get() } else { text::FIGHT_AGAIN.get() },
                is_open,
                move || forge.fight(number),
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
        true => span(
            "damage outlined critical",
            format!("{} -{}", text::CRITICAL.get(), number(blow.damage)),
        ),
        false => span("damage outlined", format!("-{}", number(blow.damage))),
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
