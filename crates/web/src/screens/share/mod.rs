//! A finished game to pass on, as a picture and as a link.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::play;
use crate::app::{App, link_to};
use crate::art;
use crate::browser::{files, image, sharing};
use crate::live;
use crate::text::Phrase;
use crate::widgets::sheet;

pub fn screen(app: App) -> AnyView {
    let (mode, day, score) =
        app.read_shared(|game| (game.rules().mode, game.origin().day(), game.score()));
    let name = move || format!("melonforge-{score}.png");
    // A `data:` URL, which is the only kind that WeChat lets a long press save.
    let picture = RwSignal::new(String::new());
    live::effect(move || {
        let caption = app.text().kind_of_game(mode, day);
        app.costume.track();
        spawn_local(async move {
            let backdrop = app.spoils.backdrop.get_untracked().picture;
            let scenery = if backdrop.is_empty() { art::scenery_url(mode) } else { backdrop };
            let scenery = image::decode(&scenery).await;
            let url = play::portrait(app, scenery.as_ref(), &caption).await;
            picture.try_set(url.unwrap_or_default());
        });
    });
    let can_send = sharing::can_send_pictures();
    let ready = move || Some(picture.get_untracked()).filter(|url| !url.is_empty());
    let send = move |_| _ = ready().map(|url| sharing::send_picture(&name(), &url));
    let save = move |_| _ = ready().map(|url| files::save(&name(), &url));
    let body = view! {
        <div class="portrait"><img alt=app.say(|text| text.picture) src=live::text(move || picture.get()) /></div>
        <div class="ways">
            <button type="button" class="primary" hidden=!can_send on:click=send>{app.say(|text| text.send_picture)}</button>
            <button type="button" class=if can_send { "" } else { "primary" } on:click=save>{app.say(|text| text.save_picture)}</button>
            {link(app)}
        </div>
    };
    sheet(app, "share", |text| text.share, body.into_any())
}

fn link(app: App) -> impl IntoView {
    let (link, first_word): (_, Phrase) = match app.read_shared(link_to) {
        Ok(link) if link.starts_with("file:") => (link, |text| text.link_is_local),
        Ok(link) => (link, |text| text.link_help),
        Err(why_not) => (String::new(), why_not),
    };
    let (outcome, missing) = (RwSignal::new(None::<Phrase>), link.is_empty());
    let copy = move |_| {
        let copied = sharing::copy_from(".link input");
        outcome.set(Some(if copied { |text| text.copied } else { |text| text.copy_by_hand }));
    };
    view! {
        <div class="link" hidden=missing>
            <input type="text" readonly aria-label=app.say(|text| text.link) value=link />
            <button type="button" on:click=copy>{app.say(|text| text.copy_link)}</button>
        </div>
        <p class="help" role="status">{live::text(move || outcome.get().unwrap_or(first_word)(app.text()))}</p>
    }
}
