//! What a backup holds and what restoring it will do, for the player to agree to.

use leptos::prelude::*;
use melonforge_game::Mode;

use super::Screen;
use crate::app::{App, Backup, ForgeSummary};
use crate::browser::{page, time};
use crate::live;
use crate::text::{Catalogue, Phrase, fill, sentences};
use crate::widgets::segment;

pub fn view(screen: Screen, backup: Backup) -> AnyView {
    let app = screen.app;
    live::effect(|| page::focus_quietly(".backup h3"));
    // A server's forge is not in the file, so a local one is then only carried along.
    let forges = backup.own_forge.clone().zip(backup.forge.clone());
    let forges = forges.filter(|_| app.ranks.site().server().is_none());
    let progress = |forge: &ForgeSummary| (forge.cleared, forge.revision);
    let is_further =
        forges.as_ref().is_some_and(|(ours, theirs)| progress(theirs) > progress(ours));
    let take_forge = StoredValue::new(is_further);
    let (at, facts, effect) =
        (backup.contents.at as f64, facts(app, &backup), effect(app, &backup));
    let restore = move |_| {
        let (backup, take_forge) = (backup.clone(), take_forge.get_value());
        screen.run(async move {
            app.restore_backup(&backup, take_forge).await?;
            screen.picked.try_set(None);
            page::focus_quietly(".backup h2");
            Ok::<Phrase, _>(|text| text.backup.restored)
        });
    };
    let cancel = move |_| {
        screen.picked.set(None);
        screen.outcome.set(None);
        page::focus_quietly(".backup h2");
    };
    view! {
        <h3 tabindex="-1">
            {live::text(move || app.text().backup.from.join(&time::date_and_time(at, app.text().tag)))}
        </h3>
        <dl class="tally">{facts}</dl>
        {forges.map(|forges| forge_choice(app, forges, take_forge))}
        <p class="help">{effect}</p>
        <div class="buttons pair">
            <button type="button" on:click=cancel>{app.say(|text| text.ranks.cancel)}</button>
            <button type="button" class="primary" on:click=restore>{app.say(|text| text.backup.restore)}</button>
        </div>
    }
    .into_any()
}

fn facts(app: App, backup: &Backup) -> Vec<AnyView> {
    let name = backup.contents.player().map(|player| player.name).unwrap_or_default();
    let best = Mode::ALL.map(|mode| backup.contents.best().of(mode)).into_iter().max();
    let fact = |label: Phrase, value: String| {
        let value = move || {
            if value.is_empty() { app.text().ranks.default_name.into() } else { value.clone() }
        };
        view! { <div><dt>{app.say(label)}</dt><dd><bdi>{live::text(value)}</bdi></dd></div> }
            .into_any()
    };
    vec![
        fact(|text| text.ranks.nickname, name),
        fact(|text| text.best, best.unwrap_or(0).to_string()),
        fact(|text| text.backup.skins, backup.skins().count().to_string()),
    ]
}

fn effect(app: App, backup: &Backup) -> live::Live<String> {
    let (site, own, contents) = (app.ranks.site(), app.player(), &backup.contents);
    let is_another = contents.player().is_some_and(|player| player.secret != own.secret);
    let other_server =
        contents.site.server().filter(|&url| Some(url) != site.server()).map(String::from);
    let takes_player = contents.has_player_for(site);
    let replaces = takes_player && is_another && !own.unused && site.server().is_some();
    live::text(move || {
        let text = &app.text().backup;
        let origin = match &other_server {
            Some(url) if takes_player => text.other_server.join(url),
            Some(_) => text.needs_its_server.into(),
            None => String::new(),
        };
        sentences(&[text.adds, if replaces { text.replaces_player } else { "" }, &origin])
    })
}

fn forge_choice(
    app: App,
    forges: (ForgeSummary, ForgeSummary),
    take: StoredValue<bool>,
) -> AnyView {
    let option = |is_theirs: bool, forge: ForgeSummary, label: Phrase| {
        let words = move |text: &'static Catalogue| {
            fill(label(text), &[&forge.items.len(), &forge.cleared])
        };
        let choose = Box::new(move || take.set_value(is_theirs));
        segment(
            "forge",
            live::text(move || words(app.text())),
            take.get_value() == is_theirs,
            choose,
        )
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=app.say(|text| text.forge)>
            {option(false, forges.0, |text| text.backup.own_forge)}
            {option(true, forges.1, |text| text.backup.its_forge)}
        </div>
    }
    .into_any()
}
