//! How features hear of the game and of each other. Whoever raises an event knows nothing of who listens.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::gamepad::PadInput;
use melonforge_skin::Pack;

use super::Shell;

pub enum Event<'a> {
    /// Something has happened to the player's own game.
    Game(&'a melonforge_play::Event),
    /// A server has taken a game. `loot` is as JSON, unless the server has withheld it, and so is the whole `receipt`.
    GameAccepted { replay: &'a str, receipt: &'a str, loot: Option<&'a str> },
    /// A server has refused a game for good.
    GameRefused { replay: &'a str },
    /// An online match on the screen has paid this loot, as JSON, which is `null` if it was withheld.
    /// With `None`, that match has been left.
    MatchLoot(Option<&'a str>),
    /// The player wants to watch a replay, or a link to one.
    WatchReplay(&'a str),
    /// The player wants to pass on the replay that this is.
    ShareReplay(&'a str),
    /// The player wants to play the kept match or challenge that has this id.
    PlayMatch(&'a str),
    /// Something was done on the first gamepad, or a later one. Unless a board takes it, it works the menus.
    Gamepad { number: usize, input: PadInput, is_taken: &'a Cell<bool> },
    /// The player wants a group that plays with the skin that has this id.
    PlayWithFriends(&'a str, &'a Rc<Pack>),
    /// The player wants a group, and has not said with which skin.
    MakeGroup,
    /// The player wants to make a skin.
    MakeSkin,
    /// The address has come to end in `#name=argument`.
    Link { name: &'a str, argument: &'a str },
    /// A screen has opened or closed, or has another argument.
    ScreensChanged,
    /// Another skin is on, or one of its pictures has arrived.
    SkinChanged,
    /// Someone else is playing, after a recovery, a restored backup or the cookie's answer.
    PlayerChanged,
    /// The server has the player's nickname, and their groups have been fetched from it.
    PlayerSynced,
    /// The settings may be others now.
    SettingsChanged,
    /// A fruit has been dropped on a board that is heard, be it the player's own game or not.
    FruitDropped,
    /// A match has been put among the last games.
    MatchKept,
    /// A game has been counted in the player's career, or the server has added to that.
    CareerChanged,
    /// A backup has been joined with what was stored.
    Restored,
    /// Another tab may have changed what is stored.
    StorageChanged,
    /// The network is back, or the page is in sight again, so what has failed is worth another try.
    MayBeOnline,
    /// The page has gone out of sight, which may be its last chance to run.
    Hidden,
    /// Every feature has been installed.
    Loaded,
}

pub(super) type Listener = &'static (dyn Fn(&Event) + Send + Sync);

impl Shell {
    /// For as long as the page lives.
    pub fn listen(self, listener: impl Fn(&Event) + Send + Sync + 'static) {
        self.add_listener(Box::leak(Box::new(listener)));
    }

    fn add_listener(self, listener: Listener) {
        self.added.write().listeners.push(listener);
    }

    /// Every listener has run when it returns. They may announce events themselves.
    pub fn announce(self, event: Event) {
        let listeners = self.added.read().listeners.clone();
        untrack(|| listeners.iter().for_each(|listener| listener(&event)));
    }
}
