//! Requests to other programs, each with a time limit.

use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestInit, Response};

use super::page;

/// A longer body is left outside this program's memory, which never shrinks.
const MAX_BODY_CHARACTERS: u32 = 8_000_000;

pub struct Request<'a> {
    pub method: &'static str,
    pub url: &'a str,
    /// Sent as `Authorization: Bearer`.
    pub secret: Option<&'a str>,
    /// Sent as `Idempotency-Key`.
    pub key: Option<&'a str>,
    /// Its media type and its text.
    pub body: Option<(&'static str, &'a str)>,
    /// How many ms the whole reply may take.
    pub patience: i32,
}

pub struct Reply {
    pub status: u16,
    /// `Retry-After`, in seconds.
    pub retry_after: Option<u16>,
    pub text: String,
}

pub enum NoReply {
    /// A browser does not say whether the network, the host or its CORS headers were at fault.
    Unreachable,
    TooSlow,
    TooLong,
}

impl Request<'_> {
    pub async fn send(&self) -> Result<Reply, NoReply> {
        let controller = AbortController::new().map_err(|_| NoReply::Unreachable)?;
        let (options, signal) = (RequestInit::new(), controller.signal());
        options.set_signal(Some(&signal));
        page::after(self.patience, move || controller.abort());
        match self.fetch(&options).await {
            Ok(reply) => reply.ok_or(NoReply::TooLong),
            Err(_) if signal.aborted() => Err(NoReply::TooSlow),
            Err(_) => Err(NoReply::Unreachable),
        }
    }

    async fn fetch(&self, options: &RequestInit) -> Result<Option<Reply>, JsValue> {
        let headers = Headers::new()?;
        if let Some(secret) = self.secret {
            headers.set("authorization", &["Bearer ", secret].concat())?;
        }
        if let Some(key) = self.key {
            headers.set(melonforge_api::forge::IDEMPOTENCY_KEY, key)?;
        }
        if let Some((media_type, text)) = self.body {
            headers.set("content-type", media_type)?;
            options.set_body(&text.into());
        }
        options.set_method(self.method);
        options.set_headers(&headers);
        let fetching = window().fetch_with_str_and_init(self.url, options);
        let response: Response = JsFuture::from(fetching).await?.unchecked_into();
        let text: JsString = JsFuture::from(response.text()?).await?.unchecked_into();
        let retry_after = response.headers().get("retry-after")?.and_then(|wait| wait.parse().ok());
        let reply = || Reply { status: response.status(), retry_after, text: (&text).into() };
        Ok((text.length() <= MAX_BODY_CHARACTERS).then(reply))
    }
}

/// `fields` as the body of a form.
pub fn form(fields: &[(&str, String)]) -> String {
    let field =
        |(name, value): &(&str, String)| [name, "=", &super::address::escape(value)].concat();
    fields.iter().map(field).collect::<Vec<_>>().join("&")
}
