//! The page at a group's link. Chats run no script, so the server writes the Open Graph tags.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{HeaderMap, Method};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use html_escape::encode_quoted_attribute as escape;
use melonforge_api::groups::{PARAMETER, code_in};

use crate::assets::Asset;
use crate::rate_limits::RequestKind;
use crate::service::Service;
use crate::store::StoredGroup;

const TITLE: &str = "<title>Melonforge</title>";
/// Nothing says which language a chat's readers have.
const DESCRIPTION: &str = "Tap to play, and take first place. 点开就能玩，来争第一名。";
/// What the name of the picture for a group with no skin begins with.
const ICON: &str = "app-512.";

pub(crate) struct LinkPreviews {
    service: Arc<Service>,
    index: String,
    icon: String,
}

impl LinkPreviews {
    pub fn new(service: Arc<Service>, page: &[Asset]) -> Self {
        let file = |start: &str| page.iter().find(|asset| asset.name.starts_with(start));
        let index = file("index.html").map(|it| String::from_utf8_lossy(&it.bytes).into());
        let icon = file(ICON).map(|it| it.name.clone());
        Self { service, index: index.unwrap_or_default(), icon: icon.unwrap_or_default() }
    }

    fn head(&self, group: &StoredGroup, code: &str, site: &str) -> String {
        let (picture, card) = match group.skin {
            Some(round) => {
                (format!("{site}api/groups/{code}/preview.jpg?skin={round}"), "summary_large_image")
            }
            None => ([site, &self.icon].concat(), "summary"),
        };
        let (title, picture) = (escape(&group.title), escape(&picture));
        format!(
            r#"<title>{title}</title>
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Melonforge" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{DESCRIPTION}" />
    <meta property="og:image" content="{picture}" />
    <meta name="twitter:card" content="{card}" />"#
        )
    }
}

/// Answers for the index if its address has `?group=`. Whatever keeps the tags from being written,
/// the page is still served, and itself says what is wrong.
pub(crate) async fn preview_link(
    State(previews): State<Arc<LinkPreviews>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let Some(code) = linked_code(&request) else { return next.run(request).await };
    let (service, headers) = (&previews.service, request.into_parts().0.headers);
    let client = service.proxies.client(peer.ip(), &headers);
    let group = match service.rates.charge(RequestKind::Read, None, client) {
        Ok(()) => super::find(service, &code).await.ok(),
        Err(_) => None,
    };
    let head = group.map_or(TITLE.into(), |it| previews.head(&it, &code, &site_address(&headers)));
    let head = head + "\n    <meta name=\"robots\" content=\"noindex\" />";
    let html = Html(previews.index.replacen(TITLE, &head, 1));
    ([(CACHE_CONTROL, "no-store")], [("x-robots-tag", "noindex")], html).into_response()
}

fn linked_code(request: &Request) -> Option<String> {
    let is_page = matches!(request.uri().path(), "/" | "/index.html")
        && matches!(*request.method(), Method::GET | Method::HEAD);
    let mut query =
        url::form_urlencoded::parse(request.uri().query().filter(|_| is_page)?.as_bytes());
    query.find(|(name, _)| name == PARAMETER).map(|(_, value)| code_in(&value))
}

/// The page's folder as the client has it. A false header spoils only its sender's own reply.
///
/// Behind a proxy that does not say, it is empty: some chats can follow a relative address, and none a wrong one.
fn site_address(headers: &HeaderMap) -> String {
    let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let is_direct = !headers.contains_key("x-forwarded-for");
    let scheme = first("x-forwarded-proto").or(is_direct.then_some("http"));
    let host = first("x-forwarded-host").or(first(HOST.as_str()));
    let folder = first("x-forwarded-prefix").unwrap_or_default().trim_end_matches('/');
    scheme.zip(host).map(|(scheme, host)| format!("{scheme}://{host}{folder}/")).unwrap_or_default()
}
