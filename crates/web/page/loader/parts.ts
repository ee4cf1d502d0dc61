// Loads a part of the program into the main module's memory and function table.
//
// A part is one file: a module whose custom sections hold its styles and the code that it shares with
// other parts. Code that many share is in files of its own, of the same form. `xtask/src/parts.rs` packs it.

import { compile } from "./files.ts";

/** By name. A worker is handed its modules, and fetches nothing. */
export const compiled = new Map<string, WebAssembly.Module>();
/** By number or by file. A second instance of a shared module would reset its data. */
const shared = new Map<number | string, Promise<unknown>>();
let mainExports: Promise<WebAssembly.Exports>;

export function setMainExports(exports: Promise<WebAssembly.Exports>): Promise<unknown> {
  mainExports = exports;
  return exports;
}

/** The import behind each `#[wasm_split]` function. `files` are those it shares, and `callback` is a place in the function table. */
export async function loadPart(name: string, files: string[], callback: number, data: number): Promise<void> {
  let isLoaded = true;
  try {
    const [module] = await Promise.all([moduleOf(name), ...files.map(loadSharedFile)]);
    await instantiate(module);
  } catch (error) {
    isLoaded = false;
    console.warn(error);
  }
  const table = (await mainExports).__indirect_function_table as WebAssembly.Table;
  table.get(callback)(data, isLoaded);
}

async function moduleOf(name: string): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? (await compile(`${name}.wasm`));
  compiled.set(name, module);
  return module;
}

/** One that has failed is fetched again for the next part that needs it. */
function loadSharedFile(name: string): Promise<unknown> {
  const load = async () => instantiate(await moduleOf(name));
  const loading = shared.get(name) ?? load();
  shared.set(name, loading);
  loading.catch(() => shared.delete(name));
  return loading;
}

async function instantiate(module: WebAssembly.Module): Promise<void> {
  const imports = { __wasm_split: await mainExports } as WebAssembly.Imports;
  const sections = (name: string) => WebAssembly.Module.customSections(module, name);
  const instances = sections("shared").map((section) => {
    const [number] = new Uint16Array(section, 0, 1);
    if (!shared.has(number)) shared.set(number, WebAssembly.instantiate(section.slice(2), imports));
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
