//! `xtask-compress [--quick] FILE...`: writes `FILE.br` and `FILE.gz`, as small as can be. That takes
//! seconds, so it is done once here and not by the server. It is a package of its own so that
//! other chores do not wait for it to build.

use std::fs::{self, File};
use std::io;

use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use brotli::enc::backward_references::BrotliEncoderMode::{
    BROTLI_FORCE_MSB_PRIOR, BROTLI_MODE_GENERIC,
};
use flate2::Compression;
use flate2::read::GzEncoder;

fn main() -> Result<()> {
    let (flags, files): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--quick");
    let (is_quick, mut brotli) = (!flags.is_empty(), BrotliEncoderParams::default());
    // Of the sizes of block that it can work in, this gives the shortest WebAssembly.
    brotli.lgblock = 16;
    if is_quick {
        brotli.quality = 1;
    }
    for file in files {
        let bytes = fs::read(&file).with_context(|| format!("cannot read {file}"))?;
        // Left to itself it takes WebAssembly for text, where the high bits of the byte before say more.
        brotli.mode =
            if file.ends_with(".wasm") { BROTLI_FORCE_MSB_PRIOR } else { BROTLI_MODE_GENERIC };
        brotli::BrotliCompress(&mut &bytes[..], &mut File::create(format!("{file}.br"))?, &brotli)?;
        let mut gzip = File::create(format!("{file}.gz"))?;
        if is_quick {
            // Zopfli takes minutes over an unoptimised build, even with one iteration.
            io::copy(&mut GzEncoder::new(&bytes[..], Compression::none()), &mut gzip)?;
        } else {
            zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &bytes[..], gzip)?;
        }
    }
    Ok(())
}
