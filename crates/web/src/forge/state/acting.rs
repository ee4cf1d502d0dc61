//! Asking the backend for the warehouse and for changes to it, and taking its answers in.

use leptos::prelude::*;
use melonforge_forge::{Action, Outcome};
use wasm_bindgen_futures::spawn_local;

use super::{Access, Dialog, Forge, set_if_new};
use crate::browser::time;
use crate::forge::backend::{Backend, Trouble};
use crate::forge::rewards::Payout;
use crate::forge::text;
use crate::game::Cue;

impl Forge {
    /// Starts to fetch the warehouse, if it is on show and no action is about to change it.
    pub fn refresh_if_shown(self) {
        if self.shown.get_untracked() && !self.busy.get_untracked() {
            spawn_local(self.refresh());
        }
    }

    /// After a game. A warehouse that has been seen is fetched even out of sight, so that it opens with
    /// the loot in it, also offline.
    pub(super) fn catch_up(self) {
        if self.was_shown.get() || self.is_local() && self.was_fetched.get() {
            spawn_local(self.refresh());
        }
    }

    /// Fetches the warehouse before it is first opened. True if that has been done just now.
    pub async fn prefetch(self) -> bool {
        if self.was_fetched.get() {
            return false;
        }
        self.refresh().await;
        // It is asked for again when it is opened, which is soon enough to hear of a failure.
        if !self.was_shown.get() && *self.access.read_untracked() != Access::Open {
            self.access.set(Access::Loading);
        }
        self.access.read_untracked().has_stock()
    }

    pub(super) async fn refresh(self) {
        self.was_fetched.set(true);
        let (backend, revision) = (self.backend.get_value(), self.stock.read_untracked().revision);
        let snapshot = backend.fetch().await;
        if !backend.is_same_as(&self.backend.read_value()) {
            return;
        }
        let is_on_show = self.access.read_untracked().has_stock();
        let current = self.stock.read_untracked().revision;
        let access = match snapshot {
            // An action has overtaken it.
            Ok(snapshot)
                if is_on_show && current != revision && snapshot.stock.revision < current =>
            {
                return;
            }
            Ok(snapshot) if snapshot.now.is_some() || !is_on_show => {
                snapshot.now.inspect(|now| self.skew.set_value(now - time::now() as i64));
                set_if_new(self.tables, snapshot.tables);
                set_if_new(self.stock, snapshot.stock);
                if snapshot.now.is_some() { Access::Open } else { Access::ReadOnly }
            }
            Err(trouble) if !is_on_show || self.is_local() => Access::Missing(trouble),
            _ => Access::ReadOnly,
        };
        if access == Access::Open {
            self.take_down_locked_backdrop();
        }
        set_if_new(self.access, access);
        if let Backend::Local(local) = backend {
            local.take_news().inspect(|news| self.trouble.set(Some(news.clone())));
        }
    }

    /// After an import, a restore or a recovery, the one that is chosen may no longer have been won.
    fn take_down_locked_backdrop(self) {
        let (game, cleared) = (self.rewards.game, self.stock.read_untracked().cleared as usize);
        let (tables, chosen) = (self.tables.read_untracked(), game.backdrop.get_untracked().id);
        if tables.stages.iter().skip(cleared).any(|stage| stage.boss && stage.region == chosen) {
            game.choose_backdrop(Default::default());
        }
    }

    /// Shows what an action would use up, for the player to agree to.
    pub fn confirm(self, action: Action) {
        let Ok(plan) = untrack(|| self.preview(&action)) else { return };
        let stock = self.stock.read_untracked();
        let goes = plan.removed.iter().filter_map(|&id| stock.item(id).ok().cloned()).collect();
        if !self.busy.get_untracked() {
            self.dialog.set(Some(Dialog::Confirm { action, plan, goes }));
        }
    }

    /// Does an action, and shows what came of it.
    pub fn act(self, action: Action) {
        self.exclusively(async move || {
            let asked = self.dialog.get_untracked();
            let outcome = self.send(action.clone()).await;
            self.dialog.set(None);
            let Some(outcome) = outcome else { return };
            self.accept(&outcome).await;
            if matches!(action, Action::Claim) {
                self.mark_as_new(&outcome.gained);
            }
            if self.shown.get_untracked() {
                self.celebrate(&action, asked, outcome);
            }
        });
    }

    /// Runs `work`, unless other work is under way.
    pub fn exclusively(self, work: impl AsyncFnOnce() + 'static) {
        if !self.busy.get_untracked() {
            self.busy.set(true);
            self.trouble.set(None);
            spawn_local(async move {
                work().await;
                self.busy.set(false);
            });
        }
    }

    /// The screens do not show the outcome until it is [accepted](Self::accept). After a failure, they
    /// are brought up to date, since the page has evidently been wrong about something.
    pub async fn send(self, action: Action) -> Option<Outcome> {
        let answer = match self.backend.get_value() {
            Backend::Local(local) => local.perform(action).await,
            Backend::Remote(remote) => self.settle(remote.order(action)).await?,
        };
        if let Err(trouble) = &answer {
            self.tell(trouble.clone(), text::FORGE_NOT_DONE);
            spawn_local(self.refresh());
        }
        answer.ok()
    }

    pub async fn accept(self, outcome: &Outcome) {
        if !self.stock.write().apply(&outcome.change) {
            self.refresh().await;
        } else if let Backend::Remote(remote) = &*self.backend.read_value() {
            remote.remember(&self.stock.read_untracked());
        }
    }

    fn celebrate(self, action: &Action, asked: Option<Dialog>, outcome: Outcome) {
        match (action, asked) {
            (Action::Fuse(_) | Action::FuseAll(_), asked) => {
                let from =
                    if let Some(Dialog::Confirm { goes, .. }) = asked { goes } else { Vec::new() };
                let made = outcome.gained.items;
                // The panel stays with the group if it can fuse again, and else follows the result.
                if let (Action::Fuse(_), Some(first)) = (action, from.first()) {
                    let left = self
                        .stock
                        .read_untracked()
                        .members(&self.tables.read_untracked(), first.group());
                    let next = left.first().filter(|_| left.len() >= from.len());
                    self.selected.set(next.copied().or(made.first().map(|item| item.id)));
                }
                self.dialog.set(Some(Dialog::Fused { from, made, fusions: outcome.fusions }));
            }
            (Action::Claim, _) => {
                self.play(Cue::Coin);
                self.dialog.set(Some(Dialog::Loot(outcome.gained)));
            }
            (Action::Enhance(_), _) => self.play(Cue::Clang),
            (Action::Identify(_), _) => self.play(Cue::NewTier),
            (Action::Salvage(_) | Action::Collect, _) => self.play(Cue::Coin),
            _ => self.play(Cue::Drop),
        }
    }

    pub(super) fn pay_what_is_owed(self) {
        let owed = self.shell.saves().owed.get().clone();
        owed.into_iter().for_each(|(name, tally)| spawn_local(self.pay(name, tally)));
    }

    /// Pays for a game from the local save. If that fails it stays owed, and is tried again later.
    async fn pay(self, name: String, tally: String) {
        let (Backend::Local(local), Ok(tally)) =
            (self.backend.get_value(), serde_json::from_str(&tally))
        else {
            return;
        };
        match local.reward(name.clone(), tally).await {
            Ok(loot) => {
                if local.is_lasting() {
                    self.shell.saves().owed.change(&mut |owed| owed.retain(|debt| debt.0 != name));
                }
                if *self.rewards.payout.read_untracked() == Some(Payout::Pending) {
                    let json = loot.and_then(|loot| serde_json::to_string(&loot).ok());
                    self.rewards.settle(&name, Some(Payout::Paid(json.unwrap_or_default())));
                }
                self.catch_up();
            }
            Err(Trouble::Unreadable(_)) => {}
            Err(trouble) => self.trouble.set(Some(trouble)),
        }
    }
}
