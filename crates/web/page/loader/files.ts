// The page's own files. A site has them beside the page, and a single file has them inside their
// addresses, which `crates/api/src/page.rs` writes.

const PACKED = "application/gzip";
const BASE91 = "base91:";
const SCRIPT = "page.js";

let outdated = false;
let script: Blob | undefined;
let embedded: Promise<[string, ArrayBuffer][]> | undefined;

/** Whether the host has lacked one of them, as it does once it has another release. */
export function isOutdated(): boolean {
  return outdated;
}

async function fetchFile(name: string): Promise<Response> {
  const link = document.querySelector(`[data-file="${name}"]`);
  const address = link?.getAttribute("href") ?? link?.getAttribute("src") ?? name;
  if (address.startsWith(BASE91)) return new Response(fromBase91(address.slice(BASE91.length)));
  const reply = await fetch(address);
  outdated ||= reply.status === 404;
  if (!reply.ok) throw new Error(`${name} was answered with status ${reply.status}`);
  return reply;
}

/** Two digits hold 13 bits, and a last one alone 6. The digits are visible ASCII without `"`, `&` and `<`. */
function fromBase91(text: string): Blob {
  const digit = (place: number) => {
    const code = text.charCodeAt(place) || 33;
    return code - 33 - Number(code > 34) - Number(code > 38) - Number(code > 60);
  };
  const bytes = new Uint8Array((text.length * 13) >> 4);
  for (let [place, filled, bits, count] = [0, 0, 0, 0]; filled < bytes.length; place += 2) {
    bits |= (digit(place) + 91 * digit(place + 1)) << count;
    for (count += 13; count >= 8; count -= 8, bits >>= 8) bytes[filled++] = bits;
  }
  return new Blob([bytes], { type: PACKED });
}

/** It is kept, so that a worker can start after the network has gone. */
export async function ownScript(): Promise<Blob> {
  script ??= await (await fetchFile(SCRIPT)).blob();
  return script;
}

export async function compile(name: string): Promise<WebAssembly.Module> {
  const reply = await fetchFile(name);
  const type = reply.headers.get("content-type");
  if (type === "application/wasm") return WebAssembly.compileStreaming(reply);
  const body = type === PACKED ? reply.body?.pipeThrough(new DecompressionStream("gzip")) : reply.body;
  return WebAssembly.compile(await new Response(body).arrayBuffer());
}

/** Each file as a single file has it, by plain name. */
export function embeddedFiles(): Promise<[string, ArrayBuffer][]> {
  embedded ??= Promise.all([...document.querySelectorAll<HTMLElement>("[data-file]")].map(embed)).catch((error) => {
    embedded = undefined;
    throw error;
  });
  return embedded;
}

/** Only WebAssembly is compressed, since the browser reads the rest itself. */
async function embed({ dataset: { file = "" } }: HTMLElement): Promise<[string, ArrayBuffer]> {
  const blob = await (file === SCRIPT ? ownScript() : (await fetchFile(file)).blob());
  const isReady = !file.endsWith(".wasm") || blob.type === PACKED;
  const body = isReady ? blob : blob.stream().pipeThrough(new CompressionStream("gzip"));
  return [file, await new Response(body).arrayBuffer()];
}
