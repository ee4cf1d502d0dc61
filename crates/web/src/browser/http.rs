//! Requests to other programs, each with a time limit.

use js_sys::JsString;
use leptos::prelude::window;
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::{Network, Patience, Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, AbortSignal, Headers, RequestInit, Response, UrlSearchParams};

use super::page;

/// A longer body is left outside this program's memory, which never shrinks.
const MAX_BODY_CHARACTERS: u32 = 8_000_000;

/// The browser's own.
pub struct Fetch;

impl Network for Fetch {
    async fn send(&self, request: &Request<'_>) -> Result<Reply, Failure> {
        let controller = AbortController::new().map_err(|_| Failure::Unreachable)?;
        let (options, signal) = (RequestInit::new(), controller.signal());
        options.set_signal(Some(&signal));
        page::after(request.patience.reply, move || controller.abort());
        match fetch(request, &options).await {
            Ok(reply) => reply.ok_or(Failure::Garbled),
            Err(_) if signal.aborted() => Err(Failure::TooSlow),
            Err(_) => Err(Failure::Unreachable),
        }
    }

    async fn sleep(&self, milliseconds: i32) {
        page::sleep(milliseconds).await;
    }
}

/// `None` if the reply is too long.
async fn fetch(request: &Request<'_>, options: &RequestInit) -> Result<Option<Reply>, JsValue> {
    let headers = Headers::new()?;
    if let Some(secret) = request.secret {
        headers.set("authorization", &["Bearer ", secret].concat())?;
    }
    if let Some(key) = request.key {
        headers.set(melonforge_api::forge::IDEMPOTENCY_KEY, key)?;
    }
    if let Some((media_type, text)) = request.body {
        headers.set("content-type", media_type)?;
        options.set_body(&text.into());
    }
    options.set_method(request.method);
    options.set_headers(&headers);
    let fetching = window().fetch_with_str_and_init(request.url, options);
    let response: Response = JsFuture::from(fetching).await?.unchecked_into();
    let text: JsString = JsFuture::from(response.text()?).await?.unchecked_into();
    let retry_after = response.headers().get("retry-after")?.and_then(|wait| wait.parse().ok());
    let reply = || Reply { status: response.status(), retry_after, text: (&text).into() };
    Ok((text.length() <= MAX_BODY_CHARACTERS).then(reply))
}

/// A picture or a skin, which needs no secret.
pub async fn file(url: &str) -> Result<Vec<u8>, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(Patience::FOR_A_SKIN.reply as u32)));
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(url, &options)).await?.unchecked_into();
    let body = response.ok().then(|| response.array_buffer()).ok_or(JsValue::NULL)??;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(body).await?).to_vec())
}

/// `fields` as the body of a form.
pub fn form(fields: &[(&str, String)]) -> String {
    let Ok(form) = UrlSearchParams::new() else { return String::new() };
    fields.iter().for_each(|(name, value)| form.append(name, value));
    form.to_string().into()
}
