//! Two boards side by side.

use melonforge_game::{Action, Mode};
use melonforge_play::{Board, Phase, Solo};

use crate::browser::Profile;
use crate::tab::{Tab, recorded};

fn beside(tab: &Tab) -> &Board {
    tab.solo.session().beside.as_ref().unwrap()
}

#[test]
fn a_person_and_a_replay_of_the_same_moves_agree_in_every_frame() {
    let replay = recorded(Mode::Classic, 5);
    let mut tab = Tab::playing(&Profile::default(), Mode::Classic, 5);
    tab.act(|solo| solo.set_beside(Board::of_replay(replay.clone()).ok()));
    let mut inputs = replay.inputs.iter().peekable();
    while tab.game().ending().is_none() {
        // Two frames to a tick, so that the person meets every tick.
        let due = inputs.next_if(|input| input.tick == tab.game().tick());
        due.inspect(|input| assert!(tab.act(|solo| solo.drop_at(input.action.x().unwrap()))));
        let before = tab.game().tick();
        while tab.game().tick() == before {
            tab.frames(1, 120.0);
        }
        assert_eq!(tab.game().hash(), beside(&tab).game.hash());
    }
    assert_eq!(tab.replay(), replay);
    assert_eq!(tab.status().score_beside, Some(tab.game().score()));
    assert_eq!(tab.finished.len(), 1);
}

#[test]
fn the_boards_share_a_clock_and_a_pause_and_nothing_else() {
    let (browser, replay) = (Profile::default(), recorded(Mode::Tumble, 2));
    let mut tab = Tab::playing(&browser, Mode::Classic, 1);
    tab.act(|solo| solo.set_beside(Board::of_replay(replay.clone()).ok()));
    tab.act(|solo| solo.drop_at(50.0));
    tab.frames(100, 30.0);
    assert_eq!(tab.game().tick(), beside(&tab).game.tick());
    assert!(tab.game().drops() == 1 && beside(&tab).game.drops() > 3);

    tab.act(Solo::pause);
    let paused_at = beside(&tab).game.tick();
    tab.frames(30, 30.0);
    assert_eq!(beside(&tab).game.tick(), paused_at);

    // The replay plays on while the person's board waits, and its end is not theirs.
    tab.act(Solo::resume);
    tab.frames(replay.last_tick / 10, 4.0);
    assert_eq!(beside(&tab).game.hash(), replay.play().unwrap().hash());
    assert!(tab.solo.phase() == Phase::Playing && tab.finished.is_empty() && !tab.solo.is_moving());
    assert_eq!(tab.saves.best().of(Mode::Tumble), 0);
    assert_eq!(Tab::open(&browser).replay(), tab.replay());
}

#[test]
fn a_replay_that_breaks_the_rules_stops_its_own_board_alone() {
    let mut replay = recorded(Mode::Classic, 5);
    replay.inputs[3].action = Action::Revive;
    let mut tab = Tab::playing(&Profile::default(), Mode::Classic, 1);
    tab.act(|solo| solo.set_beside(Board::of_replay(replay.clone()).ok()));
    tab.act(|solo| solo.skip(300));
    assert_eq!((tab.game().tick(), beside(&tab).game.tick()), (300, replay.inputs[3].tick));
}
