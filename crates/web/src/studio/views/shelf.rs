//! The shelf: start a new skin, or pick one to play or to edit.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use melonforge_skin::Pack;

use super::controls::{button, picker};
use crate::game::{BUILT_IN, picture_url};
use crate::studio::draft::Draft;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, icon, paste_field};

/// How many of a skin's pictures its row shows.
const SAMPLES: usize = 5;

pub fn view(studio: Studio) -> impl IntoView {
    let own =
        move || studio.drafts.read().iter().map(|draft| own_row(studio, draft)).collect_view();
    let offers = studio.game.offered_skins.iter();
    let offered =
        offers.map(|skin| offered_row(studio, skin.id.clone(), skin.pack.clone())).collect_view();
    view! {
        <div class="shelf">
            <header>
                <h1 class="outlined" tabindex="-1">{text::TITLE.live()}</h1>
                <p>{text::PITCH.live()}</p>
                <div class="well">
                    {demonstration()}
                    {picker(studio, "primary", "image/*", (icon(Icon::Photo), text::CHOOSE_PICTURES.live()))}
                    <p>{text::DROP_HINT.live()} <br /> {text::PRIVACY.live()}</p>
                </div>
            </header>
            <section>
                <div class="heading">
                    <h2>{text::SKINS.live()}</h2>
                    {picker(studio, "small", ".json,application/json", text::IMPORT.live())}
                </div>
                <ul>{own} {offered} {built_in_row(studio)}</ul>
                {paste_field(text::PASTE, move |text| studio.take_text(&text))}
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
    let name = text::BUILT_IN.live().into_any();
    row(
        studio,
        BUILT_IN.into(),
        name,
        Tier::all().map(url),
        play_button(studio, BUILT_IN.into(), None),
    )
}

fn offered_row(studio: Studio, id: String, pack: Pack) -> AnyView {
    let pictures: Vec<_> = pack.tiers.iter().map(|art| picture_url(&art.image)).collect();
    let original = pack.clone();
    let copy = button("small", text::COPY.live(), || true, move || studio.copy(original.clone()));
    row(
        studio,
        id.clone(),
        pack.name.clone().into_any(),
        pictures.into_iter(),
        (copy, play_button(studio, id, Some(pack))).into_any(),
    )
}

fn own_row(studio: Studio, draft: &Draft) -> AnyView {
    let (id, pictures) = (draft.id.clone(), draft.pictures.iter());
    let edit =
        button("small", text::EDIT.live(), || true, move || studio.open_editor(Some(id.clone())));
    let play = draft.pack().map(|pack| play_button(studio, draft.id.clone(), Some(pack)));
    let pictures = pictures.filter_map(|picture| Some(picture.fitted.as_ref()?.image.clone()));
    row(studio, draft.id.clone(), draft.name.clone().into_any(), pictures, (edit, play).into_any())
}

fn play_button(studio: Studio, id: String, pack: Option<Pack>) -> AnyView {
    button("small", text::PLAY.live(), || true, move || studio.play(&id, pack.as_ref())).into_any()
}

fn row(
    studio: Studio,
    id: String,
    name: AnyView,
    pictures: impl Iterator<Item = String>,
    buttons: AnyView,
) -> AnyView {
    let is_chosen = Memo::new(move |_| studio.is_chosen(&id));
    let pictures = pictures.take(SAMPLES).map(|url| view! { <img alt="" src=url /> });
    view! {
        <li class:in-use=move || is_chosen.get()>
            <div>
                <h3>{name}</h3>
                <span class="samples">{pictures.collect_view()}</span>
            </div>
            <em hidden=move || !is_chosen.get()>{text::IN_USE.live()}</em>
            {buttons}
        </li>
    }
    .into_any()
}
