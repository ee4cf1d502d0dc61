// Follows wasm-bindgen's glue in the same script. The tag's `data-wasm` says where the game is.
wasm_bindgen({ module_or_path: document.currentScript.dataset.wasm }).catch((error) => {
  document.getElementById("failure").hidden = false;
  throw error;
});
