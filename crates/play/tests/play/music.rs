//! How the music follows the danger.

use std::collections::BTreeSet;

use melonforge_game::Mode;
use melonforge_play::music::{Music, Step, Voice, danger};

use crate::tab::{recorded, seeded};

fn steps(danger: f32, count: usize) -> Vec<Step> {
    let mut music = Music::new(1);
    music.resume(danger);
    (0..count).map(|_| music.next_step(danger)).collect()
}

fn pitches(steps: &[Step], voice: Voice) -> Vec<u8> {
    steps
        .iter()
        .flat_map(|step| &step.tones)
        .filter(|it| it.voice == voice)
        .map(|it| it.pitch)
        .collect()
}

#[test]
fn danger_quickens_it_fills_it_and_at_last_brings_the_heartbeat() {
    let [calm, uneasy, alarmed] = [0.0, 0.6, 1.0].map(|danger| steps(danger, 512));
    assert!(calm[0].seconds > uneasy[0].seconds && uneasy[0].seconds > alarmed[0].seconds);
    assert!(pitches(&calm, Voice::Chord).len() < pitches(&uneasy, Voice::Chord).len());
    assert_eq!(
        [&calm, &uneasy, &alarmed].map(|it| pitches(it, Voice::Heartbeat).len()),
        [0, 0, 256]
    );
    let has_c_in_bass = |steps| pitches(steps, Voice::Bass).contains(&48);
    assert!(has_c_in_bass(&calm) && !has_c_in_bass(&uneasy));
}

#[test]
fn one_bounce_does_not_bring_the_heartbeat() {
    let mut music = Music::new(1);
    let steps: Vec<_> =
        (0..64).map(|step| music.next_step(if step % 16 < 2 { 1.0 } else { 0.0 })).collect();
    assert_eq!(pitches(&steps, Voice::Heartbeat), Vec::<u8>::new());
}

#[test]
fn for_an_hour_it_keeps_to_the_effects_scale_and_no_section_comes_back_the_same() {
    let hour = steps(0.0, 8640);
    assert!((hour.iter().map(|step| step.seconds).sum::<f32>() - 3600.0).abs() < 1.0);
    let classes: BTreeSet<_> = pitches(&hour, Voice::Tune).iter().map(|pitch| pitch % 12).collect();
    assert_eq!(classes, BTreeSet::from([0, 2, 4, 7, 9]));
    let notes = |section: &[Step]| {
        section
            .iter()
            .map(|step| step.tones.iter().map(|it| it.pitch).collect())
            .collect::<Vec<Vec<_>>>()
    };
    assert_eq!(hour.chunks(64).map(notes).collect::<BTreeSet<_>>().len(), 135);
}

#[test]
fn an_empty_box_is_no_danger_and_a_lost_game_is_all_of_it() {
    assert_eq!(danger(&seeded(Mode::Classic, 1)), 0.0);
    assert_eq!(danger(&recorded(Mode::Classic, 1).play().unwrap()), 1.0);
}
