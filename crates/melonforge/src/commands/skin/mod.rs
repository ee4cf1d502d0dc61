//! `melonforge skin build`.

mod hints;
mod masks;
mod overrides;
mod report;

use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use melonforge_game::{MAX_CIRCLES, Tier};
use melonforge_skin::{
    Art, Cutter, Image, Pack, Recipe, finish, name_from_file, preview, tidy_name,
};
use rayon::prelude::*;

use crate::files::Output;
use crate::packs::Destination;
use crate::pictures::{self, Decoded, Source};
use masks::Masks;
use overrides::{Choices, Overrides};
use report::{Built, Report};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Turn a folder of up to eleven pictures into a skin
    Build(Options),
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge skin build photos --out pets --preview shapes.png
  melonforge skin build photos --out pets.json --max-parts 8")]
pub struct Options {
    /// The pictures, smallest fruit first by name, with an optional skin.toml
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A folder for skin.json and the sprites, or NAME.json for the skin in one file
    #[arg(long, value_name = "PACK")]
    out: PathBuf,
    /// The most circles for each picture
    #[arg(long, value_name = "N", default_value_t = MAX_CIRCLES as u8, value_parser = clap::value_parser!(u8).range(1..=MAX_CIRCLES as i64))]
    max_parts: u8,
    /// Keep every pixel of the sprites, in larger files
    #[arg(long)]
    lossless: bool,
    /// Also draw each outline in red, its circles in green, and their overlap in yellow
    #[arg(long, value_name = "FILE.png")]
    preview: Option<PathBuf>,
    /// Also write each cut-out's matte, as a grey PNG of the upright picture's size
    #[arg(long, value_name = "DIR")]
    masks: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Command::Build(options): &Command) -> Result<()> {
    let Options { folder, out, .. } = options;
    let sources = pictures::find(folder, options.preview.as_deref())?;
    let overrides = Overrides::read(folder, &sources)?;
    ensure!(
        fs::canonicalize(out).ok() != fs::canonicalize(folder).ok(),
        "cannot write the pack among its own pictures; give --out another folder"
    );
    let destination = Destination::prepare(out)?;
    let preview_file = options.preview.as_deref().map(prepare_preview).transpose()?;
    let masks = options.masks.as_ref().map(|masks| Masks::prepare(masks, folder, &sources));
    let masks = masks.transpose()?;

    let mut built = build_all(&sources, &overrides.pictures, options)?;
    let mask_files = masks.map(Masks::outputs).transpose()?.into_iter().flatten();
    let mut files: Vec<_> =
        mask_files.zip(built.iter_mut().flat_map(|tier| tier.mask.take())).collect();
    if let Some(file) = preview_file {
        files.push((file, pictures::png(preview(built.iter().map(|tier| &tier.made)))?));
    }
    let name = overrides.name.unwrap_or_else(|| tidy_name(&folder_name(folder)));
    let report = Report::of(&name, out, &built);
    let pack = Pack { name, tiers: built.into_iter().map(|tier| tier.art).collect() };
    destination.commit(pack, files)?;

    report.remarks().for_each(|remark| eprintln!("{remark}"));
    let text = if options.json { serde_json::to_string(&report)? } else { report.to_string() };
    Ok(writeln!(stdout(), "{text}")?)
}

fn prepare_preview(path: &Path) -> Result<Output> {
    let is_png = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write the preview to {}: the name must end in .png", path.display());
    Output::prepare(path)
}

fn folder_name(folder: &Path) -> String {
    let full = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
    full.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Stops at the first picture that fails.
fn build_all(sources: &[Source], choices: &[Choices], options: &Options) -> Result<Vec<Built>> {
    let style = ProgressStyle::with_template("{bar:22} {pos}/{len} {wide_msg}")?;
    let progress = ProgressBar::new(sources.len() as u64).with_style(style);
    let jobs: Vec<_> = Tier::all().zip(sources).zip(choices).collect();
    let built = jobs.into_par_iter().with_max_len(1).map(|((tier, source), choices)| {
        progress.set_message(source.name.clone());
        let built = build(tier, source, choices, options).with_context(|| source.failure())?;
        progress.inc(1);
        // A log or a pipe gets lines in place of the bar.
        if progress.is_hidden() {
            eprintln!("[{}/{}] {}", progress.position(), sources.len(), source.name);
        }
        Ok(built)
    });
    let built = built.collect();
    progress.finish_and_clear();
    built
}

fn build(tier: Tier, source: &Source, choices: &Choices, options: &Options) -> Result<Built> {
    let recipe = Recipe { max_parts: options.max_parts, ..choices.recipe.clone() };
    let Decoded { size, area, pixels } = pictures::decode(source, &recipe)?;
    let matte = Cutter::new(pixels, area).matte(&recipe)?;
    let made = finish(&matte, tier, &recipe)?;
    let mask = options.masks.as_ref().map(|_| pictures::png(matte.mask(size))).transpose()?;
    let sprite = pictures::webp(&made.sprite, options.lossless)?;
    let art = Art {
        name: choices.name.clone().unwrap_or_else(|| name_from_file(&source.name)),
        image: Image::inline(&sprite).context("the encoder wrote no WebP")?,
        blur: Image::inline(&pictures::webp(&made.placeholder, false)?),
        colours: made.colours.to_vec(),
        parts: made.parts.clone(),
    };
    Ok(Built { file: source.name.clone(), made, art, bytes: sprite.len(), mask })
}
