//! The page with everything inside it.

use melonforge_api::Backend;
use melonforge_api::page::{Page, embedded};
use melonforge_skin::Pack;

use super::bundle::{FILES, File, LICENCES, TEMPLATE};
use super::html::offered;

pub fn single_file(skins: &[Pack], backend: &Backend) -> String {
    let files: Vec<_> = FILES.iter().map(|file| (file.name.into(), address(file))).collect();
    Page { template: TEMPLATE, files: &files, skins: &offered(skins), backend }
        .single_file(LICENCES)
}

fn address(file: &File) -> String {
    let packed = file.compressed.filter(|_| file.name.ends_with(".wasm"));
    embedded(file.name, packed.map_or(file.bytes, |packed| packed.gzip))
}
