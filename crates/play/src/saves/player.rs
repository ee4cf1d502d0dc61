//! Who is playing, and who has played here before.

use melonforge_api::{is_secret, nickname};
use melonforge_game::PlayerId;
use serde::{Deserialize, Serialize};

use crate::saves::browser::Handle;
use crate::saves::merge::add_missing;
use crate::saves::record::Unusable;
use crate::saves::shared::Shared;
use crate::saves::site::Site;
use crate::saves::slot::Slot;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub secret: String,
    /// Empty until one is chosen.
    #[serde(default)]
    pub name: String,
    /// Whether the name was edited here and the server has yet to hear of it. That is not known of
    /// one from 1.0.0 or from a backup.
    name_unsent: Option<bool>,
    #[serde(default)]
    pub source: Source,
    /// True until they play, choose a name or open the forge. Until then they have nothing to lose.
    #[serde(default)]
    pub unused: bool,
}

/// How a player came to be this browser's, which decides whether they or the cookie give way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// Stored by 1.0.0, which had one player for all the servers on an origin.
    #[default]
    Inherited,
    /// Made up because storage was empty. The cookie may yet bring the real one back.
    Provisional,
    /// The cookie has been asked.
    Settled,
    /// Chosen with a recovery code or a backup, so the cookie gives way.
    Recovered,
}

impl Player {
    /// One whom the server knows by `name`.
    pub fn new(secret: String, name: &str, source: Source) -> Self {
        Self { name: chosen(name), ..Self::unnamed(secret, source) }
    }

    /// It tidies no name, which keeps Unicode's tables out of the page's first download.
    fn unnamed(secret: String, source: Source) -> Self {
        Self { secret, name: String::new(), name_unsent: Some(false), source, unused: false }
    }

    pub fn id(&self) -> PlayerId {
        PlayerId::from_secret(&self.secret)
    }

    pub fn has_unsent_name(&self) -> bool {
        self.name_unsent == Some(true)
    }

    /// As they come from a backup, whose name the server may long since have had, or a newer one.
    pub(crate) fn restored(self) -> Option<Self> {
        Self { name_unsent: None, ..self }.checked().ok()
    }

    fn checked(self) -> Result<Self, Unusable> {
        if is_secret(&self.secret) { Ok(self) } else { Err(Unusable::Damaged) }
    }
}

/// The default name is not a choice, and follows the reader's language.
fn chosen(name: &str) -> String {
    Some(nickname::tidy(name)).filter(|name| nickname::is_chosen(name)).unwrap_or_default()
}

pub struct Identity {
    current: Player,
    pub(crate) slot: Slot,
    /// Those who were replaced, the latest last. Their games are still sent as theirs.
    pub(crate) former: Shared<Vec<Player>>,
}

impl Identity {
    pub(crate) fn open(browser: &Handle, site: &Site) -> Self {
        let slot = Slot::new(browser, &site.player_key("player"));
        let earlier = site.first_release_key("player");
        let inherited = (earlier != slot.key).then(|| slot.beside(&earlier).read(Player::checked));
        let current = inherited.flatten().filter(|player| player.source == Source::Inherited);
        let current = current.unwrap_or_else(|| Player {
            unused: true,
            ..Player::unnamed(browser.new_secret(), Source::Provisional)
        });
        let former = Shared::open(browser, &site.player_key("former-players"));
        let mut identity = Self { current, slot, former };
        identity.get();
        identity
    }

    /// The player, after any change that another tab has made.
    pub fn get(&mut self) -> &Player {
        if self.slot.unsaved.is_none() {
            match self.slot.read(Player::checked) {
                Some(stored) => self.current = stored,
                None => _ = self.slot.write(&self.current),
            }
        }
        &self.current
    }

    /// The player with that id, be they the present one or a former one.
    pub fn find(&mut self, id: PlayerId) -> Option<Player> {
        let current = self.get().clone();
        [current].into_iter().chain(self.former()).find(|player| player.id() == id)
    }

    /// The latest first.
    pub fn former(&mut self) -> Vec<Player> {
        self.former.get().iter().rev().cloned().collect()
    }

    /// Notes that the player now has something to lose, and gives them.
    pub fn put_to_use(&mut self) -> &Player {
        self.change(&mut |player| player.unused = false);
        &self.current
    }

    /// Takes what the player has typed as their name. True if that is a change.
    pub fn rename(&mut self, typed: &str) -> bool {
        let name = chosen(typed);
        self.change(&mut |player| {
            if player.name != name {
                (player.name, player.name_unsent, player.unused) =
                    (name.clone(), Some(true), false);
            }
        })
    }

    /// The server has taken the name that `sent` had. An edit made since is still to be sent.
    pub fn name_was_sent(&mut self, sent: &Player) {
        self.change(&mut |player| {
            if (&player.secret, &player.name) == (&sent.secret, &sent.name) {
                player.name_unsent = Some(false);
            }
        });
    }

    /// Takes the name that the server has for `asked`, who may have been renamed on another device.
    /// An edit made here outranks it, and so does any name when the server does not know the player.
    pub fn hear_name(&mut self, asked: &Player, name: Option<&str>) {
        let theirs = name.map(chosen).unwrap_or_default();
        self.change(&mut |player| {
            // The answer is older than any change that has been made since it was asked for.
            if player.secret != asked.secret
                || player.name != asked.name
                || player.has_unsent_name()
            {
                return;
            }
            let has_never_heard =
                theirs.is_empty() && (name.is_none() || player.name_unsent.is_none());
            player.name_unsent = Some(has_never_heard && !player.name.is_empty());
            if !has_never_heard {
                player.name = theirs.clone();
            }
        });
    }

    /// Takes the news that the cookie holds `secret`. True if the cookie must be replaced.
    pub fn hear_cookie(&mut self, secret: &str) -> bool {
        let is_another = self.get().secret != secret;
        match self.current.source {
            Source::Provisional if is_another => {
                self.replace(Player::unnamed(secret.into(), Source::Settled));
            }
            Source::Provisional => _ = self.change(&mut |player| player.source = Source::Settled),
            Source::Recovered => return is_another,
            Source::Inherited | Source::Settled => {}
        }
        false
    }

    /// Keeps a player whom the cookie held until it was replaced, so that they are not lost with it.
    pub fn keep_as_former(&mut self, secret: &str, name: &str) {
        let player = Player::new(secret.into(), name, Source::Settled);
        if self.find(player.id()).is_none() {
            self.former.change(&mut |former| former.push(player.clone()));
        }
    }

    /// Plays as `player` from now on, by the user's own choice.
    pub fn recover(&mut self, player: Player) {
        // What this browser knows of them may hold a name that is still unsent.
        let known = self.find(player.id()).unwrap_or(player);
        self.replace(Player { source: Source::Recovered, ..known });
    }

    /// Keeps those of a backup who are not known here.
    pub(crate) fn restore_former(&mut self, mut players: Vec<Player>) {
        let current = self.get();
        players.retain(|player| !player.unused && player.secret != current.secret);
        self.former.change(&mut |former| add_missing(former, &players, |player| &player.secret));
    }

    fn replace(&mut self, new: Player) {
        let old = self.get().clone();
        self.former.change(&mut |former| {
            former.extend((!old.unused).then(|| old.clone()));
            former.retain(|player| player.secret != new.secret);
        });
        self.change(&mut |player| *player = new.clone());
    }

    /// True if anything changed.
    fn change(&mut self, change: &mut dyn FnMut(&mut Player)) -> bool {
        let before = self.get().clone();
        change(&mut self.current);
        if self.current != before {
            self.slot.write(&self.current);
        }
        self.current != before
    }
}
