// Follows wasm-bindgen's glue in the same script. In a page, the tag's `data-wasm` says where the
// program is. In a worker, the first message is the program.
const tag = globalThis.document?.currentScript;
if (tag) {
  wasm_bindgen({ module_or_path: tag.dataset.wasm }).catch((error) => {
    // The page handles another program's failure. Nothing is left to handle its own.
    const unhandled = tag.dispatchEvent(new Event("error", { cancelable: true }));
    if (!unhandled) return console.warn(error);
    document.getElementById("failure").hidden = false;
    throw error;
  });
} else {
  globalThis.onmessage = ({ data }) => wasm_bindgen({ module_or_path: data }).catch(reportError);
}
