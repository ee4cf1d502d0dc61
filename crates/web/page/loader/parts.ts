// Loads a part of the program into the main module's memory and function table.
//
// A part is one file: a module whose custom sections hold its styles and the code that it shares with
// other parts. `xtask/src/parts.rs` packs it.

import { compile } from "./files.ts";

/** By name. A worker is handed its modules, and fetches nothing. */
export const compiled = new Map<string, WebAssembly.Module>();
/** By number. A second instance of a shared module would reset its data. */
const shared = new Map<number, Promise<unknown>>();
let mainExports: Promise<WebAssembly.Exports>;

export function setMainExports(exports: Promise<WebAssembly.Exports>): Promise<unknown> {
  mainExports = exports;
  return exports;
}

/** The import behind each `#[wasm_split]` function. `callback` is a place in the function table. */
export async function loadPart(name: string, callback: number, data: number): Promise<void> {
  let isLoaded = true;
  try {
    await instantiate(compiled.get(name) ?? (await compile(`${name}.wasm`)), name);
  } catch (error) {
    isLoaded = false;
    console.warn(error);
  }
  const table = (await mainExports).__indirect_function_table as WebAssembly.Table;
  table.get(callback)(data, isLoaded);
}

async function instantiate(module: WebAssembly.Module, name: string): Promise<void> {
  compiled.set(name, module);
  const imports = { __wasm_split: await mainExports } as WebAssembly.Imports;
  const sections = (name: string) => WebAssembly.Module.customSections(module, name);
  const instances = sections("shared").map((section) => {
    const [number] = new Uint8Array(section);
    if (!shared.has(number)) shared.set(number, WebAssembly.instantiate(section.slice(1), imports));
    return shared.get(number);
  });
  await Promise.all(instances);
  await WebAssembly.instantiate(module, imports);
  if (globalThis.document) sections("styles").forEach(addStyles);
}

function addStyles(css: ArrayBuffer): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(css));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
