//! Unguessable values, from `crypto.getRandomValues`, which works on plain http too.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

fn bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    assert!(
        getrandom::fill(&mut bytes).is_ok(),
        "every browser with WebAssembly has getRandomValues"
    );
    bytes
}

pub fn nonce() -> u64 {
    u64::from_le_bytes(bytes())
}

/// 32 URL-safe characters.
pub fn secret() -> String {
    URL_SAFE_NO_PAD.encode(bytes::<24>())
}
