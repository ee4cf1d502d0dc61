//! Joins a backup with what this browser has. Nothing that is here already is lost.

use std::collections::BTreeSet;

use melonforge_api::career::order_of;
use melonforge_game::Replay;

use super::Contents;
use crate::saves::career::{CAREER, StoredCareer, career_key};
use crate::saves::game::Stored;
use crate::saves::matches::MATCHES;
use crate::saves::merge::add_missing;
use crate::saves::settings::SkinChoice;
use crate::saves::{
    BESTS, Backdrop, KeptGame, Outbox, Player, RankedGame, Saves, Settings, Site, StoredOutbox,
    record,
};

impl Contents {
    /// Whether its player and their games can become those of `site`. A page with a server and one
    /// without have nothing of that in common. Two servers may be one that has moved.
    pub fn has_player_for(&self, site: &Site) -> bool {
        self.player().is_some() && self.site.server().is_some() == site.server().is_some()
    }

    /// Those that this release can read, with their keys.
    fn careers(&self) -> impl Iterator<Item = (&String, StoredCareer)> {
        let mut seen = BTreeSet::new();
        let records = self
            .local
            .iter()
            .filter(move |(key, _)| key.starts_with(CAREER) && seen.insert(key.clone()));
        records.filter_map(|(key, text)| {
            Some((key, record::parse(text).and_then(StoredCareer::checked).ok()?))
        })
    }

    /// The keys of the records that become `site`'s own, in place of being stored under their old names.
    fn moved_keys(&self, site: &Site) -> Vec<String> {
        let from = &self.site;
        let mut keys = vec![from.page_key("skin"), from.player_key("uncounted")];
        keys.extend(self.careers().map(|(key, _)| key.clone()));
        keys.extend(site.group.is_none().then(|| from.game_key(MATCHES)));
        if self.has_player_for(site) {
            keys.extend(["player", "former-players"].map(|name| from.player_key(name)));
            keys.extend(site.group.is_none().then(|| from.game_key("game")));
            keys.extend(
                from.server()
                    .iter()
                    .flat_map(|_| StoredOutbox::NAMES.map(|it| from.outbox_key(it))),
            );
        }
        keys
    }
}

impl Saves {
    /// Takes in all of a backup that belongs in `localStorage`. False if some of it could not be stored.
    pub fn restore(&mut self, backup: &Contents) -> bool {
        // The queue starts with the last games, and must not take the backup's, which its career has counted.
        self.start_queue();
        self.restore_choices(backup);
        self.restore_progress(backup);
        if backup.has_player_for(&self.site) {
            self.restore_player(backup);
        }
        self.restore_careers(backup);
        self.restore_other_pages(backup) && self.slots().iter().all(|slot| slot.unsaved.is_none())
    }

    fn restore_choices(&mut self, backup: &Contents) {
        if let Some(settings) = backup.record::<Settings>("settings") {
            self.settings.change(&mut |ours| *ours = settings.clone());
        }
        if let Some(backdrop) = backup.record::<Backdrop>(&backup.site.player_key("backdrop")) {
            self.backdrop.change(&mut |ours| *ours = backdrop.clone());
        }
        if let Some(skin) = backup.record::<SkinChoice>(&backup.site.page_key("skin")) {
            self.skin.write(&skin);
        }
    }

    fn restore_progress(&mut self, backup: &Contents) {
        for (best, key) in self.best.iter_mut().zip(BESTS) {
            best.add(backup.record(key).unwrap_or_default());
        }
        self.found.add(backup.record("found").unwrap_or_default());
        self.history.restore(&backup.record::<Vec<_>>("history").unwrap_or_default());
        if self.site.group.is_none() {
            let key = backup.site.game_key(MATCHES);
            self.matches.restore(&backup.record::<Vec<_>>(&key).unwrap_or_default());
        }
        let ranked: Vec<RankedGame> = backup.record("boards").unwrap_or_default();
        self.device_games.change(&mut |ours| {
            add_missing(ours, &ranked, |game| &game.replay);
            let order = order_of(ours.len(), &|a, b| ours[a].at.cmp(&ours[b].at));
            *ours = order.into_iter().map(|place| ours[place].clone()).collect();
        });
        // The forge remembers which games it has paid for.
        let owed: Vec<(String, String)> = backup.record("owed").unwrap_or_default();
        self.owed.change(&mut |ours| add_missing(ours, &owed, |(name, _)| name));
    }

    fn restore_player(&mut self, backup: &Contents) {
        let from = &backup.site;
        backup.player().into_iter().for_each(|player| self.identity.recover(player));
        let former = backup.record::<Vec<Player>>(&from.player_key("former-players"));
        self.identity
            .restore_former(former.into_iter().flatten().filter_map(Player::restored).collect());
        // TinyWebDB accounts are other boards, not one that has moved.
        if from.server().is_some() || from.backend == self.site.backend {
            for name in StoredOutbox::NAMES {
                let unsent: Outbox = backup.record(&from.outbox_key(name)).unwrap_or_default();
                self.outbox.change(&mut |ours| {
                    add_missing(&mut ours.games, &unsent.games, |game| &game.replay)
                });
            }
        }
        if let Some(game) = backup.record::<Stored>(&from.game_key("game"))
            && self.site.group.is_none()
            && self.game.stored().is_none()
            && !self.has_finished(&game)
        {
            self.game.slot.write(&game);
        }
    }

    /// That of the backup's player goes to whoever is playing now, and any other to its own player.
    fn restore_careers(&mut self, backup: &Contents) {
        let theirs = backup.player().map(|player| career_key(&backup.site, &player));
        let ours = career_key(&self.site, self.identity.get());
        for (key, StoredCareer { career, mut counted, .. }) in backup.careers() {
            let key = if theirs.as_ref() == Some(key) { &ours } else { key };
            self.change_career(key, |stored| {
                stored.career.join(career);
                add_missing(&mut counted, &stored.counted, |mark| mark);
                stored.counted = counted;
            });
        }
        let waiting: Vec<KeptGame> =
            backup.record(&backup.site.player_key("uncounted")).unwrap_or_default();
        self.uncounted.change(&mut |ours| add_missing(ours, &waiting, |game| &game.replay));
    }

    fn has_finished(&mut self, game: &Stored) -> bool {
        let origin = |text: &str| text.parse().ok().map(|replay: Replay| replay.origin);
        let wanted = origin(&game.replay);
        self.history.games().iter().any(|kept| origin(&kept.replay) == wanted)
    }

    /// The records of other pages on the origin, and those that this release cannot read, go only
    /// where there is nothing yet.
    fn restore_other_pages(&mut self, backup: &Contents) -> bool {
        let mut skipped = BTreeSet::new();
        skipped.extend(backup.moved_keys(&self.site));
        skipped.extend(["player", "former-players"].map(|name| self.site.player_key(name)));
        skipped.insert(self.site.game_key("tab"));
        skipped.extend(self.site.group.is_none().then(|| self.site.game_key("game")));
        let browser = &self.skin.browser;
        let mut others = backup.local.iter().filter(|(key, _)| !skipped.contains(key));
        others.all(|(key, text)| match browser.get(key) {
            Ok(None) => browser.set(key, text).is_ok(),
            stored => stored.is_ok(),
        })
    }
}
