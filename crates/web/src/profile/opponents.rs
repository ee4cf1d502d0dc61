//! Wins by opponent.

use leptos::prelude::*;
use melonforge_api::career::{Career, Opponent, Results, order_of};

use super::text;
use crate::game::arena::{COMPUTER, Character, person_avatar};
use crate::ui::art::Mood;
use crate::ui::{Phrase, words};

/// The most played first. Reactive.
pub fn view(career: &Career) -> AnyView {
    let all = career.opponents();
    if all.is_empty() {
        return view! { <p class="help">{text::NO_OPPONENTS.live()}</p> }.into_any();
    }
    let played = |place: usize| all[place].matches.map(u64::from).iter().sum::<u64>();
    let order = order_of(all.len(), &|a, b| played(b).cmp(&played(a)));
    let head = |name: Phrase| view! { <th scope="col">{name.live()}</th> }.into_any();
    view! {
        <table class="rivalries">
            <thead><tr>{Vec::from([words::OPPONENT, text::WON, text::LOST, text::DRAWN].map(head))}</tr></thead>
            <tbody>{order.into_iter().map(|place| row(&all[place])).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn row(Results { opponent, matches }: &Results) -> AnyView {
    let character = match opponent {
        Opponent::Computer(policy) | Opponent::Ghost(policy) => Character::named(policy),
        _ => None,
    };
    let known_as =
        |name: &str| character.map_or(words::shown_name(name), |it| it.name.get()).to_owned();
    let name = match opponent {
        Opponent::Person(name) if name.is_empty() => text::NAMELESS.get().into(),
        Opponent::Person(name) | Opponent::Computer(name) => known_as(name),
        Opponent::Ghost(name) => text::GHOST_OF.fill(&[&known_as(name)]),
        Opponent::Others => text::OTHERS.get().into(),
    };
    let avatar = character.map_or_else(|| person_avatar(1, Mood::Calm), |it| it.avatar(Mood::Calm));
    let label = character.map_or(Phrase::NONE, |_| COMPUTER);
    let count = |count: u32| view! { <td>{count.to_string()}</td> }.into_any();
    view! { <tr><th scope="row"><div>{avatar} <p><bdi translate="no">{name}</bdi> <small>{label.live()}</small></p></div></th> {Vec::from(matches.map(count))}</tr> }
        .into_any()
}
