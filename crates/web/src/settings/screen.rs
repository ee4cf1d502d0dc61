//! The settings screen: what other features add about the player, then sound, display and keys.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_play::saves::{LOUDEST, Settings};

use super::names::SCREEN;
use super::{keys, text};
use crate::browser::{audio, page};
use crate::game::{Cue, CurrentGame};
use crate::shell::{Shell, Slot, sheet};
use crate::ui::language::Language;
use crate::ui::{Phrase, live, segment};

const LOOKS: [(Option<&str>, Phrase); 3] =
    [(None, text::AUTOMATIC), (Some("day"), text::DAY), (Some("night"), text::NIGHT)];

pub fn view(shell: Shell, game: CurrentGame) -> AnyView {
    let set_music = move |to| shell.change_settings(&mut |it| it.music = Some(to));
    let set_effects = move |to| {
        shell.change_settings(&mut |it| it.effects = Some(to));
        game.play_sound(Cue::Pop(Tier::ALL[4]));
    };
    let body = view! {
        <div class="scroll">
            <div class="sections">
                <section>
                    <h3>{text::PLAYER.live()}</h3>
                    <div class="own-name">{shell.slot(Slot::Nickname)}</div>
                    <div class="extras">{shell.slot(Slot::Settings)}</div>
                </section>
                <section>
                    <h3>{text::SOUND.live()}</h3>
                    {volume(shell, text::MUSIC, Settings::music_volume, Box::new(set_music))}
                    {volume(shell, text::EFFECTS, Settings::effects_volume, Box::new(set_effects))}
                    {audio::can_vibrate().then(|| vibration(shell, game))}
                    <p class="help" hidden=live::flag(move || !shell.settings.read().muted)>{text::MUTED.live()}</p>
                </section>
                <section><h3>{text::DISPLAY.live()}</h3> {language(shell)} {look(shell)}</section>
                {keys::view(shell)}
            </div>
        </div>
    };
    sheet(shell, SCREEN, text::TITLE, body.into_any())
}

fn volume(
    shell: Shell,
    name: Phrase,
    read: fn(&Settings) -> u32,
    set: Box<dyn Fn(u32)>,
) -> AnyView {
    let level = live::steady(move || read(&shell.settings.read()));
    let level = move || live::text(move || level.get().to_string());
    let change = move |event| set(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <label class="setting">
            <span>{name.live()}</span>
            <input type="range" max=LOUDEST.to_string() prop:value=level() on:input=change />
            <b aria-hidden="true">{level()}</b>
        </label>
    }
    .into_any()
}

fn vibration(shell: Shell, game: CurrentGame) -> AnyView {
    let options = vec![text::ON.live(), text::OFF.live()];
    let chosen = move || shell.settings.read().no_vibration.into();
    choice(text::VIBRATION, options, live::steady(chosen), move |place| {
        shell.change_settings(&mut |settings| settings.no_vibration = place == 1);
        game.play_sound(Cue::Pop(Tier::ALL[4]));
    })
}

fn language(shell: Shell) -> AnyView {
    let name = |language| live::text(move || text::LANGUAGE_NAME.in_language(language));
    let chosen = live::steady(|| Language::current() as u32);
    choice(text::LANGUAGE, Language::ALL.map(name).into(), chosen, move |place| {
        shell.choose_language(Language::ALL[place]);
    })
}

fn look(shell: Shell) -> AnyView {
    let chosen = live::steady(move || {
        let settings = shell.settings.read();
        LOOKS.iter().position(|(look, _)| *look == settings.look.as_deref()).unwrap_or(0) as u32
    });
    choice(text::LOOK, LOOKS.map(|(_, name)| name.live()).into(), chosen, move |place| {
        shell.change_settings(&mut |settings| settings.look = LOOKS[place].0.map(String::from));
    })
}

fn choice(
    name: Phrase,
    options: Vec<live::Live<String>>,
    chosen: Memo<u32>,
    choose: impl Fn(usize) + Copy + 'static,
) -> AnyView {
    let group = name.in_language(Language::English);
    let option = |(place, label)| segment(group, label, false, Box::new(move || choose(place)));
    // The toolbar and other tabs change these too, and the attribute stops counting at the first press.
    live::effect(move || page::check_radio(group, chosen.get() as usize));
    view! {
        <div class="setting">
            <span aria-hidden="true">{name.live()}</span>
            <div class="segments" role="radiogroup" aria-label=name.live()>
                {options.into_iter().enumerate().map(option).collect_view()}
            </div>
        </div>
    }
    .into_any()
}
