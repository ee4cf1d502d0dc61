//! Serves the page's files, each in the smallest form that the client accepts.

use axum::Router;
use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::routing::get;

/// One file of the page.
#[derive(Clone, Debug)]
pub struct Asset {
    /// Its path, without the leading slash. `index.html` is also served at `/`.
    pub name: String,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// The same contents, smaller, if the file is large enough for that to matter.
    pub compressed: Option<Compressed>,
    /// Whether the name changes whenever the contents do, so that it can be cached for good.
    pub fingerprinted: bool,
}

/// A file compressed ahead of time. Browsers accept Brotli only over https and from localhost.
#[derive(Clone, Copy, Debug)]
pub struct Compressed {
    /// In the `br` coding.
    pub brotli: &'static [u8],
    /// In the `gzip` coding.
    pub gzip: &'static [u8],
}

pub(crate) fn route(router: Router, asset: Asset) -> Router {
    let caching =
        if asset.fingerprinted { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    let plain = Bytes::from(asset.bytes);
    let reply = get(move |request: HeaderMap| async move {
        match asset.compressed.and_then(|forms| forms.best_for(&request)) {
            Some((coding, bytes)) => (headers, Some([(CONTENT_ENCODING, coding)]), bytes.into()),
            None => (headers, None, plain),
        }
    });
    let router = if asset.name == "index.html" { router.route("/", reply.clone()) } else { router };
    router.route(&format!("/{}", asset.name), reply)
}

impl Compressed {
    fn best_for(self, request: &HeaderMap) -> Option<(&'static str, &'static [u8])> {
        let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
        let accepted: Vec<_> = lists.flat_map(|list| list.split(',')).filter_map(coding).collect();
        [("br", self.brotli), ("gzip", self.gzip)]
            .into_iter()
            .find(|(name, _)| accepted.iter().any(|accepted| accepted.eq_ignore_ascii_case(name)))
    }
}

/// The coding in an entry such as `gzip;q=0.5`, unless a weight of zero refuses it.
fn coding(entry: &str) -> Option<&str> {
    let (name, parameter) = entry.split_once(';').unwrap_or((entry, ""));
    let weight = parameter.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok());
    (weight != Some(0.0)).then(|| name.trim())
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn the_smallest_accepted_form_is_chosen() {
        for (accepted, chosen) in [
            ("gzip, deflate, br, zstd", Some("br")),
            ("gzip, deflate", Some("gzip")),
            ("br; q=0.0 , GZIP;q=0.1", Some("gzip")),
            ("gzip;q=0", None),
            ("identity, abracadabra", None),
            ("", None),
        ] {
            let request =
                HeaderMap::from_iter([(ACCEPT_ENCODING, HeaderValue::from_static(accepted))]);
            let best = Compressed { brotli: b"br", gzip: b"gzip" }.best_for(&request);
            assert_eq!(best, chosen.map(|name| (name, name.as_bytes())), "{accepted}");
        }
    }
}
