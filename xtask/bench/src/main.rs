//! The native half of the benchmark. `e2e/bench` calls it and reads its JSON.

mod costly;
mod work;

use std::time::Instant;

use anyhow::{Context, Result, bail};
use melonforge_api::{Flaw, WORK_LIMIT, prove};
use serde_json::json;
use solver::{Run, scenes};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let answer = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["scenes", seed] => json!(scenes::scenes(seed.parse()?)),
        ["run", name, seed, frames] => {
            let mut run = Run::start(name, seed.parse()?).context("there is no such scene")?;
            let times: Vec<_> =
                (0..frames.parse()?).map(|_: u32| microseconds(|| run.step())).collect();
            json!({ "times": times, "poses": run.poses() })
        }
        ["endless", mode, games] => json!(work::of_endless_game(mode.parse()?, games.parse()?)),
        ["limit"] => json!(WORK_LIMIT),
        ["limit", name] => {
            let replay = costly::play(name, WORK_LIMIT)?.0.replay().context("no replay")?;
            let mut flaw = None;
            let time = microseconds(|| flaw = prove(&replay, &mut |work| work <= WORK_LIMIT).err());
            json!({ "seconds": time / 1e6, "refused": flaw == Some(Flaw::Abandoned) })
        }
        ["costly"] => json!(costly::OUTLINES.map(|(name, _)| name)),
        ["costly", name] => {
            let (game, most) = costly::play(name, u64::MAX)?;
            json!({ "replay": game.replay().map(|replay| replay.to_string()), "most": most })
        }
        _ => bail!(
            "usage: xtask-bench scenes SEED | run NAME SEED FRAMES | endless MODE GAMES | limit [NAME] | costly [NAME]"
        ),
    };
    println!("{answer}");
    Ok(())
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}
