//! What holds whatever clients send.

use melonforge_api::matches::{Command, Drop, Emote, MatchState, Phase, Play, Plays, play_on};
use melonforge_game::{Format, Mode, Recording};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::table::*;

#[derive(Clone, Debug)]
enum Happening {
    Time(u64),
    Connect,
    Disconnect,
    Say(Command),
    /// So many more ticks, with drops so many ticks after the last that was reported.
    Play(u32, Vec<Drop>),
    Judge,
}

fn stretch() -> impl Strategy<Value = (u32, Vec<Drop>)> {
    let drop = (0..70u32, 0..29_000u16).prop_map(|(tick, x)| Drop(tick, x));
    (0..140u32, prop::collection::vec(drop, 0..3))
}

fn happening() -> impl Strategy<Value = Happening> {
    let done = Command::Play(Play { tick: 120, drops: Vec::new(), done: true });
    let often = vec![Command::Ready(true), Command::Hidden(false), Command::Emote(Emote::Wow)];
    let seldom = vec![
        Command::Ready(false),
        Command::Hidden(true),
        Command::Resign,
        Command::Rematch(true),
        done,
    ];
    prop_oneof![
        12 => (0..1700u64).prop_map(Happening::Time),
        4 => Just(Happening::Connect),
        1 => Just(Happening::Disconnect),
        5 => select(often).prop_map(Happening::Say),
        1 => select(seldom).prop_map(Happening::Say),
        6 => stretch().prop_map(|(ticks, drops)| Happening::Play(ticks, drops)),
        1 => Just(Happening::Judge),
    ]
}

fn going_on_from(tick: u32, ticks: u32, drops: &[Drop]) -> Play {
    let drops = drops.iter().map(|&Drop(after, x)| Drop(tick + after, x)).collect();
    Play { tick: tick + ticks, drops, done: false }
}

/// Three players have two sockets each.
fn bring_about(table: &mut Table, socket: u64, happening: Happening) {
    let client = client(["Ann", "Bo", "Cy"][socket as usize % 3], socket);
    let tick =
        table.state.side_of(client.player).map_or(0, |side| table.progress().sides[side].tick);
    match happening {
        Happening::Time(passed) => {
            table.state.advance_to(table.state.time + passed);
            (0..5).for_each(|socket| table.state.confirm_presence(socket));
        }
        Happening::Connect => table.state.connect(&client),
        Happening::Disconnect => table.state.disconnect(socket),
        Happening::Say(command) => _ = table.state.obey(&client, &command),
        Happening::Play(ticks, drops) => {
            _ = table.state.obey(&client, &Command::Play(going_on_from(tick, ticks, &drops)));
        }
        Happening::Judge => table.judge(),
    }
    table.state.start_if_ready(0, || Some(socket));
}

fn assert_sound(table: &Table) {
    let (state, progress) = (&table.state, table.progress());
    if let [Some(first), Some(second)] = &state.seats {
        assert!(first.player != second.player);
        assert!(first.socket.is_none() || first.socket != second.socket);
    } else {
        assert_eq!(state.phase(), Phase::Waiting);
    }
    for side in &progress.sides {
        assert!(side.tick <= progress.clock + 120);
        assert!(side.done || progress.clock <= side.tick + 120);
    }
    let stored = serde_json::to_string(state).unwrap();
    assert_eq!(&serde_json::from_str::<MatchState>(&stored).unwrap(), state);
}

fn assert_follows(before: &Table, after: &Table) {
    let (then, now) = (before.progress(), after.progress());
    if before.state.phase() != Phase::Waiting {
        let players = |it: &Table| it.state.seats.each_ref().map(|it| it.as_ref().unwrap().player);
        assert_eq!((players(before), before.state.seed), (players(after), after.state.seed));
        assert!(now.clock >= then.clock);
        for side in [ANN, BO] {
            assert!(after.seconds_left()[side] <= before.seconds_left()[side]);
            assert!(now.sides[side].tick >= then.sides[side].tick);
            assert!(!then.sides[side].done || now.sides[side] == then.sides[side]);
        }
    }
    if before.state.forfeited.contains(&true) {
        assert_eq!((then, before.state.forfeited), (now, after.state.forfeited));
    }
    if before.state.phase() == Phase::Over {
        assert_eq!(before.state.result, after.state.result);
        assert_eq!(before.state.tally, after.state.tally);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_that_happens_breaks_a_match_or_takes_it_backwards(
        happenings in prop::collection::vec((0..6u64, happening()), 50..250),
    ) {
        let mut table = Table::waiting();
        for (socket, happening) in happenings {
            let before = table.clone();
            bring_about(&mut table, socket, happening);
            assert_sound(&table);
            assert_follows(&before, &table);
        }
    }

    #[test]
    fn every_drop_that_is_taken_is_made_and_the_result_has_a_replay_that_proves_it(
        mode in select(&Mode::ALL[..]),
        format in select(&Format::VERSUS[..]),
        stretches in prop::collection::vec((0..2usize, stretch()), 100),
    ) {
        let (mut table, mut plays) = (Table::open(mode, format).started(), Plays::default());
        for (side, (ticks, drops)) in stretches {
            table.step(3000);
            table.come_back(side);
            let play = going_on_from(plays.known_to[side], ticks, &drops);
            if table.state.obey(&table.clients[side], &Command::Play(play.clone())) == Ok(Some(side)) {
                plays.add(side, &play);
            }
        }
        let mut played = table.state.setup(None).start().unwrap();
        prop_assert!(play_on(&mut played, &plays, u64::MAX));
        played.forfeit([true, false]);
        table.state.finish(&played);
        let Ok(Recording::Match(replay)) = table.state.result.unwrap().replay.parse() else { panic!() };
        prop_assert_eq!(replay.play().unwrap().summary(), played.summary());
        for (made, taken) in replay.inputs.iter().zip(&plays.drops) {
            let taken = taken.iter().map(|drop| drop.tick).filter(|&tick| tick < played.tick());
            prop_assert!(made.iter().map(|drop| drop.tick).eq(taken));
        }
    }
}
