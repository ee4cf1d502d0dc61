//! Versus: choosing a format, an opponent and a mode.

use leptos::prelude::*;
use melonforge_game::{Format, Mode, Recording};

use super::choice::{Choice, Opponent};
use super::names::SETUP;
use super::online::Purpose;
use super::{text, waiting};
use crate::game::CurrentGame;
use crate::game::arena::{Character, person_avatar};
use crate::shell::{Shell, sheet};
use crate::ui::art::{Mood, Outline, STONE};
use crate::ui::{Icon, Phrase, drawn_fruit, icon, labelled_button, live, segment, words};

const STOPWATCH: Icon = Icon::Own(&[
    "icon sky",
    "M12 5.5a8 8 0 1 0 0 16 8 8 0 0 0 0-16",
    "M12 9v4.5l3 2M9.5 2.5h5M18 7.5 19.5 6",
]);

const GLOBE: Icon = Icon::Own(&[
    "icon leaf",
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18",
    "M3 12h18M12 3q-8 9 0 18M12 3q8 9 0 18",
]);

#[derive(Clone, Copy)]
struct Setup {
    shell: Shell,
    choice: RwSignal<Choice>,
}

impl Setup {
    /// The choice goes in the history, so that a reload, and the way back from a match, keep it.
    fn change(self, change: impl FnOnce(Choice) -> Choice) {
        let choice = change(self.choice.get_untracked());
        self.choice.set(choice);
        self.shell.open_screen_with(SETUP, &choice.argument());
    }
}

pub fn screen(shell: Shell, game: CurrentGame) -> AnyView {
    let kept = shell.saves().matches.get().clone();
    let (kept, recordings): (Vec<_>, Vec<Recording>) = kept
        .into_iter()
        .filter_map(|it| it.replay.parse::<Recording>().ok().map(|recording| (it, recording)))
        .unzip();
    let argument = shell.screen_argument(SETUP).unwrap_or_default();
    let choice = RwSignal::new(Choice::opening(&argument, &recordings, game.mode()));
    let setup = Setup { shell, choice };
    let body = view! {
        <div class="match-options">
            {waiting::view(shell, kept.into_iter().zip(recordings).collect())}
            <div class="formats" role="radiogroup" aria-label=words::FORMAT.live()>
                {heading(words::FORMAT)}
                {Vec::from(Format::VERSUS.map(|format| format_card(setup, format)))}
                <p class="rule" aria-live="polite">{live::text(move || text::rule(choice.get().format).get())}</p>
            </div>
            <div class="opponents" role="radiogroup" aria-label=words::OPPONENT.live()>
                {heading(words::OPPONENT)} {opponent_cards(setup)}
            </div>
        </div>
        <div class="match-start">
            {heading(words::MODE)}
            <div class="segments" role="radiogroup" aria-label=words::MODE.live()>
                {Vec::from(Mode::ALL.map(|mode| mode_segment(setup, mode)))}
            </div>
            {start_buttons(setup, game)}
        </div>
    };
    sheet(shell, SETUP, text::VERSUS, body.into_any())
}

fn start_buttons(Setup { shell, choice }: Setup, game: CurrentGame) -> AnyView {
    let is_invitation = move || choice.get().opponent == Opponent::FriendOnline;
    let label =
        live::text(move || if is_invitation() { text::INVITE.get() } else { text::START.get() });
    let join = move || {
        labelled_button("tile", icon(Icon::Key), text::ENTER_CODE.live(), move || {
            Purpose::Join.open(shell)
        })
    };
    view! {
        <div class="starts">
            <button type="button" class="primary begin" on:click=move |_| choice.get_untracked().start(shell, game)>{label}</button>
            {shell.site.server().map(|_| join())}
        </div>
    }
    .into_any()
}

/// A group's label says the same to a screen reader.
fn heading(words: Phrase) -> AnyView {
    view! { <p class="heading" aria-hidden="true">{words.live()}</p> }.into_any()
}

/// `chosen` gives the choice with this card picked.
fn card(
    setup: Setup,
    (group, value): (&'static str, &'static str),
    (picture, name, pitch): (AnyView, Phrase, Phrase),
    chosen: impl Fn(Choice) -> Choice + Copy + Send + 'static,
) -> AnyView {
    let is_on = live::flag(move || chosen(setup.choice.get()) == setup.choice.get());
    view! {
        <label class="choice">
            <input type="radio" name=group value=value prop:checked=is_on on:change=move |_| setup.change(chosen) />
            <span class="emblem">{picture}</span>
            <strong>{name.live()}</strong>
            <span class="pitch">{pitch.live()}</span>
        </label>
    }
    .into_any()
}

fn format_card(setup: Setup, format: Format) -> AnyView {
    let picture = match format {
        Format::Sprint => icon(STOPWATCH),
        Format::Attack => drawn_fruit(&STONE, Mood::Calm, Outline::AsDrawn),
        Format::Duel | Format::Endless => icon(Icon::Crown),
    };
    let look = (picture, words::format(format), Phrase::NONE);
    card(setup, ("format", format.name()), look, move |it| it.with_format(format))
}

fn opponent_cards(setup: Setup) -> Vec<AnyView> {
    let strengths = [text::EASY, text::MEDIUM, text::HARD];
    let computers = Character::all().iter().zip(strengths).map(|(character, strength)| {
        (
            Opponent::Computer(character.policy),
            (character.avatar(Mood::Calm), character.name, strength),
        )
    });
    let others = Opponent::PEOPLE.into_iter().filter(|it| it.is_offered(&setup.shell.site));
    let others = others.map(|opponent| {
        let look = match opponent {
            Opponent::FriendOnline => (icon(GLOBE), text::FRIEND_ONLINE, text::FRIEND_ONLINE_PITCH),
            Opponent::Stranger => (icon(Icon::Friends), text::QUICK_MATCH, text::QUICK_MATCH_PITCH),
            Opponent::Nobody => (icon(Icon::Trophy), text::ALONE, text::ALONE_PITCH),
            _ => (person_avatar(1, Mood::Joy), text::FRIEND, text::FRIEND_PITCH),
        };
        (opponent, look)
    });
    let card = |(opponent, look): (Opponent, _)| {
        card(setup, ("opponent", opponent.name()), look, move |it| it.with_opponent(opponent))
    };
    computers.chain(others).map(card).collect()
}

fn mode_segment(setup: Setup, mode: Mode) -> AnyView {
    let is_on = setup.choice.get_untracked().mode == mode;
    let choose = Box::new(move || setup.change(|choice| Choice { mode, ..choice }));
    segment("versus-mode", words::mode(mode).live(), is_on, choose)
}
