//! What the online screen says while it has no match to show.

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_api::matches::Closing;
use melonforge_play::online::Failure;
use melonforge_play::online_match::OnlineMatch;

use super::{Message, Online, Purpose, text};
use crate::browser::{address, page};
use crate::game::arena::person_avatar;
use crate::shell::frame;
use crate::ui::art::Mood;
use crate::ui::{Icon, Phrase, button, icon_button, live, words};
use crate::versus::names::SETUP;

pub(super) fn view(online: Online, message: Message) -> AnyView {
    let (words, remedy) = content(online, message);
    let mood = if message == Message::Connecting { Mood::Calm } else { Mood::Worry };
    live::effect(|| page::focus_quietly(".waiting p"));
    let contents = view! {
        <div class="waiting" role="status">{person_avatar(1, mood)} <p tabindex="-1">{words.live()}</p> {remedy}</div>
    };
    let close = icon_button(Icon::Close, words::CLOSE, move || online.close());
    frame(online.shell, "online-message", contents.into_any(), close)
}

fn content(online: Online, message: Message) -> (Phrase, Option<AnyView>) {
    let shell = online.shell;
    let retry = || Some(button("", words::RETRY, move || online.reopen()));
    match (message, online.origin.get()) {
        (Message::Connecting, _) => (text::CONNECTING, None),
        (Message::Unreachable, _) => (text::UNREACHABLE, None),
        (Message::NoServer, _) => (text::NO_SERVER, None),
        (Message::NotInvited(Some(Failure::Problem(_, Code::RateLimited))), _) => {
            (text::TOO_MANY, retry())
        }
        (Message::NotInvited(Some(Failure::Problem(404 | 422, _))), _)
            if shell.group().is_some() =>
        {
            (text::NOT_IN_GROUP, None)
        }
        (Message::NotInvited(_), _) => (text::NO_ANSWER, retry()),
        // A reload comes back to this screen.
        (Message::Closed(Closing::OtherRelease), _) => {
            (text::OTHER_RELEASE, Some(button("primary", words::UPDATE, address::reload)))
        }
        (Message::Closed(Closing::UnknownMatch), Some(again @ Purpose::Invite(..))) => (
            text::NOBODY_CAME,
            Some(button("primary", text::INVITE_AGAIN, move || again.clone().open(shell))),
        ),
        (Message::Closed(Closing::UnknownMatch), origin) => {
            let start_over = move || {
                online.close();
                shell.open_screen(SETUP);
            };
            (
                if origin.is_some() { text::NO_REMATCH } else { text::UNKNOWN_MATCH },
                Some(button("primary", text::START_OWN, start_over)),
            )
        }
        (Message::Closed(_), _) => (
            text::OPEN_ELSEWHERE,
            Some(button("primary", words::PLAY_HERE, move || online.act(OnlineMatch::reconnect))),
        ),
    }
}
