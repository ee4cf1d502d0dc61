// A stand-in for the TinyWebDB service on loopback. It is slow, pages its results and fails on request.

import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const DELAY_MS = 200;
const MOST_PER_PAGE = 100;

export class TinyWebDb implements Disposable {
  static readonly USER = "melon fan";
  static readonly SECRET = "s&cret=+1";

  /** Oldest first. */
  readonly tags = new Map<string, string>();
  /** Each request's method, time of arrival and fields. */
  readonly requests: Record<string, string>[] = [];
  /** What to do with the next requests. `stored, then 502` is a write whose reply is lost. */
  readonly faults: ("502" | "stored, then 502" | "sign-in page" | "none")[] = [];
  url = "";

  private readonly server = createServer(async (request, reply) => {
    const [status, body] = await this.answer(request);
    await setTimeout(DELAY_MS);
    reply.writeHead(status, { "access-control-allow-origin": "*", "content-type": "text/html" }).end(body);
  });

  static async start(): Promise<TinyWebDb> {
    const double = new TinyWebDb();
    await once(double.server.listen(0, "127.0.0.1"), "listening");
    double.url = `http://127.0.0.1:${(double.server.address() as AddressInfo).port}/api`;
    return double;
  }

  /** For `melonforge export`. */
  get options(): string[] {
    return ["--tinywebdb", this.url, "--tinywebdb-user", TinyWebDb.USER, "--tinywebdb-secret", TinyWebDb.SECRET];
  }

  [Symbol.dispose](): void {
    this.server.close().closeAllConnections();
  }

  private async answer(request: IncomingMessage): Promise<[number, string]> {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)));
    this.requests.push({ ...fields, method: `${request.method}`, at: `${Date.now()}` });
    const isForm = request.headers["content-type"] === "application/x-www-form-urlencoded";
    if (!isForm || fields.user !== TinyWebDb.USER || fields.secret !== TinyWebDb.SECRET) return [403, ""];
    const fault = this.faults.shift();
    if (fault === "sign-in page") return [200, "<html><h1>Welcome to our hotel</h1></html>"];
    if (fields.action === "update" && fault !== "502") this.tags.set(fields.tag, fields.value);
    if (fault?.endsWith("502")) return [502, "<html><center><h1>502 Bad Gateway</h1></center></html>"];
    if (fields.action !== "search") return [200, ""];
    const found = [...this.tags].reverse().filter(([tag]) => tag.includes(fields.tag));
    const page = found.slice(Number(fields.no) - 1).slice(0, Math.min(Number(fields.count), MOST_PER_PAGE));
    return [200, JSON.stringify(Object.fromEntries(page))];
  }
}
