//! A pack with its pictures on their way.

use std::rc::Rc;

use melonforge_skin::Pack;

use crate::browser::image::Image;

pub struct Skin {
    pub id: String,
    pub pack: Pack,
    /// One for each of the pack's tiers.
    pub(super) sprites: Vec<Sprite>,
}

pub struct Sprite {
    pub image: Image,
    pub blur: Option<Image>,
}

impl Skin {
    /// `arrived` is called as each picture is decoded.
    pub fn load(id: String, pack: Pack, arrived: impl Fn() + 'static) -> Self {
        let arrived: Rc<dyn Fn()> = Rc::new(arrived);
        let load = |source: &melonforge_skin::Image| {
            let image = Image::load(picture_url(source));
            image.when_decoded(&arrived);
            image
        };
        let sprites = pack
            .tiers
            .iter()
            .map(|art| Sprite { image: load(&art.image), blur: art.blur.as_ref().map(load) });
        Self { id, sprites: sprites.collect(), pack }
    }
}

/// A file's name may hold `#` or `?`.
pub fn picture_url(source: &melonforge_skin::Image) -> String {
    source.file_name().map_or_else(|| source.as_str().into(), crate::browser::address::escape)
}
