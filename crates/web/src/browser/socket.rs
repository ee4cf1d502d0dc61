//! A WebSocket that carries text.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

/// Dropping it closes it, and nothing more is heard of it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `url` starts with `http`. `greeting` is sent first. `hear` gets each message, and `None` at the end.
    pub fn open(url: &str, greeting: String, hear: Rc<dyn Fn(Option<String>)>) -> Option<Self> {
        let socket = WebSocket::new(&["ws", url.strip_prefix("http")?].concat()).ok()?;
        let (opened, hear_end) = (socket.clone(), hear.clone());
        let listeners = [
            EventListener::new(&socket, "open", move |_| _ = opened.send_with_str(&greeting)),
            EventListener::new(&socket, "message", move |event| {
                hear(event.unchecked_ref::<MessageEvent>().data().as_string());
            }),
            EventListener::new(&socket, "close", move |_| hear_end(None)),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// If that fails, the end is heard soon.
    pub fn send(&self, text: &str) {
        _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
