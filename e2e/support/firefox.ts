// Stock Firefox, which Playwright cannot drive. It loads a page, and the page posts its answer back.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";

/** A page as text, or a server whose page and headers are passed on. */
type Source = { html: string } | { server: string };

const TAG = '<script type="module" src="/question.js"></script>';

/** Gives the value of `expression` in a page, once the game's console is there. */
export async function askFirefox(source: Source, expression: string, profile: string): Promise<unknown> {
  const question = `
    while (!window.__SUIKA__) await new Promise((wake) => setTimeout(wake, 50));
    let answer;
    try { answer = ${expression}; } catch (error) { answer = String(error); }
    fetch("/answer", { method: "POST", body: JSON.stringify(answer) });`;
  const server = createServer(async (request, reply) => {
    const path = request.url ?? "";
    if (path === "/answer") server.emit("answer", JSON.parse(await text(request)));
    if (path === "/question.js") return reply.writeHead(200, { "content-type": "text/javascript" }).end(question);
    const file = await fileAt(source, path);
    const headers = [...file.headers].filter(([name]) => /^content-(type|security-policy)$/.test(name));
    reply.writeHead(file.status, Object.fromEntries(headers)).write(Buffer.from(await file.arrayBuffer()));
    reply.end(path === "/" ? TAG : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  keepToItself(profile, port);
  const options = ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, { stdio: "ignore" });
  const ended = once(firefox, "exit").then(() => ["Firefox ended without an answer"]);
  try {
    return (await Promise.race([once(server, "answer"), ended]))[0];
  } finally {
    firefox.kill();
    await ended;
    server.close().closeAllConnections();
  }
}

async function fileAt(source: Source, path: string): Promise<Response> {
  // What comes here as a proxy's request has a whole address, and goes no further.
  if ("server" in source && path.startsWith("/")) return fetch(source.server + path.slice(1));
  const isPage = "html" in source && path === "/";
  return new Response(isPage ? source.html : "", {
    status: isPage ? 200 : 404,
    headers: { "content-type": "text/html" },
  });
}

/** A new profile calls its maker's services. With the test's server as its proxy, those calls end there. */
function keepToItself(profile: string, port: number): void {
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.aboutwelcome.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
}
