// A static host such as GitHub Pages: a folder's files under a sub-path, and nothing else.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
};

export interface Host extends Disposable {
  /** Where `folder` is. */
  url: string;
  state: "up" | "down" | "bad gateway" | "silent";
  /** The paths that were asked for and not found. */
  missed: string[];
}

/** By default nothing is cached, so that the browser's own cache cannot stand in for the service worker's. */
export async function host(folder: string, caching = "no-store"): Promise<Host> {
  const base = "/someone/games/";
  const server = createServer((request, reply) => {
    if (site.state === "silent") return;
    if (site.state === "down") return void reply.destroy();
    if (site.state === "bad gateway") return void reply.writeHead(502).end();
    const path = new URL(request.url ?? "", site.url).pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(base.length));
    if (!path.startsWith(base) || !existsSync(file)) {
      site.missed.push(path);
      return void reply.writeHead(404).end();
    }
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": caching };
    reply.writeHead(200, headers).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    state: "up",
    missed: [],
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
  return site;
}
