//! The notice bar: trouble that the player should know of, or else one offer.

use leptos::prelude::*;
use melonforge_play::navigation::Screen;
use melonforge_play::saves::Trouble;

use super::parts::{View, view_of};
use super::{Event, Shell, text};
use crate::browser::address;
use crate::ui::{self, Icon, Phrase, icon_button, live, words};

/// Whether it applies, which is reactive, and its view.
pub(super) type Offer = (Box<dyn Fn() -> bool + Send + Sync>, View);

impl Shell {
    /// Says what came of something that the player has tried. It goes when they go on to something else.
    pub fn notify(self, message: Phrase) {
        self.notice.set(Some(message));
        self.notice_place.set(Some(self.open_screens()));
    }

    pub(super) fn drop_outdated_notice(self, event: &Event) {
        let has_moved_on = |place: &Vec<Screen>| match event {
            Event::ScreensChanged => place != self.navigation.read().screens(),
            _ => matches!(event, Event::Game(melonforge_play::Event::Started)),
        };
        if self.notice_place.write().take_if(|place| has_moved_on(place)).is_some() {
            self.notice.set(None);
        }
    }

    /// Tells the player of any new trouble with what is stored.
    pub fn report_trouble(self) {
        let Some(trouble) = self.saves().take_news() else { return };
        self.notice_place.set(None);
        self.notice.set(Some(match trouble {
            Trouble::CannotSave => text::CANNOT_SAVE,
            Trouble::SetAside => text::SAVE_SET_ASIDE,
            Trouble::Newer => text::SAVE_IS_NEWER,
        }));
    }

    /// Of the offers that apply, the one that was added first is shown, and none during play.
    pub fn add_offer(
        self,
        applies: impl Fn() -> bool + Send + Sync + 'static,
        view: impl Fn() -> AnyView + Send + Sync + 'static,
    ) {
        self.added.write().offers.push((Box::new(applies), view_of(view)));
    }

    /// It outranks the others. A reload keeps the game in progress, but it is the player who chooses when.
    pub(super) fn add_update_offer(self) {
        let view = move || {
            let dismiss = Box::new(move || self.update_ready.set(false));
            let accept = (words::UPDATE, Box::new(address::reload) as _);
            ui::offer("update", text::UPDATE_READY, accept, Some(dismiss))
        };
        self.add_offer(move || self.update_ready.get(), view);
        self.added.write().offers.rotate_right(1);
    }
}

pub(super) fn view(shell: Shell, is_playing: Box<dyn Fn() -> bool + Send + Sync>) -> AnyView {
    let first_offer = live::steady(move || {
        let is_free = !is_playing() && !shell.is_covered() && shell.notice.get().is_none();
        let place = shell.added.read().offers.iter().position(|(applies, _)| applies());
        place.filter(|_| is_free).map_or(u32::MAX, |place| place as u32)
    });
    let offer = move || {
        let view = shell.added.read().offers.get(first_offer.get() as usize)?.1;
        Some(view())
    };
    let notice = move || shell.notice.get().map(|message| notice(shell, message));
    view! { <div role="status">{live::view(notice)} {live::view(offer)}</div> }.into_any()
}

/// It fades away by itself, since it may come up in mid-game.
fn notice(shell: Shell, message: Phrase) -> AnyView {
    view! {
        <div class="notice" on:animationend=move |_| shell.notice.set(None)>
            <p>{message.live()}</p>
            {icon_button(Icon::Close, words::DISMISS, move || shell.notice.set(None))}
        </div>
    }
    .into_any()
}
