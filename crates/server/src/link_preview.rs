//! The page at a group's link or a match's. Chats run no script, so the server writes the Open Graph tags.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{HeaderMap, Method};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use html_escape::encode_quoted_attribute as escape;
use melonforge_api::groups::{self, code_in};
use melonforge_api::matches;

use crate::assets::Asset;
use crate::groups::find as find_group;
use crate::rate_limits::RequestKind;
use crate::service::Service;

const TITLE: &str = "<title>Melonforge</title>";
/// Nothing says which language a chat's readers have.
const GROUP_DESCRIPTION: &str = "Tap to play, and take first place. 点开就能玩，来争第一名。";
const MATCH_TITLE: &str = "A match of Melonforge · 来对战吧";
const MATCH_DESCRIPTION: &str = "Tap to play, or to watch. 点开就能对战或观战。";
/// What the name of the picture for a match, or for a group with no skin, begins with.
const ICON: &str = "app-512.";

enum Link {
    /// With its code.
    Group(String),
    Match,
}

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

    async fn group_head(&self, code: &str, client: IpAddr, site: &str) -> Option<String> {
        self.service.rates.charge(RequestKind::Read, None, client).ok()?;
        let group = find_group(&self.service, code).await.ok()?;
        let (picture, card) = match group.skin {
            Some(round) => {
                (format!("{site}api/groups/{code}/preview.jpg?skin={round}"), "summary_large_image")
            }
            None => ([site, &self.icon].concat(), "summary"),
        };
        let tags = open_graph(&group.title, GROUP_DESCRIPTION, &picture, card);
        Some(format!("<title>{}</title>{tags}", escape(&group.title)))
    }

    /// The match is not looked up, so this shows nothing of its group and confirms no guess at a code.
    fn match_head(&self, site: &str) -> String {
        let picture = [site, &self.icon].concat();
        [TITLE, &open_graph(MATCH_TITLE, MATCH_DESCRIPTION, &picture, "summary")].concat()
    }
}

fn open_graph(title: &str, description: &str, picture: &str, card: &str) -> String {
    let (title, picture) = (escape(title), escape(picture));
    format!(
        r#"
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Melonforge" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta property="og:image" content="{picture}" />
    <meta name="twitter:card" content="{card}" />"#
    )
}

/// Answers for the index if its address has `?group=` or `?match=`. Whatever keeps the tags from
/// being written, the page is still served, and itself says what is wrong.
pub(crate) async fn add_tags(
    State(previews): State<Arc<LinkPreviews>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let Some(link) = link_in(&request) else { return next.run(request).await };
    let site = site_address(request.headers());
    let head = match link {
        Link::Match => previews.match_head(&site),
        Link::Group(code) => {
            let client = previews.service.proxies.client(peer.ip(), request.headers());
            previews.group_head(&code, client, &site).await.unwrap_or_else(|| TITLE.into())
        }
    };
    let head = head + "\n    <meta name=\"robots\" content=\"noindex\" />";
    let html = Html(previews.index.replacen(TITLE, &head, 1));
    ([(CACHE_CONTROL, "no-store")], [("x-robots-tag", "noindex")], html).into_response()
}

fn link_in(request: &Request) -> Option<Link> {
    let is_page = matches!(request.uri().path(), "/" | "/index.html")
        && matches!(*request.method(), Method::GET | Method::HEAD);
    let query = request.uri().query().filter(|_| is_page)?.as_bytes();
    let value = |wanted| url::form_urlencoded::parse(query).find(|(name, _)| name == wanted);
    match value(matches::PARAMETER) {
        Some(_) => Some(Link::Match),
        None => value(groups::PARAMETER).map(|(_, value)| Link::Group(code_in(&value))),
    }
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
