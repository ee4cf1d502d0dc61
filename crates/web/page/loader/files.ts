// The page's own files. A site has them beside the page, and a single file has them as `data:` URLs.

const PACKED = "application/gzip";
const SCRIPT = "page.js";

let outdated = false;
let script: Blob | undefined;
let embedded: Promise<[string, string][]> | undefined;

/** Whether the host has lacked one of them, as it does once it has another release. */
export function isOutdated(): boolean {
  return outdated;
}

/** By plain name. */
function addresses(): Map<string, string> {
  const links = document.querySelectorAll<HTMLLinkElement | HTMLScriptElement>("[data-file]");
  return new Map([...links].map((link) => [link.dataset.file ?? "", "src" in link ? link.src : link.href]));
}

async function fetchFile(name: string): Promise<Response> {
  const reply = await fetch(addresses().get(name) ?? name);
  outdated ||= reply.status === 404;
  if (!reply.ok) throw new Error(`${name} was answered with status ${reply.status}`);
  return reply;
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

/** Each file as a single file has it. */
export function embeddedFiles(): Promise<[string, string][]> {
  embedded ??= Promise.all([...addresses()].map(embed)).catch((error) => {
    embedded = undefined;
    throw error;
  });
  return embedded;
}

async function embed([name, address]: [string, string]): Promise<[string, string]> {
  if (address.startsWith("data:")) return [name, address];
  const blob = await (name === SCRIPT ? ownScript() : packed(name));
  const reader = new FileReader();
  await new Promise((done, failed) => {
    Object.assign(reader, { onload: done, onerror: failed }).readAsDataURL(blob);
  });
  return [name, String(reader.result)];
}

/** Only WebAssembly is compressed, since the browser reads the rest itself. */
async function packed(name: string): Promise<Blob> {
  const reply = await fetchFile(name);
  if (!name.endsWith(".wasm")) return reply.blob();
  const body = (await reply.blob()).stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": PACKED } }).blob();
}
