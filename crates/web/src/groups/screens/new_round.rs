//! The owner's form for another round, in which the skin can be replaced.

use leptos::prelude::*;
use melonforge_api::groups::NewRound;
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;

use super::form::Form;
use super::skin_choice::SkinChoice;
use super::text;
use crate::game::BUILT_IN;
use crate::groups::names::NEW_ROUND;
use crate::groups::state::Groups;
use crate::shell::{Server, sheet};
use crate::ui::language::sentences;
use crate::ui::{Phrase, live};

pub fn screen(groups: Groups) -> AnyView {
    let Some(group) = groups.group.get_untracked() else { return ().into_any() };
    // A group's own skin goes by its code.
    let present = group.skin.map_or(BUILT_IN, |_| groups.code());
    let form = Form::open(groups.shell, NEW_ROUND, group.mode, present);
    let (skins, round) = (SkinChoice::open(groups, form), group.round + 1);
    // It may have been started in another tab, or by a request whose reply was lost.
    live::effect(move || {
        if groups.group.read().as_ref().is_some_and(|group| groups.time_left(group) > 0) {
            groups.shell.close_screen(NEW_ROUND);
        }
    });
    let uploads = move || skins.has_pictures() && form.answers.read().skin != groups.code();
    let small_print = move || {
        sentences(&[
            text::SAME_LINK.get(),
            if uploads() { text::WHO_SEES_PICTURES.get() } else { "" },
        ])
    };
    let send = move || {
        let uploads = untrack(uploads);
        let (days, drop_skin) =
            (form.answers.read_untracked().days, !untrack(|| skins.has_pictures()));
        form.status.run(if uploads { text::SKIN_IS_KEPT } else { Phrase::NONE }, async move {
            let pack = if uploads { skins.upload().await? } else { None };
            start(groups, NewRound { round, days, pack, drop_skin }).await
        });
    };
    let fields = (skins.field(), form.length_field()).into_any();
    sheet(
        groups.shell,
        NEW_ROUND,
        text::ANOTHER_ROUND,
        form.view(fields, live::text(small_print), text::START_ROUND, send),
    )
}

async fn start(groups: Groups, round: NewRound) -> Result<Phrase, Failure> {
    let path = ["groups/", groups.code(), "/rounds"].concat();
    let reply =
        groups.shell.call_server("POST", &path, Server::body(&round), Patience::FOR_A_SKIN).await;
    groups.refresh().await;
    reply.map(|_| Phrase::NONE)
}
