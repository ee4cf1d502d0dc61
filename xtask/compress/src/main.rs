//! `xtask-compress [--quick] FILE...`: writes `FILE.br` and `FILE.gz`, as small as can be. That takes
//! seconds, so it is done once here and not by the server. It is a package of its own so that
//! other chores do not wait for it to build.

use std::fs::{self, File};
use std::num::NonZeroU64;

use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use brotli::enc::backward_references::BrotliEncoderMode::{
    BROTLI_FORCE_MSB_PRIOR, BROTLI_MODE_GENERIC,
};

fn main() -> Result<()> {
    let (flags, files): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--quick");
    let (mut brotli, mut zopfli) = (BrotliEncoderParams::default(), zopfli::Options::default());
    // Of the sizes of block that it can work in, this gives the shortest WebAssembly.
    brotli.lgblock = 16;
    if !flags.is_empty() {
        (brotli.quality, zopfli.iteration_count) = (2, NonZeroU64::MIN);
    }
    for file in files {
        let bytes = fs::read(&file).with_context(|| format!("cannot read {file}"))?;
        // Left to itself it takes WebAssembly for text, where the high bits of the byte before say more.
        brotli.mode =
            if file.ends_with(".wasm") { BROTLI_FORCE_MSB_PRIOR } else { BROTLI_MODE_GENERIC };
        brotli::BrotliCompress(&mut &bytes[..], &mut File::create(format!("{file}.br"))?, &brotli)?;
        zopfli::compress(
            zopfli,
            zopfli::Format::Gzip,
            &bytes[..],
            File::create(format!("{file}.gz"))?,
        )?;
    }
    Ok(())
}
