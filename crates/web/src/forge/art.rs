//! The forge's pictures, by the names that its tables use.

use std::cell::RefCell;

use crate::browser::files;
use crate::browser::image::Image;

macro_rules! pictures {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($((concat!($folder, $name), include_str!(concat!("../../art/forge/", $folder, $name, ".svg")))),*),*]
    };
}

/// The first stands in for any that a newer server names.
static PICTURES: &[(&str, &str)] = pictures! {
    "items/": "unknown"
        "wooden-sword" "straw-hat" "cloth-tunic" "rope-belt" "straw-sandals" "copper-coin"
        "bamboo-sword" "bamboo-hat" "bamboo-vest" "wine-gourd" "bamboo-boots" "bamboo-flute"
        "frost-sabre" "frost-crown" "frost-robe" "frost-sash" "frost-boots" "frost-jade"
        "dragon-blade" "dragon-helm" "dragon-mail" "dragon-belt" "dragon-boots" "dragon-pearl"
        "seed-sword-art" "evergreen-art" "iron-rind-art" "treasure-art" "rolling-step-art" "star-plucking-art";
    "monsters/": "caterpillar" "sparrow" "boar" "snake" "panda" "mantis" "crab" "catfish" "turtle"
        "hare" "monkey" "wolf" "bat" "scorpion" "durian";
    "scenes/": "village" "grove" "river" "peaks" "volcano";
    "backdrops/": "village" "grove" "river" "peaks" "volcano";
    "props/": "anvil" "hammer" "chest" "chest-open" "swords";
    "": "hero";
};

fn place_of(folder: &str, name: &str) -> usize {
    PICTURES.iter().position(|(path, _)| path.strip_prefix(folder) == Some(name)).unwrap_or(0)
}

/// A short address for an `img`, which a grid of thousands can afford. `folder` ends in a slash.
pub fn url(folder: &str, name: &str) -> String {
    thread_local! {
        static URLS: RefCell<Vec<Option<String>>> = RefCell::new(vec![None; PICTURES.len()]);
    }
    let place = place_of(folder, name);
    let make = || files::url_of(PICTURES[place].1, "image/svg+xml").unwrap_or_default();
    URLS.with_borrow_mut(|urls| urls[place].get_or_insert_with(make).clone())
}

/// Has the browser parse the pictures in `folders`, and keep them for as long as the page lives.
pub fn preload(folders: &[&str]) {
    for (path, _) in
        PICTURES.iter().filter(|(path, _)| folders.iter().any(|it| path.starts_with(it)))
    {
        std::mem::forget(Image::load(url("", path)));
    }
}

/// An address that outlives the page.
pub fn backdrop_url(region: &str) -> String {
    crate::ui::art::data_url(PICTURES[place_of("backdrops/", region)].1)
}
