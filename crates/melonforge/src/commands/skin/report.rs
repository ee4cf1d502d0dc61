//! What a build made of each picture.

use std::fmt;
use std::path::Path;

use melonforge_game::Tier;
use melonforge_skin::{Art, Cut, Made, Rescue};
use serde::Serialize;

/// One picture, done.
pub struct Built {
    pub file: String,
    pub made: Made,
    pub art: Art,
    /// The encoded sprite's size.
    pub bytes: usize,
    /// Its matte as a PNG file, if that was asked for.
    pub mask: Option<Vec<u8>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    name: String,
    out: String,
    tiers: Vec<Row>,
    mean_iou: f32,
    bytes: usize,
    notes: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    tier: usize,
    file: String,
    name: String,
    cut: &'static str,
    iou: f32,
    spill: f32,
    circles: usize,
    bytes: usize,
}

impl Report {
    pub(super) fn of(name: &str, out: &Path, built: &[Built]) -> Self {
        let tiers: Vec<_> = built.iter().enumerate().map(Row::of).collect();
        let about = |remark: fn(&Built) -> Option<&str>| {
            built.iter().filter_map(move |tier| Some(format!("{}: {}", tier.file, remark(tier)?)))
        };
        let shortfall = (built.len() < Tier::COUNT).then(|| {
            format!(
                "{} of 11 pictures given, so the larger tiers keep the built-in fruit",
                built.len()
            )
        });
        Self {
            name: name.into(),
            out: out.display().to_string(),
            mean_iou: tiers.iter().map(|row| row.iou).sum::<f32>() / tiers.len() as f32,
            bytes: tiers.iter().map(|row| row.bytes).sum(),
            notes: about(note).chain(shortfall).collect(),
            warnings: about(warning).collect(),
            tiers,
        }
    }

    /// The notes and warnings as lines for people.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        notes.chain(self.warnings.iter().map(|warning| format!("warning: {warning}")))
    }
}

fn note(tier: &Built) -> Option<&str> {
    (tier.made.cut == Cut::Busy)
        .then_some("no background could be told apart, so it is a disc on its likely subject; set `around` or `crop` in skin.toml to choose")
}

fn warning(tier: &Built) -> Option<&str> {
    tier.made.rescue.map(|rescue| match rescue {
        Rescue::Thickened => "too thin to play safely, so it collides as a thicker shape",
        Rescue::Disc => "too thin or scattered to play safely, so it is put on a disc",
    })
}

impl Row {
    fn of((tier, Built { file, made, art, bytes, .. }): (usize, &Built)) -> Self {
        let cut = match made.cut {
            Cut::Busy | Cut::Disc => "disc",
            _ if made.rescue == Some(Rescue::Disc) => "disc",
            Cut::Loop => "loop",
            Cut::Transparency => "alpha",
            Cut::Background { .. } => "background",
        };
        Self {
            tier,
            file: file.clone(),
            name: art.name.clone(),
            cut,
            iou: made.accuracy.iou,
            spill: made.accuracy.spill,
            circles: made.parts.len(),
            bytes: *bytes,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "tier    IoU  spill  circles   bytes  cut-out     picture")?;
        for Row { tier, file, cut, iou, spill, circles, bytes, .. } in &self.tiers {
            let spill = format!("{:.1}%", spill * 100.0);
            writeln!(
                out,
                "{tier:4}  {iou:.3} {spill:>6}  {circles:7}  {bytes:6}  {cut:10}  {file}"
            )?;
        }
        let Self { out: path, mean_iou, bytes, .. } = self;
        write!(out, "Wrote {path}: mean IoU {mean_iou:.3}, {} KB of sprites", bytes.div_ceil(1000))
    }
}
