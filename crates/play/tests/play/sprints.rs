//! A sprint that is played alone.

use melonforge_game::{Ending, Format, Game, Mode, Origin};
use melonforge_play::{Phase, PlayedFor, Solo};

use crate::browser::Profile;
use crate::tab::Tab;

fn sprinting(browser: &Profile) -> Tab {
    let game = Game::new(Mode::Classic.rules().in_format(Format::Sprint), Origin::Free { seed: 1 });
    let mut tab = Tab::open(browser);
    tab.with_saves(|solo, saves| solo.restart(saves, game, PlayedFor::Shapes));
    tab
}

#[test]
fn a_sprint_counts_down_before_it_starts_and_after_each_pause() {
    let mut tab = sprinting(&Profile::default());
    for _ in 0..2 {
        let tick = tab.game().tick();
        assert_eq!(tab.status().count, 3);
        tab.frames(120, 60.0);
        assert!(
            !tab.act(Solo::drop_at_aim) && tab.game().tick() == tick && tab.status().count == 1
        );
        tab.frames(50, 60.0);
        assert!(tab.act(Solo::drop_at_aim) && tab.status().count == 0);
        tab.act(Solo::pause);
        tab.act(Solo::resume);
    }
}

#[test]
fn no_count_shows_behind_the_question_about_leaving() {
    let mut tab = sprinting(&Profile::default());
    tab.play_until(1);
    tab.act(Solo::pause);
    tab.act(Solo::resume);
    assert!(tab.act(Solo::ask_before_leaving));
    assert_eq!(tab.status().count, 0);
}

#[test]
fn it_ends_after_two_minutes_with_a_best_of_its_own() {
    let browser = Profile::default();
    let mut endless = Tab::playing(&browser, Mode::Classic, 1);
    endless.play_until(20);
    endless.with_saves(|solo, saves| solo.show_start_screen(saves, crate::browser::new_game(1)));
    let best = endless.status().best();

    let mut tab = sprinting(&browser);
    assert_eq!((best >= 20, tab.status().best()), (true, 0));
    tab.play_until(100);
    tab.act(|solo| solo.skip(9_000));
    assert_eq!((tab.solo.phase(), tab.status().seconds), (Phase::Over(Ending::TimeLimit), 120));
    assert_eq!(tab.finished.len(), 1);
    let bests = Format::SOLO.map(|format| browser.tab().best(format).of(Mode::Classic));
    assert_eq!(bests, [best, tab.game().score()]);
}

#[test]
fn a_reload_brings_it_back_with_the_drops_that_the_rules_made_and_a_countdown() {
    let browser = Profile::default();
    let mut tab = sprinting(&browser);
    tab.play_until(10);
    tab.act(|solo| solo.skip(1_000));
    assert_eq!(tab.game().drops() as usize, tab.replay().inputs.len() + 2);
    let mut again = Tab::open(&browser);
    assert_eq!((again.solo.phase(), again.game().hash()), (Phase::Paused, tab.game().hash()));
    again.act(Solo::resume);
    assert_eq!((again.status().format, again.status().count), (Format::Sprint, 3));
}
