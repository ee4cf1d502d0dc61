//! `skin.toml`: the skin's name, and a table of choices for any picture that needs them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use melonforge_skin::{Recipe, Shape, tidy_name};
use toml::{Table, Value};
use unicode_normalization::UnicodeNormalization;

use super::hints;
use crate::files;
use crate::pictures::Source;

/// Room for the most points in every picture. Parsing TOML takes up to 240 times its size in memory.
const MAX_BYTES: usize = 2_000_000;

pub struct Overrides {
    pub name: Option<String>,
    /// One for each picture, in their order.
    pub pictures: Vec<Choices>,
}

#[derive(Clone, Default)]
pub struct Choices {
    pub name: Option<String>,
    pub recipe: Recipe,
}

impl Overrides {
    pub fn read(folder: &Path, sources: &[Source]) -> Result<Self> {
        let mut overrides = Self { name: None, pictures: vec![Choices::default(); sources.len()] };
        // Notepad adds ".txt" unasked, and Windows then hides it.
        let is_ours = |name: &str| matches!(name, "skin.toml" | "skin.toml.txt");
        let entries = fs::read_dir(folder)?.flatten();
        let found =
            entries.filter(|entry| is_ours(&entry.file_name().to_string_lossy().to_lowercase()));
        if let Some(path) = found.map(|entry| entry.path()).min() {
            overrides
                .apply_file(&path, sources)
                .with_context(|| format!("cannot use {}", path.display()))?;
        }
        Ok(overrides)
    }

    fn apply_file(&mut self, path: &Path, sources: &[Source]) -> Result<()> {
        let text = files::read_text(path, MAX_BYTES)?.context("it is over the limit of 2 MB")?;
        for (key, value) in text.parse::<Table>()? {
            match value {
                Value::Table(table) => self.apply_table(&key, table, sources)?,
                _ if key == "name" => self.name = name(value)?,
                _ => bail!(
                    "{key} belongs under a picture's heading, such as [\"{}\"]",
                    sources[0].name
                ),
            }
        }
        Ok(())
    }

    /// `[cat.png]` without quotes is a table in a table, and means the same as `["cat.png"]`.
    fn apply_table(&mut self, heading: &str, table: Table, sources: &[Source]) -> Result<()> {
        for (key, value) in table {
            if let Value::Table(inner) = value {
                self.apply_table(&format!("{heading}.{key}"), inner, sources)?;
            } else {
                let index = picture_named(heading, sources)?;
                let place = || format!("under [\"{}\"]", sources[index].name);
                self.pictures[index].set(&key, value).with_context(place)?;
            }
        }
        Ok(())
    }
}

/// By its file name, with or without the extension, in any letter case.
fn picture_named(heading: &str, sources: &[Source]) -> Result<usize> {
    // A Mac stores the accents in a file name apart from their letters, and types them joined.
    let plain = |name: &str| name.to_lowercase().nfc().collect::<String>();
    let wanted = plain(heading);
    let loosely = |source: &Source| {
        let name = plain(&source.name);
        name == wanted || name.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted)
    };
    let exact = sources.iter().position(|source| source.name == heading);
    let loose: Vec<_> = (0..sources.len()).filter(|&index| loosely(&sources[index])).collect();
    exact.or(loose.first().copied().filter(|_| loose.len() == 1)).with_context(|| {
        let names: Vec<_> = sources.iter().map(|source| source.name.as_str()).collect();
        format!("[\"{heading}\"] does not name one of the pictures, which are {}", names.join(", "))
    })
}

impl Choices {
    fn set(&mut self, key: &str, value: Value) -> Result<()> {
        let recipe = &mut self.recipe;
        match key {
            "name" => self.name = name(value)?,
            "shape" => recipe.shape = shape(&value)?,
            "tolerance" => recipe.tolerance = Some(level(key, &value)?),
            "sat_max" => recipe.sat_max = level(key, &value)?,
            "lum_min" => recipe.lum_min = level(key, &value)?,
            "val_min" => recipe.val_min = level(key, &value)?,
            "around" => recipe.around = hints::around(&value)?,
            "keep" | "erase" => {
                recipe.strokes.extend(hints::strokes(key, &value)?);
                // A table's keys have no order, so where the two cross, keeping wins.
                recipe.strokes.sort_by_key(|stroke| stroke.keeps);
            }
            "crop" => recipe.crop = Some(hints::crop(&value)?),
            "rim" => recipe.rim = hints::rim(&value)?,
            _ => bail!(
                "there is no setting {key}; use name, shape, around, keep, erase, crop, rim, tolerance, sat_max, lum_min or val_min"
            ),
        }
        hints::check_count(recipe.points())
    }
}

/// A blank name is a line not yet filled in, and leaves the default.
fn name(value: Value) -> Result<Option<String>> {
    match value {
        Value::String(text) => Ok(Some(tidy_name(&text)).filter(|name| !name.is_empty())),
        _ => bail!("name must be text in quotes, not {value}"),
    }
}

fn shape(value: &Value) -> Result<Shape> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("outline") => Ok(Shape::Outline),
        Some("disc") => Ok(Shape::Disc),
        _ => bail!("shape must be \"outline\" or \"disc\", not {value}"),
    }
}

fn level(key: &str, value: &Value) -> Result<u8> {
    match *value {
        Value::Integer(level @ 0..=255) => Ok(level as u8),
        Value::Float(share @ 0.0..=1.0) => Ok((share * 255.0).round() as u8),
        _ => bail!(
            "{key} must be a whole number from 0 to 255 or a fraction from 0.0 to 1.0, not {value}"
        ),
    }
}
