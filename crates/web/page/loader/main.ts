// Starts the program, in a page or in a worker. `cargo xtask web` joins this with wasm-bindgen's glue,
// through which the program calls what is exported here.

import { keepFocusNearby } from "../guards/focus.ts";
import { ignoreSecondPresses } from "../guards/second-press.ts";
import { keepTextLive } from "../guards/translation.ts";
import { compile, ownScript } from "./files.ts";
import { type Copies, paintStartScreen, removeFirstPaint, storedSettings } from "./first-paint.ts";
import { followLook } from "./look.ts";
import { compiled, setMainExports } from "./parts.ts";

export { embeddedFiles, isOutdated } from "./files.ts";
export { removeFirstPaint, repeatPresses, waitForRelease } from "./first-paint.ts";
export { setLook } from "./look.ts";
export { loadPart } from "./parts.ts";

type Instantiate = (module: WebAssembly.Module) => Promise<WebAssembly.Exports>;

/** The module that a first visit downloads. */
const MAIN = "page";

export function start(instantiate: Instantiate, copies: Copies): void {
  const run = (module: WebAssembly.Module) => {
    compiled.set(MAIN, module);
    return setMainExports(instantiate(module));
  };
  if (globalThis.document) {
    document.getElementById("failure")?.setAttribute("hidden", "");
    compile(`${MAIN}.wasm`).then(run).catch(reportFailure);
    for (const guard of [ignoreSecondPresses, keepFocusNearby, keepTextLive]) guard();
    followLook(storedSettings().look);
    paintStartScreen(copies);
  } else {
    globalThis.onmessage = ({ data: modules }) => {
      for (const [name, module] of modules) compiled.set(name, module);
      run(modules.get(MAIN)).catch(reportError);
    };
  }
}

export function reportFailure(cause: unknown = new Error("a part of the program could not be loaded")): void {
  if (globalThis.document) {
    removeFirstPaint();
    Object.assign(document.getElementById("failure") ?? {}, { hidden: false, className: "failure" });
    // A static site listens for this, since its page may be an old one from a cache.
    document.querySelector(`[data-file="${MAIN}.wasm"]`)?.dispatchEvent(new Event("error"));
  }
  reportError(cause);
}

let workerScript: string | undefined;

/** It runs this same script. A classic worker made from a blob is the only kind that a page on disk may start. */
export async function newWorker(part: string): Promise<Worker> {
  workerScript ??= URL.createObjectURL(await ownScript());
  return new Worker(workerScript, { name: part });
}

export function modulesForWorker(): unknown {
  return compiled;
}
