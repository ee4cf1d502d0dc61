//! Measures framing and cutting out on folders of photos, and draws contact sheets of the results.
//!
//! Beside each photo, `NAME.mask.png` is white on the subject, black off it, and grey where a pixel
//! does not count. `loops.json` maps each photo's file name to a loop, in fractions of its size.

mod sheet;
mod truth;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::{GrayImage, RgbaImage};
use melonforge_game::Tier;
use melonforge_skin::{Area, Cut, Point, Recipe, finish, matte};
use rayon::prelude::*;

use truth::{Overlap, Truth};

const DABS: usize = 3;
const SHEETS: &str = "target/cutouts";
const METHODS: [&str; 5] =
    ["middle disc", "untouched", "one loop", "three dabs more", "a loose oval"];

struct Trial {
    name: String,
    /// One for each of [`METHODS`].
    overlaps: [Overlap; 5],
    /// How the untouched photo was cut.
    cut: Cut,
    /// The untouched photo's sprite, the looped one's, and the looped one's errors.
    pictures: [RgbaImage; 3],
}

fn main() -> Result<()> {
    let mut all = Vec::new();
    for folder in std::env::args_os().skip(1).map(PathBuf::from) {
        let trials = try_folder(&folder).with_context(|| format!("in {}", folder.display()))?;
        print_figures(&folder, &trials);
        all.extend(trials);
    }
    fs::create_dir_all(SHEETS)?;
    for (index, name) in ["untouched", "looped", "errors"].into_iter().enumerate() {
        let pictures: Vec<_> = all.iter().map(|trial| &trial.pictures[index]).collect();
        sheet::of(&pictures).save(format!("{SHEETS}/{name}.png"))?;
    }
    println!("The contact sheets are in {SHEETS}.");
    Ok(())
}

fn try_folder(folder: &Path) -> Result<Vec<Trial>> {
    let text = fs::read_to_string(folder.join("loops.json")).context("cannot read loops.json")?;
    let loops: BTreeMap<String, Vec<Point>> = serde_json::from_str(&text)?;
    ensure!(!loops.is_empty(), "loops.json names no photo");
    let jobs: Vec<_> = loops.into_iter().zip(Tier::ALL.into_iter().cycle()).collect();
    let trial = |((name, around), tier): ((String, _), _)| {
        try_photo(&folder.join(&name), around, tier).context(name)
    };
    jobs.into_par_iter().map(trial).collect()
}

fn try_photo(path: &Path, around: Vec<Point>, tier: Tier) -> Result<Trial> {
    let photo = image::open(path)?.into_rgba8();
    let truth = Truth(image::open(path.with_extension("mask.png"))?.into_luma8());
    let size = photo.dimensions().into();
    ensure!(photo.dimensions() == truth.0.dimensions(), "its mask has another size");
    let (plain, mut recipe) = (Recipe::default(), Recipe { around, ..Recipe::default() });
    let (untouched, looped) = (matte(photo.clone(), &plain)?, matte(photo.clone(), &recipe)?);
    let loose =
        matte(photo.clone(), &Recipe { around: oval(&recipe.around), ..Recipe::default() })?;
    let mut dabbed = looped.mask(size);
    for _ in 0..DABS {
        recipe.strokes.extend(truth.dab_for(&dabbed));
        dabbed = matte(photo.clone(), &recipe)?.mask(size);
    }
    let masks =
        [middle_disc(size), untouched.mask(size), looped.mask(size), dabbed, loose.mask(size)];
    Ok(Trial {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        cut: untouched.cut,
        pictures: [
            finish(&untouched, tier, &plain)?.sprite,
            finish(&looped, tier, &plain)?.sprite,
            truth.errors(&masks[2], &photo),
        ],
        overlaps: masks.map(|mask| truth.overlap(&mask)),
    })
}

/// What a hasty finger draws: a wobbly oval that has the loop's proportions and just holds it.
fn oval(around: &[Point]) -> Vec<Point> {
    let bounds = Area::around(around.iter().copied()).unwrap_or(Area::WHOLE);
    let radii = bounds.size().map(|side| side / 2.0);
    let centre = bounds.centre();
    let reach = |[x, y]: &Point| ((x - centre[0]) / radii[0]).hypot((y - centre[1]) / radii[1]);
    let reach = around.iter().map(reach).fold(1.0, f32::max);
    let point = |degrees: u16| {
        let way: [f32; 2] = f32::from(degrees).to_radians().sin_cos().into();
        let reach = reach * (1.0 + 0.03 * (2.6 * f32::from(degrees).to_radians()).sin());
        [0, 1].map(|axis| (centre[axis] + reach * radii[axis] * way[axis]).clamp(0.0, 1.0))
    };
    (0..360).step_by(15).map(point).collect()
}

/// The baseline for framing.
fn middle_disc([width, height]: [u32; 2]) -> GrayImage {
    let from_middle = |at: u32, side: u32| at as f32 + 0.5 - side as f32 / 2.0;
    GrayImage::from_fn(width, height, |x, y| {
        let distance = from_middle(x, width).hypot(from_middle(y, height));
        [if distance < width.min(height) as f32 / 2.0 { 255 } else { 0 }].into()
    })
}

fn print_figures(folder: &Path, trials: &[Trial]) {
    println!("{}: {} photos", folder.display(), trials.len());
    println!("method           mean IoU  subject held  background  lowest IoU");
    for (index, method) in METHODS.into_iter().enumerate() {
        let mean = |figure: fn(&Overlap) -> f32| {
            let figures = trials.iter().map(|trial| figure(&trial.overlaps[index]));
            figures.sum::<f32>() / trials.len() as f32
        };
        let (iou, held) = (mean(|overlap| overlap.iou), mean(|overlap| overlap.held));
        let background = mean(|overlap| overlap.background);
        let ious = trials.iter().map(|trial| (trial.overlaps[index].iou, trial.name.as_str()));
        let (lowest, name) = ious.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        println!("{method:16} {iou:8.3} {held:13.3} {background:11.3} {lowest:11.3} {name}");
    }
    for trial in trials.iter().filter(|trial| trial.cut != Cut::Busy) {
        println!(
            "Untouched, {} is cut out, with an IoU of {:.3}.",
            trial.name, trial.overlaps[1].iou
        );
    }
    println!();
}
