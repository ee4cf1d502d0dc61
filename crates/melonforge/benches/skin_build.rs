//! `cargo bench --bench skin_build`: the time and memory of `melonforge skin build`, beside the time
//! that only decoding the same pictures takes. Fails if a target is missed.

use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use rayon::prelude::*;

const RUNS: usize = 5;
const MOST_MB: u64 = 500;

struct Scene {
    name: &'static str,
    size: (u32, u32),
    /// Whether the wall is busy, and `skin.toml` has a loop for each picture.
    is_looped: bool,
    most_seconds: f64,
}

const SCENES: [Scene; 3] = [
    Scene { name: "eleven 512 px pictures", size: (512, 512), is_looped: false, most_seconds: 2.0 },
    Scene {
        name: "eleven 12-megapixel photos",
        size: (4000, 3000),
        is_looped: false,
        most_seconds: 10.0,
    },
    Scene {
        name: "the same, busy and looped",
        size: (4000, 3000),
        is_looped: true,
        most_seconds: 10.0,
    },
];
const LOOP: &str = "around = [[0.3, 0], [0.7, 0], [0.88, 0.5], [0.7, 1], [0.3, 1], [0.12, 0.5]]";

fn main() -> Result<ExitCode> {
    let mut met = true;
    for Scene { name, size, is_looped, most_seconds } in SCENES {
        let folder = tempfile::tempdir()?;
        let files: Vec<_> =
            (0..11).map(|number| folder.path().join(format!("{number}.jpg"))).collect();
        for (arms, file) in (3..).zip(&files) {
            JpegEncoder::new_with_quality(File::create(file).map(std::io::BufWriter::new)?, 90)
                .encode_image(&starfish(size, arms, is_looped))?;
        }
        if is_looped {
            let hints: Vec<_> = (0..11).map(|number| format!("[{number}]\n{LOOP}")).collect();
            std::fs::write(folder.path().join("skin.toml"), hints.join("\n"))?;
        }
        let seconds = median_seconds(|| build(folder.path()))?;
        let megabytes = peak_megabytes();
        let decoding = median_seconds(|| {
            Ok(files.par_iter().try_for_each(|file| image::open(file).map(drop))?)
        })?;
        let missed = seconds > most_seconds || megabytes.is_some_and(|peak| peak > MOST_MB);
        let memory = megabytes.map_or("memory not measured".into(), |peak| format!("{peak} MB"));
        println!(
            "{name}: {seconds:.2} s, {memory}; decoding alone {decoding:.2} s{}",
            if missed { "  MISSED" } else { "" }
        );
        met &= !missed;
    }
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A grainy subject with many arms on a grainy wall, so that every stage has its full work to do.
fn starfish((width, height): (u32, u32), arms: u8, is_busy: bool) -> RgbImage {
    RgbImage::from_fn(width, height, |column, row| {
        let [x, y] = [(column, width), (row, height)]
            .map(|(at, side)| (2.0 * at as f32 - side as f32) / height as f32);
        let grain = ((column * 7919 + row * 104_729).wrapping_mul(2_654_435_761) >> 29) as u8;
        if x.hypot(y) < 0.65 + 0.25 * (y.atan2(x) * f32::from(arms)).sin() {
            [170 + 8 * grain, (90.0 + 60.0 * (20.0 * x).sin()) as u8, 40 + 4 * grain].into()
        } else if is_busy {
            let leaf =
                ((column / 90 * 7919 + row / 70 * 104_729).wrapping_mul(2_654_435_761) >> 25) as u8;
            [leaf + grain, 90 + leaf, 60 + 4 * grain].into()
        } else {
            [236 + grain; 3].into()
        }
    })
}

fn build(folder: &Path) -> Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_melonforge"));
    command.args(["skin", "build", ".", "--out", "pack"]).current_dir(folder);
    ensure!(
        command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(),
        "the build failed"
    );
    Ok(())
}

fn median_seconds(work: impl Fn() -> Result<()>) -> Result<f64> {
    let timed = |_| {
        let start = Instant::now();
        work().map(|()| start.elapsed().as_secs_f64())
    };
    let mut times = (0..RUNS).map(timed).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS / 2])
}

/// The most memory that any build so far has had resident.
#[cfg(target_os = "linux")]
fn peak_megabytes() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};
    Some(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss() as u64 * 1024 / 1_000_000)
}

#[cfg(not(target_os = "linux"))]
fn peak_megabytes() -> Option<u64> {
    None
}
