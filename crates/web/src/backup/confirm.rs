//! What a backup holds and what restoring it will do, for the player to agree to.

use leptos::prelude::*;
use melonforge_game::Mode;

use super::file::{Backup, ForgeSummary};
use super::work::Work;
use super::{text, transfer};
use crate::browser::page;
use crate::shell::Shell;
use crate::ui::language::sentences;
use crate::ui::{Phrase, live, segment, words};

pub fn view(work: Work, backup: Backup) -> AnyView {
    let shell = work.shell;
    live::effect(|| page::focus_quietly(".backup h3"));
    // A server's forge is not in the file, so a local one is then only carried along.
    let forges = backup.own_forge.clone().zip(backup.forge.clone());
    let forges = forges.filter(|_| shell.site.server().is_none());
    let progress = |forge: &ForgeSummary| (forge.cleared, forge.revision);
    let is_further =
        forges.as_ref().is_some_and(|(ours, theirs)| progress(theirs) > progress(ours));
    let take_forge = StoredValue::new(is_further);
    let (at, facts, effect) = (backup.contents.at as f64, facts(&backup), effect(shell, &backup));
    let restore = move |_| {
        let (backup, take_forge) = (backup.clone(), take_forge.get_value());
        work.run(async move {
            transfer::restore(shell, &backup, take_forge).await?;
            work.picked.try_set(None);
            page::focus_quietly(".backup h2");
            Ok(text::RESTORED)
        });
    };
    let cancel = move |_| {
        work.picked.set(None);
        work.outcome.set(None);
        page::focus_quietly(".backup h2");
    };
    view! {
        <h3 tabindex="-1">
            {live::text(move || text::FROM.fill(&[&words::moment(at)]))}
        </h3>
        <dl class="tally">{facts}</dl>
        {forges.map(|forges| forge_choice(forges, take_forge))}
        <p class="help">{effect}</p>
        <div class="buttons pair">
            <button type="button" on:click=cancel>{words::CANCEL.live()}</button>
            <button type="button" class="primary" on:click=restore>{text::RESTORE.live()}</button>
        </div>
    }
    .into_any()
}

fn facts(backup: &Backup) -> Vec<AnyView> {
    let name = backup.contents.player().map(|player| player.name).unwrap_or_default();
    let best = Mode::ALL.map(|mode| backup.contents.best().of(mode)).into_iter().max();
    let fact = |label: Phrase, value: AnyView| {
        view! { <div><dt>{label.live()}</dt><dd><bdi>{value}</bdi></dd></div> }.into_any()
    };
    vec![
        fact(words::NICKNAME, live::text(move || words::shown_name(&name).to_owned()).into_any()),
        fact(words::BEST, best.unwrap_or(0).to_string().into_any()),
        fact(text::SKINS, backup.skins().count().to_string().into_any()),
    ]
}

fn effect(shell: Shell, backup: &Backup) -> live::Live<String> {
    let (site, own, contents) = (&shell.site, shell.stored_player(), &backup.contents);
    let is_another = contents.player().is_some_and(|player| player.secret != own.secret);
    let other_server =
        contents.site.server().filter(|&url| Some(url) != site.server()).map(String::from);
    let takes_player = contents.has_player_for(site);
    let replaces = takes_player && is_another && !own.unused && site.server().is_some();
    live::text(move || {
        let origin = match &other_server {
            Some(url) if takes_player => text::OTHER_SERVER.fill(&[url]),
            Some(_) => text::NEEDS_ITS_SERVER.get().into(),
            None => String::new(),
        };
        let replacing = if replaces { text::REPLACES_PLAYER } else { Phrase::NONE };
        sentences(&[text::ADDS.get(), replacing.get(), &origin])
    })
}

fn forge_choice(forges: (ForgeSummary, ForgeSummary), take: StoredValue<bool>) -> AnyView {
    let option = |is_theirs: bool, forge: ForgeSummary, label: Phrase| {
        let name = live::text(move || label.fill(&[&forge.items.len(), &forge.cleared]));
        let choose = Box::new(move || take.set_value(is_theirs));
        segment("forge", name, take.get_value() == is_theirs, choose)
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=text::FORGE.live()>
            {option(false, forges.0, text::OWN_FORGE)}
            {option(true, forges.1, text::ITS_FORGE)}
        </div>
    }
    .into_any()
}
