//! Talks to one server over real HTTP.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::response::Parts;
use ureq::http::{HeaderMap, Request};

use crate::games::{Player, Run};

#[derive(Clone)]
pub struct Client {
    /// Without a slash at its end.
    pub url: String,
    agent: Agent,
    pub(crate) headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    /// Null if the body is not JSON.
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl Client {
    pub fn of(url: &str) -> Self {
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None);
        // Unlike a browser, it would not try again on a connection that the server has just closed.
        let agent = agent.max_idle_age(Duration::from_secs(10)).build();
        Self { url: url.trim_end_matches('/').into(), agent: agent.into(), headers: Vec::new() }
    }

    /// A client that also sends this header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    pub fn as_player(&self, player: &Player) -> Self {
        self.with("authorization", &format!("Bearer {}", player.secret))
    }

    /// The host and the port.
    pub fn address(&self) -> &str {
        &self.url["http://".len()..]
    }

    /// Opens a connection and sends `text` on it, which need not be a whole request.
    pub fn send_raw(&self, text: &str) -> std::io::Result<TcpStream> {
        let mut stream = TcpStream::connect(self.address())?;
        // It only keeps a broken test from hanging.
        stream.set_read_timeout(Some(Duration::from_secs(90)))?;
        stream.write_all(text.as_bytes()).map(|()| stream)
    }

    /// `None` if the connection failed.
    pub fn try_send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Option<Reply> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = self
            .headers
            .iter()
            .fold(request, |request, (name, value)| request.header(*name, value.as_bytes()));
        let response = match body.as_ref() {
            [] => self.agent.run(request.body(()).unwrap()),
            body => self.agent.run(request.body(body).unwrap()),
        };
        let (head, mut body) = response.ok()?.into_parts();
        Some(Reply::of(head, body.read_to_vec().ok()?))
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body).expect("the server did not answer")
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    /// The caller's.
    #[track_caller]
    pub fn warehouse(&self) -> Value {
        let mut warehouse = self.get("/api/warehouse").expect(200);
        warehouse.as_object_mut().unwrap().remove("now");
        warehouse
    }

    /// `route` is under `/api/`.
    #[track_caller]
    pub fn post(&self, route: &str, body: Value) -> Reply {
        self.send("POST", &format!("/api/{route}"), body.to_string())
    }

    pub fn try_submit(&self, run: &Run) -> Option<Reply> {
        let body = json!({ "replay": run.replay.to_string(), "name": run.player.name });
        self.as_player(&run.player).try_send("POST", "/api/runs", body.to_string())
    }

    #[track_caller]
    pub fn submit(&self, run: &Run) -> Reply {
        self.try_submit(run).expect("the server did not answer")
    }

    /// Submits a run with more `fields`, such as its group.
    #[track_caller]
    pub fn submit_with(&self, run: &Run, mut fields: Value) -> Reply {
        fields["replay"] = run.replay.to_string().into();
        fields["name"] = run.player.name.clone().into();
        self.as_player(&run.player).post("runs", fields)
    }

    /// Asks for a week of `classic`, as the caller.
    #[track_caller]
    pub fn create_group(&self, title: &str, pack: &Value) -> Reply {
        self.post("groups", json!({ "title": title, "mode": "classic", "days": 7, "pack": pack }))
    }

    /// Submits a run that must be taken, and gives its id.
    #[track_caller]
    pub fn enter(&self, run: &Run) -> i64 {
        self.submit(run).expect(201)["runId"].as_i64().unwrap()
    }

    /// One window of the built-in `classic` leaderboard.
    #[track_caller]
    pub fn leaderboard(&self, window: &str) -> Value {
        self.get(&format!("/api/boards/classic?window={window}")).expect(200)
    }

    /// The run ids on it, from the top.
    #[track_caller]
    pub fn run_ids(&self, window: &str) -> Vec<i64> {
        let leaderboard = self.leaderboard(window);
        leaderboard["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["runId"].as_i64().unwrap())
            .collect()
    }
}

impl Reply {
    pub(crate) fn of(head: Parts, bytes: Vec<u8>) -> Self {
        let json = serde_json::from_slice(&bytes).unwrap_or_default();
        Self { status: head.status.as_u16(), headers: head.headers, json, bytes }
    }

    /// The body, which must have come with `status`.
    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.json);
        self.json
    }

    /// Checks that this is a well-formed problem with that status and code.
    #[track_caller]
    pub fn is_problem(&self, status: u16, code: &str) {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.json
        );
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        assert_eq!(self.json["status"], status);
        assert!(self.json["detail"].as_str().is_some_and(|detail| !detail.is_empty()));
    }

    /// The code of the group that this reply has made.
    #[track_caller]
    pub fn group_code(self) -> String {
        self.expect(201)["code"].as_str().unwrap().into()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    /// The `content` of one of a page's `<meta>` tags, as it is written.
    pub fn meta(&self, name: &str) -> Option<String> {
        let text = self.text();
        Some(text.split(&format!("=\"{name}\" content=\"")).nth(1)?.split('"').next()?.into())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }
}

/// What clients send before they fall silent: nothing, half the headers, half a body, and a whole request.
pub const STALLED_REQUESTS: [&str; 4] = [
    "",
    "GET /healthz HTTP/1.1\r\nHost: he",
    "PUT /api/me HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\r\n\
    Content-Length: 99\r\n\r\n{",
    "GET /api/skins HTTP/1.1\r\nHost: here\r\n\r\n",
];
