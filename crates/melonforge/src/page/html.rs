//! What a site and a single file have in common.

use melonforge_api::page::Skin;
use melonforge_skin::Pack;
use sha2::{Digest, Sha256};

pub fn offered(packs: &[Pack]) -> Vec<Skin> {
    let offer = |json: String| Skin { id: fingerprint(json.as_bytes()), json };
    packs.iter().map(Pack::to_string).map(offer).collect()
}

pub fn fingerprint(bytes: &[u8]) -> String {
    melonforge_api::hex(&Sha256::digest(bytes)[..6])
}
