//! The shelf: start a new skin, or pick one to play or to edit.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use melonforge_skin::Pack;

use super::controls::{button, picker};
use crate::art::{self, Drawing, Mood, Outline};
use crate::link::{self, BUILT_IN};
use crate::studio::{Draft, Studio};
use crate::widgets::{Icon, icon};

/// How many of a skin's pictures its row shows.
const SAMPLES: usize = 5;

pub fn view(studio: Studio) -> impl IntoView {
    let own =
        move || studio.drafts.read().iter().map(|draft| own_row(studio, draft)).collect_view();
    let offered = link::offered_skins()
        .into_iter()
        .filter_map(|(id, pack)| Some(offered_row(studio, id, pack.parse().ok()?)));
    view! {
        <div class="shelf">
            <header>
                <h1 tabindex="-1">{studio.say(|text| text.title)}</h1>
                <p>{studio.say(|text| text.pitch)}</p>
                <div class="well">
                    {demonstration()}
                    {picker(studio, "primary", "image/*", (icon(Icon::Photo), studio.say(|text| text.choose_pictures)))}
                    <p>{studio.say(|text| text.drop_hint)} <br /> {studio.say(|text| text.privacy)}</p>
                </div>
            </header>
            <section>
                <div class="heading">
                    <h2>{studio.say(|text| text.skins)}</h2>
                    {picker(studio, "small", ".json,application/json", studio.say(|text| text.import))}
                </div>
                <ul>{own} {offered.collect_view()} {built_in_row(studio)}</ul>
            </section>
        </div>
    }
}

/// A snapshot, and what the studio makes of it.
fn demonstration() -> impl IntoView {
    let tier = Tier::ALL[7];
    let url = move |mood| Drawing::of(Mode::Tumble, tier).url(mood, Outline::Wide(5));
    view! {
        <div class="demonstration" aria-hidden="true">
            <img class="snapshot" alt="" src=url(Mood::Calm) />
            {icon(Icon::Right)}
            <img alt="" src=url(Mood::Joy) />
        </div>
    }
}

fn built_in_row(studio: Studio) -> AnyView {
    let url = |tier| Drawing::of(Mode::Classic, tier).url(Mood::Calm, Outline::Wide(8));
    let name = studio.say(|text| text.built_in).into_any();
    row(
        studio,
        BUILT_IN.into(),
        name,
        Tier::all().map(url),
        play_button(studio, BUILT_IN.into(), None),
    )
}

fn offered_row(studio: Studio, id: String, pack: Pack) -> AnyView {
    let pictures: Vec<_> = pack.tiers.iter().map(|art| art::url(&art.image)).collect();
    row(
        studio,
        id.clone(),
        pack.name.clone().into_any(),
        pictures.into_iter(),
        play_button(studio, id, Some(pack)),
    )
}

fn own_row(studio: Studio, draft: &Draft) -> AnyView {
    let (id, pictures) = (draft.id.clone(), draft.pictures.iter());
    let edit = button(
        "small",
        studio.say(|text| text.edit),
        || true,
        move || studio.open_editor(Some(id.clone())),
    );
    let play = draft.pack().map(|pack| play_button(studio, draft.id.clone(), Some(pack)));
    let pictures = pictures.filter_map(|picture| Some(picture.fitted.as_ref()?.image.clone()));
    row(studio, draft.id.clone(), draft.name.clone().into_any(), pictures, (edit, play).into_any())
}

fn play_button(studio: Studio, id: String, pack: Option<Pack>) -> AnyView {
    button("small", studio.say(|text| text.play), || true, move || Studio::play(&id, pack.as_ref()))
        .into_any()
}

fn row(
    studio: Studio,
    id: String,
    name: AnyView,
    pictures: impl Iterator<Item = String>,
    buttons: AnyView,
) -> AnyView {
    let is_worn = Memo::new(move |_| *studio.worn.read() == id);
    let pictures = pictures.take(SAMPLES).map(|url| view! { <img alt="" src=url /> });
    view! {
        <li class:worn=move || is_worn.get()>
            <div>
                <h3>{name}</h3>
                <span class="samples">{pictures.collect_view()}</span>
            </div>
            <em hidden=move || !is_worn.get()>{studio.say(|text| text.in_use)}</em>
            {buttons}
        </li>
    }
    .into_any()
}
