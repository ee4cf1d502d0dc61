//! Gives large things back at once. The collector lets hundreds of megabytes of them pile up, since
//! this program makes too little other garbage to wake it.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::{HtmlCanvasElement, MessageChannel};

/// Empties an `ArrayBuffer` by sending it nowhere. In Chrome its own `transfer` frees nothing.
pub fn release_buffer(buffer: &JsValue) {
    if let Ok(channel) = MessageChannel::new() {
        channel.port2().close();
        _ = channel.port1().post_message_with_transferable(&JsValue::NULL, &Array::of1(buffer));
        channel.port1().close();
    }
}

pub fn release_canvas(canvas: &HtmlCanvasElement) {
    canvas.set_width(0);
}
